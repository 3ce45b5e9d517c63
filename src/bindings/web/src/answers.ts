// Puts the library's three questions to a game's own Ground or Terrain. Nothing may be thrown through the library, which
// would leave it in mid-step, so a failure is kept until its call has returned.
import { RouteStatus } from '../generated/names.js';
import * as C from '../generated/native.js';
import type { Follower } from './api.js';
import * as check from './checks.js';
import { KiteError, wrongValue } from './errors.js';
import type { Heap } from './heap.js';
import type { Ground, Terrain } from './levels.js';

export interface Asker {
  /** The Ground or Terrain that its world was last given. */
  readonly level: unknown;
  followerOf(id: bigint): Follower;
}

type Callbacks = Readonly<Record<'sweep' | 'nearest' | 'route', number>>;

export class Answers {
  readonly #heap: Heap;
  readonly #flat: Callbacks;
  readonly #withHeights: Callbacks;
  #asker: Asker | null = null;
  #isAnswering = false;
  #failure: KiteError | null = null;

  // A struct that C passes by value arrives as a pointer.
  constructor(heap: Heap) {
    this.#heap = heap;
    const callbacks = (heights: boolean): Callbacks => ({
      sweep: heap.c.addFunction(
        this.#guarded('sweep', 0, this.#sweep.bind(this, heights)),
        heights ? 'diiidii' : 'diiidi',
      ),
      nearest: heap.c.addFunction(this.#guarded('nearest', 0, this.#nearest.bind(this, heights)), 'iiiddi'),
      route: heap.c.addFunction(
        this.#guarded('route', C.KITE_ROUTE_PENDING, this.#route.bind(this, heights)),
        'iijiidiiii',
      ),
    });
    this.#flat = callbacks(false);
    this.#withHeights = callbacks(true);
  }

  /** Each call to a world comes between these two. */
  begin(asker: Asker): void {
    if (this.#isAnswering)
      throw new KiteError('busy', 'a ground may not call a world, player or follower while it answers');
    this.#asker = asker;
  }

  end(): void {
    const failure = this.#failure;
    this.#asker = this.#failure = null;
    if (failure) throw failure;
  }

  writeGround(given: unknown): number {
    requireQuestions(given, 'ground');
    const heap = this.#heap;
    heap.setInt(heap.input + C.kite_ground.size, C.kite_ground.sizeof);
    heap.setInt(heap.input + C.kite_ground.user, 0);
    heap.setInt(heap.input + C.kite_ground.sweep, this.#flat.sweep);
    heap.setInt(heap.input + C.kite_ground.nearest, this.#flat.nearest);
    heap.setInt(heap.input + C.kite_ground.route, this.#flat.route);
    return heap.input;
  }

  writeTerrain(given: unknown): number {
    const { bakedRadius = 0 } = requireQuestions(given, 'terrain');
    const heap = this.#heap;
    heap.setDouble(heap.input + C.kite_terrain.baked_radius, check.notNegative(bakedRadius, 'terrain.bakedRadius'));
    heap.setInt(heap.input + C.kite_terrain.size, C.kite_terrain.sizeof);
    heap.setInt(heap.input + C.kite_terrain.user, 0);
    heap.setInt(heap.input + C.kite_terrain.sweep, this.#withHeights.sweep);
    heap.setInt(heap.input + C.kite_terrain.nearest, this.#withHeights.nearest);
    heap.setInt(heap.input + C.kite_terrain.route, this.#withHeights.route);
    return heap.input;
  }

  #guarded<Args extends unknown[]>(
    question: string,
    fallback: number,
    answer: (asker: Asker, ...args: Args) => number,
  ) {
    return (_user: number, ...args: Args): number => {
      if (this.#failure || !this.#asker) return fallback;
      this.#isAnswering = true;
      try {
        return answer(this.#asker, ...args);
      } catch (error) {
        this.#failure = new KiteError('ground', `the ground's ${question} failed${because(error)}`, error);
        return fallback;
      } finally {
        this.#isAnswering = false;
      }
    };
  }

  #sweep(heights: boolean, { level }: Asker, from: number, to: number, radius: number, normal: number, height: number) {
    const heap = this.#heap;
    const given = heights
      ? (level as Terrain).sweep(heap.place(from), heap.vec2(to), radius)
      : (level as Ground).sweep(heap.vec2(from), heap.vec2(to), radius);
    const answer = check.object(given, 'answer');
    const share = check.number(answer.share, 'answer.share'); // the library clamps what rounding puts out of range
    if (answer.normal !== undefined) heap.setVec2(normal, check.vec2(answer.normal, 'answer.normal'));
    if (heights) heap.setDouble(height, check.number(answer.height, 'answer.height'));
    return share;
  }

  #nearest(heights: boolean, { level }: Asker, point: number, radius: number, reach: number, found: number) {
    const heap = this.#heap;
    const given = heights
      ? (level as Terrain).nearest(heap.place(point), radius, reach)
      : (level as Ground).nearest(heap.vec2(point), radius, reach);
    if (given === null) return 0;
    if (heights) heap.setPlace(found, check.place(given, 'answer'));
    else heap.setVec2(found, check.vec2(given, 'answer'));
    return 1;
  }

  #route(
    heights: boolean,
    asker: Asker,
    id: bigint,
    from: number,
    to: number,
    radius: number,
    corners: number,
    capacity: number,
    count: number,
    length: number,
  ) {
    const heap = this.#heap;
    const follower = asker.followerOf(BigInt.asUintN(64, id));
    const given = heights
      ? (asker.level as Terrain).route(heap.place(from), heap.place(to), radius, follower)
      : (asker.level as Ground).route(heap.vec2(from), heap.vec2(to), radius, follower);
    const answer = check.object(given, 'answer');
    const status = check.choice(answer.status, 'answer.status', RouteStatus);
    if (status === C.KITE_ROUTE_PENDING) return status;

    const wanted = check.array(answer.corners, 'answer.corners').slice(0, capacity);
    check.list(wanted, 'answer.corners', capacity, readCorner).forEach((corner, index) => {
      if (heights) {
        heap.setPlace(corners + index * C.kite_corner.sizeof + C.kite_corner.place, corner);
        heap.setId(corners + index * C.kite_corner.sizeof + C.kite_corner.link, BigInt(corner.link));
      } else {
        heap.setVec2(corners + index * C.kite_vec2.sizeof, corner);
      }
      heap.setInt(count, index + 1);
    });
    heap.setDouble(length, check.notNegative(answer.length, 'answer.length'));
    return status;
  }
}

function requireQuestions(given: unknown, name: string): check.Fields {
  if (given === undefined) throw wrongValue(name, given, 'an object, or null for open ground');
  const level = check.object(given, name);
  for (const question of ['sweep', 'nearest', 'route']) check.method(level, name, question);
  return level;
}

function readCorner(given: unknown, name: string) {
  const { link = 0 } = check.object(given, name);
  return { ...check.place(given, name), link: check.whole(link, `${name}.link`, 0, Number.MAX_SAFE_INTEGER) };
}

function because(error: unknown): string {
  try {
    return `: ${error instanceof Error ? error.message : String(error)}`;
  } catch {
    return ''; // anything can be thrown, even what cannot be put in words
  }
}
