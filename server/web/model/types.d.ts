// What goes into the client's model, what comes out, and what it saves.
import type { Verdict } from '../race/check.js';
import type { Terms } from '../race/facts.js';
import type { Seen } from '../race/notes.js';
import type { Choice, Message, RaceRecord, Refusal, Request, Rules, Turn } from '../race/types.js';

/**
 * How the model stands with the server.
 * - `catching up`: it has slept, so what it hears may be old. It sends nothing unasked until a ping is answered.
 * - `fetching`: a race ended unseen. Messages are held until the answer about its record.
 * - `stopped`: the server cannot be played with any more.
 */
export type Sync = 'offline' | 'live' | 'catching up' | 'fetching' | 'stopped';

/** A player is `leaving` until the server has given up their seat. */
export type Role = 'watching' | 'queued' | 'playing' | 'leaving';

/** Consent to one race under one game, with the seed committed to it. */
export interface Offer {
  race: number;
  seed: string;
  /** Null in a seat that was stored in format 1. */
  rules: Rules | null;
}

/** What this client did in a race, to hold against what the server says that it did. */
export interface Conduct {
  revealed: boolean;
  /** By the number of the turn. */
  choices: Record<number, Choice>;
  /** The last turn for which it sent all that it owed in time. */
  answered: number;
  /** Its time for the coming turn cannot run out before this. */
  due: number;
  resigned: boolean;
}

/** Part of a stored seat. All but `role` and `offer` are about the race under way, or the last. */
export interface Memory {
  role: Role;
  offer: Offer | null;
  terms: Terms | null;
  conduct: Conduct;
  seen: Seen;
  /** The race is settled once it has one. */
  verdict: Verdict | null;
}

export type Command =
  | { type: 'roll' | 'ready' | 'unready' | 'resign' | 'claim' | 'dismiss' | 'step_down' | 'queue' | 'unqueue' | 'leave' }
  | { type: 'choose'; choice: Choice }
  | { type: 'change'; rules: string }
  | { type: 'say'; text: string };

export type RecordAnswer = RaceRecord | 'missing' | 'unavailable';

export type Input =
  | { type: 'event'; message: Message }
  | { type: 'command'; command: Command }
  | { type: 'fetched'; answer: RecordAnswer }
  /** `shut out`: the room has gone. `seat lost`: it has no seat for this player, who is going to watch. */
  | { type: 'dropped' | 'shut out' | 'seat lost' | 'woke' | 'tick' | 'hidden' | 'shown' };

export type Update =
  | { type: 'turn'; turn: Turn }
  | { type: 'verdict'; verdict: Verdict; race: number }
  | { type: 'said'; player: number; text: string }
  | { type: 'refused'; refusal: Refusal };

/** To be done in order. */
export type Task =
  | { type: 'save'; memory: Memory }
  | { type: 'send'; request: Request }
  | { type: 'fetch'; watch: string; race: number }
  | { type: 'reconnect' }
  | { type: 'show'; update: Update };

export interface Setup {
  code: string;
  name: string;
  token: string;
  /** 32 fresh random bytes, in hex. */
  newSeed: () => string;
  /** How many seeds a chain has. */
  chain: number;
}
