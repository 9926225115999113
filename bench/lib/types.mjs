/**
 * What a connection reports once for each turn. `seq` counts the room's turns from 1, across
 * rematches, and `next` is the seat that rolls next.
 * @typedef {(turn: { seq: number, next: number }) => void} OnTurn
 */

/**
 * @typedef {object} Room
 * @property {(seat: number, afterRematch?: () => void) => void} roll Starts a rematch first, if one
 *   is needed, and then calls `afterRematch` as the roll itself goes out.
 * @property {(onTurn: OnTurn) => Promise<unknown>} addSpectator Resolves once they are listening.
 */

/**
 * The server process itself, not a wrapper. It must bind 127.0.0.1:port, which is also in $PORT.
 * @typedef {{ command: string, args?: string[], env?: Record<string, string> }} Launch
 */

/**
 * How to run and drive one kind of server.
 * @typedef {object} Adapter
 * @property {() => string} version
 * @property {(where: { port: number, dataDir: string }) => Launch} server
 * @property {(port: number, onTurn: OnTurn) => Promise<Room>} openRoom Resolves once seat 0 may roll.
 */

/**
 * @typedef {object} Server
 * @property {number} pid
 * @property {number} port
 * @property {number} startMs From spawning it to its first accepted connection.
 * @property {string} dataDir
 * @property {(signal?: NodeJS.Signals) => Promise<unknown>} stop
 */

/**
 * @typedef {Record<string, number>} Options
 * @typedef {Record<string, number>} Figures
 * @typedef {(adapter: Adapter, options: Options) => Promise<Figures>} Workload
 */

export {};
