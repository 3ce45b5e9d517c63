import * as C from '../generated/native.js';
import type * as api from './api.js';
import * as check from './checks.js';
import type { Heap } from './heap.js';
import { writeBody, writeMotion, writeOrder } from './inputs.js';
import type { NativeWorld } from './native_world.js';
import { readAnimation, readArray, readBody, readExplanation, readLink, readPrediction } from './outputs.js';
import { PARTY_IS_FULL, Player } from './player.js';
import { Preset } from './preset.js';
import type { Animation, Body, BodyInput, Explanation, Link, Motion, Order } from './values.js';

const LONGEST_PREDICTION = 1.5; // s
const ROUNDING = 1e-9; // s that adding up steps may leave over
const MOST_PREDICTIONS = 2 ** 16;

function readTime(time: unknown, name: string): number {
  const isLongest = typeof time === 'number' && Math.abs(time - LONGEST_PREDICTION) <= ROUNDING;
  return isLongest ? LONGEST_PREDICTION : check.between(time, name, 0, LONGEST_PREDICTION);
}

export class Follower implements api.Follower {
  readonly id: string;
  readonly #world: NativeWorld;
  readonly #heap: Heap;
  readonly #id: bigint;

  constructor(world: NativeWorld, id: bigint) {
    this.id = String(id);
    this.#world = world;
    this.#heap = world.heap;
    this.#id = id;
  }

  body(into?: Body): Body {
    if (into !== undefined) check.object(check.object(into, 'into').velocity, 'into.velocity');
    const at = this.#heap.sizedOutput(C.kite_body.sizeof);
    this.#world.end('body', this.#heap.c._kite_follower_get_body(this.#world.begin(), this.#id, at));
    return readBody(this.#heap, at, into);
  }

  setBody(body: BodyInput): void {
    const at = writeBody(this.#heap, body);
    this.#world.end('setBody', this.#heap.c._kite_follower_set_body(this.#world.begin(), this.#id, at));
  }

  animation(): Animation {
    const at = this.#heap.sizedOutput(C.kite_animation.sizeof);
    this.#world.end('animation', this.#heap.c._kite_follower_get_animation(this.#world.begin(), this.#id, at));
    return readAnimation(this.#heap, at);
  }

  explain(): Explanation {
    const at = this.#heap.sizedOutput(C.kite_explanation.sizeof);
    this.#world.end('explain', this.#heap.c._kite_follower_explain(this.#world.begin(), this.#id, at));
    return readExplanation(this.#heap, at);
  }

  predict(seconds: readonly number[]): Body[] {
    const heap = this.#heap;
    const times = check.list(seconds, 'seconds', MOST_PREDICTIONS, readTime);
    return heap.borrow(times.length * (8 + C.kite_prediction.sizeof), (at) => {
      const results = at + 8 * times.length;
      times.forEach((time, index) => {
        heap.setDouble(at + 8 * index, time);
      });
      this.#world.end(
        'predict',
        heap.c._kite_follower_predict(this.#world.begin(), this.#id, at, times.length, results),
      );
      return readArray(results, times.length, C.kite_prediction.sizeof, (result) => readPrediction(heap, result));
    });
  }

  setPreset(preset: api.Preset): void {
    const values = Preset.pointerOf(preset, this.#heap);
    this.#world.end('setPreset', this.#heap.c._kite_follower_set_preset(this.#world.begin(), this.#id, values));
  }

  blendPreset(preset: api.Preset, seconds: number): void {
    const values = Preset.pointerOf(preset, this.#heap);
    check.notNegative(seconds, 'seconds');
    this.#world.end(
      'blendPreset',
      this.#heap.c._kite_follower_blend_preset(this.#world.begin(), this.#id, values, seconds),
    );
  }

  order(order: Order): void {
    const at = writeOrder(this.#heap, order);
    this.#world.end('order', this.#heap.c._kite_follower_order(this.#world.begin(), this.#id, at));
  }

  link(): Link | null {
    const at = this.#heap.sizedOutput(C.kite_link.sizeof);
    this.#world.end('link', this.#heap.c._kite_follower_get_link(this.#world.begin(), this.#id, at));
    return readLink(this.#heap, at);
  }

  takeBody(): void {
    this.#world.end('takeBody', this.#heap.c._kite_follower_take_body(this.#world.begin(), this.#id));
  }

  returnBody(body?: BodyInput): void {
    const at = body === undefined ? 0 : writeBody(this.#heap, body);
    const status = this.#heap.c._kite_follower_return_body(this.#world.begin(), this.#id, at);
    this.#world.end('returnBody', status, {
      value: "the game does not have the body; it gets it from takeBody or a 'link' event",
    });
  }

  setGroundMotion(motion: Motion | null): void {
    const at = motion === null ? 0 : writeMotion(this.#heap, motion);
    this.#world.end(
      'setGroundMotion',
      this.#heap.c._kite_follower_set_ground_motion(this.#world.begin(), this.#id, at),
    );
  }

  setPlayer(player: api.Player): void {
    const id = Player.idOf(player, this.#world);
    this.#world.end(
      'setPlayer',
      this.#heap.c._kite_follower_set_player(this.#world.begin(), this.#id, id),
      PARTY_IS_FULL,
    );
  }

  remove(): void {
    this.#world.end('remove', this.#heap.c._kite_follower_remove(this.#world.begin(), this.#id));
  }
}
