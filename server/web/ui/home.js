// The start page: choose a game and open a room, or enter a code.
import { destination, fetchJson, linkTo, tidyCode } from '../net/addresses.js';
import { ask } from '../net/link.js';
import { areHouseRules, readRules } from '../race/rules.js';
import { poster } from '../scene/scene.js';
import { byId, html, showScreen } from './dom.js';
import { explainTrouble, showNotice, UNREACHABLE } from './notice.js';
import { tagline } from './words.js';

/** @import { Rules } from '../race/types.js' */

/** @type {(id: string, rules: Rules) => HTMLElement} */
function gameCard(id, rules) {
  return html('label', { class: 'card flush' },
    html('span', { class: 'picture' }, ...poster(rules)),
    html('span', { class: 'inside' },
      html('input', { type: 'radio', name: 'rules', value: id, required: '' }),
      html('b', {}, rules.title),
      html('span', {}, areHouseRules(rules) ? `House rules. ${tagline(rules)}` : tagline(rules))));
}

/** @param {HTMLFormElement} form */
async function createRoom(form) {
  const rules = new FormData(form).get('rules');
  const request = { type: 'create', rules, turn_seconds: Number(byId('turn-seconds', HTMLSelectElement).value) };
  const answer = await ask(request).catch(() => null);
  if (answer?.type === 'created') location.assign(`${linkTo('join', answer.code)}#invite`);
  else showNotice(answer?.type === 'error' ? explainTrouble(answer, '') : UNREACHABLE);
}

/** Either kind of code, or a whole link, leads to the right place. @param {string} typed */
async function openCode(typed) {
  const { action, code } = destination(typed.trim()) ?? { action: 'join', code: tidyCode(typed) };
  const answer = await ask({ type: 'watch', code }).catch(() => null);
  if (answer?.type === 'welcome') location.assign(linkTo(answer.room.watch === code ? 'watch' : action, code));
  else showNotice(answer?.type === 'error' ? { text: explainTrouble(answer, code).text } : UNREACHABLE);
}

export async function showHome() {
  const form = byId('create-form', HTMLFormElement);
  form.onsubmit = (event) => {
    event.preventDefault();
    createRoom(form);
  };
  byId('code-form').onsubmit = (event) => {
    event.preventDefault();
    openCode(byId('code', HTMLInputElement).value);
  };
  try {
    const games = Object.entries(await fetchJson('api/rules')).map(([id, raw]) => ({ id, rules: readRules(raw) }));
    games.sort((a, b) => a.rules.finish - b.rules.finish);
    byId('games').append(...games.map(({ id, rules }) => gameCard(id, rules)));
    form.querySelector('input')?.setAttribute('checked', '');
  } catch {
    showNotice({ ...UNREACHABLE, button: { label: 'Reload', press: () => location.reload() } });
  }
  showScreen('home');
}
