// Questions to the server that need no session.
import { FORMAT } from '../race/protocol.js';
import { fetchJson, parse, recordPath } from './addresses.js';
import { ANSWER_MS, dial } from './connection.js';

/** @import { RecordAnswer } from '../model/types.js' */
/** @import { Message, Request } from '../race/types.js' */

/** @type {Promise<Message> | null} */
let creating = null;

/**
 * Sends one request on a connection of its own.
 * @param {Request & { code?: string }} request
 * @returns {Promise<Message>} The first answer.
 */
function ask(request) {
  const socket = dial(request.code);
  return new Promise((resolve, reject) => {
    socket.onopen = () => socket.send(JSON.stringify(request));
    socket.onmessage = ({ data }) => resolve(data);
    socket.onclose = reject;
    setTimeout(reject, 2 * ANSWER_MS);
  }).then(parse).finally(() => socket.close());
}

/** A call while another is under way gets the same answer, so two taps make one room. @param {Request} request */
export function create(request) {
  creating ??= ask(request).finally(() => (creating = null));
  return creating;
}

/** @param {string} code */
export function lookAt(code) {
  return ask({ type: 'watch', code, format: FORMAT });
}

/** Only the server's word that it has no such record is final. @type {(watch: string, race: number) => Promise<RecordAnswer>} */
export function fetchRecord(watch, race) {
  return fetchJson(recordPath(watch, race)).catch((error) => (error.status === 404 ? 'missing' : 'unavailable'));
}
