// A room's links, each with a way to copy it, and a QR code.
import { linkTo, publicRoot } from '../net/addresses.js';
import { encode } from '../vendor/uqr.js';
import { html, svg } from './dom.js';

/** @type {(link: string, purpose: string) => SVGElement} */
function qrCode(link, purpose) {
  const { data, size } = encode(link, { border: 4 });
  const d = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return svg('svg', { class: 'qr', viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': `QR code: ${purpose}` }, svg('path', { d }));
}

/** Over plain HTTP there is no clipboard API, but the old command still works. @param {HTMLElement} source */
async function copy(source) {
  getSelection()?.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

/** @type {(link: string, purpose: string) => HTMLElement} */
function linkRow(link, purpose) {
  const address = html('code', {}, link);
  const word = html('span', { 'aria-live': 'polite' }, 'Copy');
  const button = html('button', { type: 'button' }, word, html('span', { class: 'unseen' }, ` the ${purpose.toLowerCase()}`));
  button.onclick = async () => {
    word.textContent = (await copy(address)) ? 'Copied' : 'Selected';
    setTimeout(() => (word.textContent = 'Copy'), 2000);
  };
  return html('div', { class: 'link' }, html('b', {}, purpose), address, button);
}

/**
 * @param {HTMLElement} into
 * @param {{ code: string | null, watch: string }} codes A spectator has no `code`.
 */
export async function showInvitation(into, { code, watch }) {
  const root = await publicRoot();
  const links = [
    ...(code ? [[linkTo('join', code, root), 'Link to play']] : []),
    [linkTo('watch', watch, root), 'Link to watch'],
  ];
  const isLocal = /^(localhost|127\..*|\[::1\])$/.test(new URL(root).hostname);
  into.replaceChildren(
    html('h2', {}, code ? 'Send this to your rival' : 'Anyone can watch'),
    html('figure', {}, qrCode(links[0][0], links[0][1]), html('figcaption', {}, code ?? watch)),
    html('div', { class: 'links' }, ...links.map(([link, purpose]) => linkRow(link, purpose))),
    isLocal ? html('p', { class: 'hint' }, "This address works only on this computer. For other devices, open this page by the computer's network address.") : '',
  );
}
