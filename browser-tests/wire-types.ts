// Compiles only while the page's types agree with docs/schema.json, from which `npm run types` makes the first import.
import type * as Schema from './node_modules/.cache/schema.js';
import type * as Page from '../server/web/race/types.js';

/** An optional field may be read as null, but is never written so. The ranges of numbers are the server's business. */
type Written<T> = T extends number ? number
  : T extends object ? { [K in keyof T]: Written<{} extends Pick<T, K> ? NonNullable<T[K]> : T[K]> }
  : T;

/** The members of a union that have the same tag as `T`. */
type Like<T, Union> = T extends { type: infer Tag } ? Extract<Union, { type: Tag }>
  : T extends { kind: infer Tag } ? Extract<Union, { kind: Tag }>
  : T extends { do: infer Tag } ? Extract<Union, { do: Tag }>
  : Extract<Union, object>;

type Field<T, K> = T extends unknown ? T[K & keyof T] : never;

/** The names in `Ours`, at any depth, that `Theirs` lacks. */
type Invented<Ours, Theirs> = Ours extends (infer Item)[] ? Invented<Item, Field<Extract<Theirs, unknown[]>, number>>
  : Ours extends object ? { [K in keyof Ours]-?: [Field<Like<Ours, Theirs>, K>] extends [never] ? K : Invented<Ours[K], Field<Like<Ours, Theirs>, K>> }[keyof Ours]
  : never;

type Fits<Narrow extends Wide, Wide> = Narrow;

export type Checks = [
  Fits<Written<Schema.Event>, Page.Message>,
  Fits<Written<Schema.Record>, Page.RaceRecord>,
  Fits<Written<Schema.Rules>, Page.Rules>,
  Fits<Page.Request, Written<Schema.Request>>,
  Fits<Invented<Page.Message, Schema.Event>, never>,
  Fits<Invented<Page.RaceRecord, Schema.Record>, never>,
  Fits<Invented<Page.Rules, Schema.Rules>, never>,
  Fits<Invented<Page.Request, Schema.Request>, never>,
];
