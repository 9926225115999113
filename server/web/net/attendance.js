// The connection to an arena itself, which says where to race and how everybody stands. It draws nothing.
import { readRules } from '../race/rules.js';
import { Connection } from './connection.js';
import { PASSING } from './session.js';

/** @import { Arena, Message, Order, Place, Rules } from '../race/types.js' */
/** @import { Trouble } from './session.js' */

/** @typedef {{ token?: string, name?: string }} Pass Neither to watch, a token to come back or to organise, and both to play. */

export class Attendance {
  /** @type {'connecting' | 'live' | 'lost' | 'ended'} */
  connection = 'connecting';
  /** @type {Trouble | null} */
  trouble = null;
  /** @type {Rules | null} */
  rules = null;
  /** @type {Arena | null} */
  arena = null;
  /** @type {Place | null} */
  place = null;
  isOrganiser = false;
  onChange = () => {};
  #connection;

  /**
   * @param {string} code
   * @param {Pass} pass
   */
  constructor(code, pass) {
    this.code = code;
    this.#connection = new Connection(code, {
      opened: () => this.#connection.send({ type: 'enter', code, ...pass }),
      received: (message) => this.#receive(message),
      lost: () => this.#become('lost', this.trouble),
      ended: (cause) => this.#become('ended', { code: cause }),
    });
  }

  get isOver() {
    return this.arena?.phase === 'finished';
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.#connection.send({ type: 'pause', paused });
  }

  /** @param {Order} order */
  order(order) {
    this.trouble = null;
    this.#connection.send({ type: 'organise', order });
  }

  close() {
    this.onChange = () => {};
    this.#connection.close();
  }

  /** @param {Message} message */
  #receive(message) {
    switch (message.type) {
      case 'entered':
        this.rules = readRules(message.rules);
        this.isOrganiser = message.organiser;
        return this.#become('live', null);
      case 'arena':
        this.arena = message;
        return this.onChange();
      case 'place':
        this.place = message;
        return this.onChange();
      case 'error':
        this.trouble = message;
        if (this.connection === 'live') return this.onChange();
        if (PASSING.includes(message.code)) return this.#connection.redial();
        this.#connection.close();
        return this.#become('ended', message);
    }
  }

  /** @type {(connection: Attendance['connection'], trouble: Trouble | null) => void} */
  #become(connection, trouble) {
    this.connection = connection;
    this.trouble = trouble;
    this.onChange();
  }
}
