// A kite_world, as a World and its players and followers share it. It lasts as long as any of them.
import type { Answers, Asker } from './answers.js';
import type { Follower } from './api.js';
import { Handles } from './handles.js';
import type { Heap, Meanings } from './heap.js';

export class NativeWorld implements Asker {
  /** Holding a ready-made ground here keeps its mesh alive. */
  level: unknown = null;

  readonly #pointer: number;
  readonly #followers: Handles<Follower>;

  constructor(
    readonly heap: Heap,
    readonly answers: Answers,
    makeFollower: (id: bigint) => Follower,
  ) {
    heap.check('createWorld', heap.c._kite_world_create(heap.output));
    this.#pointer = heap.adopt(this, '_kite_world_destroy');
    this.#followers = new Handles(makeFollower);
  }

  /** Every call is `end(what, c._kite_call(begin(), ...))`, with none of the game's code run in between. */
  begin(): number {
    this.answers.begin(this);
    return this.#pointer;
  }

  end(what: string, status: number, meanings?: Meanings): void {
    this.answers.end();
    this.heap.check(what, status, meanings);
  }

  followerOf(id: bigint): Follower {
    return this.#followers.of(id);
  }
}
