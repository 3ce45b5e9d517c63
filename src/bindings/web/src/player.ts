import { KITE_MAX_FOLLOWERS, KITE_OK } from '../generated/native.js';
import type * as api from './api.js';
import * as check from './checks.js';
import { wrongValue } from './errors.js';
import { writePose } from './inputs.js';
import type { NativeWorld } from './native_world.js';
import { Preset } from './preset.js';
import type { Pose } from './values.js';

export const PARTY_IS_FULL = { limit: `a player may have ${String(KITE_MAX_FOLLOWERS)} followers at most` };

export class Player implements api.Player {
  readonly id: string;
  readonly #world: NativeWorld;
  readonly #id: bigint;

  constructor(world: NativeWorld, id: bigint) {
    this.id = String(id);
    this.#world = world;
    this.#id = id;
  }

  static idOf(player: unknown, world: NativeWorld): bigint {
    if (!(player instanceof Player) || player.#world !== world)
      throw wrongValue('player', player, 'a player of the same world');
    return player.#id;
  }

  setPose(pose: Pose): void {
    const world = this.#world;
    const at = writePose(world.heap, pose);
    world.end('setPose', world.heap.c._kite_player_set_pose(world.begin(), this.#id, at));
  }

  addFollower(preset?: api.Preset): api.Follower {
    const world = this.#world;
    const { heap } = world;
    const values = preset === undefined ? 0 : Preset.pointerOf(preset, heap);
    const status = heap.c._kite_follower_add(world.begin(), this.#id, values, heap.output);
    const id = heap.id(heap.output);
    try {
      world.end('addFollower', status, PARTY_IS_FULL);
    } catch (error) {
      // The ground failed, and the game would never hear of this follower.
      if (status === KITE_OK) world.followerOf(id).remove();
      throw error;
    }
    return world.followerOf(id);
  }

  keepHistory(seconds: number): void {
    const world = this.#world;
    if (seconds !== 0) check.between(seconds, 'seconds', 1, 600);
    world.end('keepHistory', world.heap.c._kite_player_keep_history(world.begin(), this.#id, seconds));
  }

  capture(): Uint8Array<ArrayBuffer> {
    const world = this.#world;
    return world.heap.collect((buffer, capacity, length) => {
      const status = world.heap.c._kite_player_capture(world.begin(), this.#id, buffer, capacity, length);
      world.end('capture', status, { value: 'no step has been kept; call keepHistory, and then step' });
    });
  }

  remove(): void {
    const world = this.#world;
    world.end('remove', world.heap.c._kite_player_remove(world.begin(), this.#id));
  }
}
