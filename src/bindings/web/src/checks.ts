// Checks on what a game passes in. WebAssembly would turn a wrong type into NaN or 0 without a word.
import { KiteError, wrongValue } from './errors.js';
import type { Place, Vec2 } from './values.js';

const LARGEST = 1e9; // as in the library

export type Fields = Readonly<Record<string, unknown>>;

export function object(value: unknown, name: string): Fields {
  if (typeof value !== 'object' || value === null) throw wrongValue(name, value, 'an object');
  return value as Fields;
}

export function between(value: unknown, name: string, lowest: number, highest: number): number {
  if (typeof value === 'number' && value >= lowest && value <= highest) return value;
  const show = (limit: number) =>
    Math.abs(limit) === LARGEST ? limit.toExponential().replace('+', '') : String(limit);
  throw wrongValue(name, value, `a number from ${show(lowest)} to ${show(highest)}`);
}

// The name is in two parts, so that it is only put together when something is wrong.
export function number(value: unknown, name: string, field = ''): number {
  return typeof value === 'number' && Math.abs(value) <= LARGEST
    ? value
    : between(value, name + field, -LARGEST, LARGEST);
}

export const notNegative = (value: unknown, name: string) => between(value, name, 0, LARGEST);

export function whole(value: unknown, name: string, lowest: number, highest: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= lowest && value <= highest) return value;
  throw wrongValue(name, value, `a whole number from ${String(lowest)} to ${String(highest)}`);
}

export function boolean(value: unknown, name: string): boolean {
  if (typeof value !== 'boolean') throw wrongValue(name, value, 'true or false');
  return value;
}

export function method(owner: Fields, name: string, key: string): void {
  if (typeof owner[key] !== 'function') throw wrongValue(`${name}.${key}`, owner[key], 'a function');
}

/** The constant that a name stands for. */
export function choice(value: unknown, name: string, names: Readonly<Record<number, string>>): number {
  const found = Object.entries(names).find(([, own]) => own === value);
  if (found === undefined) throw wrongValue(name, value, `one of ${Object.values(names).join(', ')}`);
  return Number(found[0]);
}

export function vec2(value: unknown, name: string): Vec2 {
  const { x, y } = object(value, name);
  return { x: number(x, name, '.x'), y: number(y, name, '.y') };
}

export function place(value: unknown, name: string): Place {
  const { x, y, height = 0 } = object(value, name);
  return { x: number(x, name, '.x'), y: number(y, name, '.y'), height: number(height, name, '.height') };
}

export function array(value: unknown, name: string): readonly unknown[] {
  if (!Array.isArray(value)) throw wrongValue(name, value, 'an array');
  return value;
}

/** A checked copy. `read` names its item '', and the index is put in front. */
export function list<Item>(
  value: unknown,
  name: string,
  most: number,
  read: (item: unknown, name: string) => Item,
): Item[] {
  const given = array(value, name);
  const count = given.length;
  if (count > most)
    throw new KiteError('limit', `${name} has ${String(count)} items; it may have ${String(most)} at most`);
  const items: Item[] = [];
  try {
    while (items.length < count) items.push(read(given[items.length], ''));
  } catch (error) {
    if (!(error instanceof KiteError)) throw error;
    throw new KiteError(error.code, `${name}[${String(items.length)}]${error.message}`);
  }
  return items;
}

/** Null for what is not bytes. `instanceof` would refuse a buffer from another frame, or from NW.js's Node side. */
export function asBytes(value: unknown): Uint8Array | null {
  const isBuffer = Object.prototype.toString.call(value) === '[object ArrayBuffer]';
  if (!isBuffer && !ArrayBuffer.isView(value)) return null;
  const bytes = value as ArrayBuffer | ArrayBufferView;
  if (bytes.byteLength === 0) return new Uint8Array(); // one that was transferred away cannot be viewed
  return ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
}
