import { ErrorCode } from '../generated/names.js';
import { KITE_LOAD_OVER_PARENT, KITE_OK } from '../generated/native.js';
import type * as api from './api.js';
import * as check from './checks.js';
import { KiteError, wrongValue } from './errors.js';
import type { Heap } from './heap.js';
import { nameOf } from './outputs.js';
import { fromValue, toValue } from './parameters.js';
import type { Parameter, ParameterValue } from './values.js';

// Enough for the library to see that a file is too long, without taking memory for all of it.
const MOST_COPIED = 2 ** 21;
const LONGEST_KEY = 200;

function bytesOf(json: unknown): Uint8Array {
  const encoded = (text: string) => new TextEncoder().encode(text.slice(0, MOST_COPIED));
  if (typeof json === 'string') return encoded(json);
  const bytes = check.asBytes(json);
  if (bytes) return bytes.subarray(0, MOST_COPIED);
  // A Promise or a File would be written as {}, and so give the defaults without a word.
  if (Object.prototype.toString.call(json) !== '[object Object]') {
    throw wrongValue('the preset', json, "a preset file's text, its bytes, or what JSON.parse made of it");
  }
  try {
    return encoded(JSON.stringify(json));
  } catch (error) {
    throw new KiteError('format', 'the preset cannot be written as JSON', error);
  }
}

export class Preset implements api.Preset {
  readonly #heap: Heap;
  readonly #parameters: readonly Parameter[];
  readonly #pointer: number;
  #warnings: readonly string[] = [];

  constructor(heap: Heap, parameters: readonly Parameter[]) {
    this.#heap = heap;
    this.#parameters = parameters;
    heap.check('createPreset', heap.c._kite_preset_create(heap.output));
    this.#pointer = heap.adopt(this, '_kite_preset_destroy');
  }

  /** It is checked here, since only the preset's own calls say what is wrong with it. */
  static pointerOf(preset: unknown, heap: Heap): number {
    if (!(preset instanceof Preset) || preset.#heap !== heap)
      throw wrongValue('preset', preset, "from this Kite's createPreset");
    preset.check();
    return preset.#pointer;
  }

  get warnings(): readonly string[] {
    return this.#warnings;
  }

  load(json: api.PresetSource, options: { overParent?: boolean } = {}): this {
    const { overParent = false } = check.object(options, 'options');
    const flags = check.boolean(overParent, 'options.overParent') ? KITE_LOAD_OVER_PARENT : 0;
    const bytes = bytesOf(json);
    const heap = this.#heap;
    this.#require(
      heap.borrowCopy(bytes, (at) => heap.c._kite_preset_load_json(this.#pointer, at, bytes.length, flags)),
    );
    this.#warnings = this.#message().split('\n').filter(Boolean);
    return this;
  }

  get(key: string): ParameterValue {
    const parameter = this.#find(key);
    const heap = this.#heap;
    this.#withKey(key, (at) => heap.c._kite_preset_get(this.#pointer, at, heap.output));
    return toValue(parameter, heap.double(heap.output));
  }

  set(key: string, value: ParameterValue): this {
    this.#setNumber(key, fromValue(this.#find(key), value));
    return this;
  }

  check(): void {
    this.#require(this.#heap.c._kite_preset_check(this.#pointer));
  }

  slotAt(urgency: number): { angle: number; distance: number } {
    const heap = this.#heap;
    check.between(urgency, 'urgency', 0, 1);
    heap.check('slotAt', heap.c._kite_preset_slot_at(this.#pointer, urgency, heap.output, heap.output + 8));
    return { angle: heap.double(heap.output), distance: heap.double(heap.output + 8) };
  }

  #find(key: unknown): Parameter {
    const found = this.#parameters.find((parameter) => parameter.key === key);
    if (found) return found;
    // The library refuses this, and names the nearest real key.
    if (typeof key === 'string' && key.length <= LONGEST_KEY && !key.includes('\0')) this.#setNumber(key, 0);
    throw wrongValue('key', key, 'the key of a parameter, such as "timing.reaction_delay"');
  }

  #setNumber(key: string, value: number): void {
    this.#withKey(key, (at) => this.#heap.c._kite_preset_set(this.#pointer, at, value));
  }

  #withKey(key: string, call: (at: number) => number): void {
    this.#require(this.#heap.borrowCopy(new TextEncoder().encode(key), call));
  }

  #message(): string {
    return this.#heap.text(this.#heap.c._kite_preset_message(this.#pointer));
  }

  #require(status: number): void {
    if (status === KITE_OK) return;
    const message = this.#message();
    throw message === '' ? this.#heap.error(status, 'preset') : new KiteError(nameOf(ErrorCode, status), message);
  }
}
