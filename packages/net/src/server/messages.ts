// The checks of all that a client sends.
import type { Tagged } from '@recreo/core';
import { checkShape, integerSchema, isRecord, parseJson } from '@recreo/core/authoring';
import * as v from 'valibot';
import { MAX_MOVES, type ClientMessage, type RoomRequest } from '../protocol';

const MAX_NAME_LENGTH = 24;
const MAX_COUNTDOWN = 10;

/** Numbers stay far enough from 2^53 that adding to them is exact. */
const count = integerSchema(0, 1e15);

const isTagged = (action: unknown) => isRecord(action) && typeof action.type === 'string';
const action = v.custom<Tagged>(isTagged, 'an action must be an object with a type');

/** Text that may hold a number which JSON would not write back, such as 1e999 or -0. */
const ODD_NUMBER = /-0|\d[Ee]|\d{309}/;

const MESSAGE = v.variant('type', [
  v.strictObject({
    type: v.literal('moves'),
    round: count,
    first: count,
    tick: count,
    moves: v.pipe(v.array(v.strictTuple([count, action])), v.maxLength(MAX_MOVES)),
  }),
  v.strictObject({ type: v.picklist(['ready', 'resign']) }),
  v.strictObject({ type: v.literal('name'), name: v.pipe(v.string(), v.transform(tidyName)) }),
]);

export const REQUEST = v.strictObject({
  game: v.string(),
  options: v.optional(v.custom<object>(isRecord, 'the options must be an object')),
  countdown: v.optional(integerSchema(0, MAX_COUNTDOWN)),
  rematch: v.optional(v.boolean()),
});

/** Its actions are exactly what a replay will hold. */
export function parseMessage(text: string): ClientMessage {
  const data = parseJson(text, 'invalid-argument');
  const exact: unknown = ODD_NUMBER.test(text) ? JSON.parse(JSON.stringify(data)) : data;
  return checkShape(MESSAGE, exact, 'invalid-argument', 'message');
}

export const checkRequest = (request: unknown): RoomRequest =>
  checkShape(REQUEST, request, 'invalid-options', 'request');

/** One short line, without what could steer a terminal or turn the text around it. */
function tidyName(name: string): string {
  const plain = name.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, ' ').trim();
  return Array.from(plain).slice(0, MAX_NAME_LENGTH).join('').trimEnd();
}
