import { kite_event, kite_person, kite_place } from '../generated/native.js';
import type { Answers } from './answers.js';
import type * as api from './api.js';
import * as check from './checks.js';
import { wrongValue } from './errors.js';
import { Follower } from './follower.js';
import { Handles } from './handles.js';
import type { Heap } from './heap.js';
import { readPerson, setPeople, setPlaces, writePose } from './inputs.js';
import type * as levels from './levels.js';
import { MeshGround } from './mesh_ground.js';
import { NativeWorld } from './native_world.js';
import { readArray, readEvent } from './outputs.js';
import { Player } from './player.js';
import type { Bytes, Person, PlaceInput, Pose } from './values.js';

const MOST_ITEMS = 2 ** 20;

function parseId(id: unknown): bigint {
  if (typeof id === 'string' && /^\d{1,20}$/.test(id) && BigInt(id) < 2n ** 64n) return BigInt(id);
  throw wrongValue('id', id, "a player's or a follower's id, which is a string of digits");
}

export class World implements api.World {
  readonly #native: NativeWorld;
  readonly #heap: Heap;
  readonly #players = new Handles((id) => new Player(this.#native, id));

  constructor(heap: Heap, answers: Answers) {
    this.#heap = heap;
    this.#native = new NativeWorld(heap, answers, (id) => new Follower(this.#native, id));
  }

  addPlayer(pose: Pose): api.Player {
    const heap = this.#heap;
    const at = writePose(heap, pose);
    this.#native.end('addPlayer', heap.c._kite_player_add(this.#native.begin(), at, heap.output));
    return this.#players.of(heap.id(heap.output));
  }

  step(seconds: number): void {
    check.notNegative(seconds, 'seconds');
    this.#native.end('step', this.#heap.c._kite_world_step(this.#native.begin(), seconds));
  }

  events(): api.KiteEvent[] {
    const heap = this.#heap;
    this.#native.end('events', heap.c._kite_world_events(this.#native.begin(), heap.output, heap.output + 4));
    const followerOf = (id: bigint) => this.#native.followerOf(id);
    return readArray(heap.int(heap.output), heap.int(heap.output + 4), kite_event.sizeof, (at) =>
      readEvent(heap, at, followerOf),
    );
  }

  setGround(ground: levels.MeshGround | levels.Ground | null): void {
    if (ground instanceof MeshGround) {
      this.setTerrain(ground);
      return;
    }
    const at = ground === null ? 0 : this.#native.answers.writeGround(ground);
    this.#setLevel(ground, (world) => this.#heap.c._kite_world_set_ground(world, at));
  }

  setTerrain(terrain: levels.MeshGround | levels.Terrain | null): void {
    let at = 0;
    if (terrain instanceof MeshGround) at = MeshGround.writeTerrain(terrain, this.#heap);
    else if (terrain !== null) at = this.#native.answers.writeTerrain(terrain);
    this.#setLevel(terrain, (world) => this.#heap.c._kite_world_set_terrain(world, at));
  }

  setPeople(people: readonly Person[]): void {
    const heap = this.#heap;
    const checked = check.list(people, 'people', MOST_ITEMS, readPerson);
    heap.borrow(checked.length * kite_person.sizeof, (at) => {
      setPeople(heap, at, checked);
      this.#native.end('setPeople', heap.c._kite_world_set_people(this.#native.begin(), at, checked.length));
    });
  }

  setPointsOfInterest(points: readonly PlaceInput[]): void {
    const heap = this.#heap;
    const checked = check.list(points, 'points', MOST_ITEMS, check.place);
    heap.borrow(checked.length * kite_place.sizeof, (at) => {
      setPlaces(heap, at, checked);
      this.#native.end(
        'setPointsOfInterest',
        heap.c._kite_world_set_points_of_interest(this.#native.begin(), at, checked.length),
      );
    });
  }

  save(): Uint8Array<ArrayBuffer> {
    return this.#heap.collect((buffer, capacity, length) => {
      this.#native.end('save', this.#heap.c._kite_world_save(this.#native.begin(), buffer, capacity, length));
    });
  }

  restore(bytes: Bytes): void {
    const saved = check.asBytes(bytes);
    if (!saved) throw wrongValue('the save', bytes, 'a Uint8Array or an ArrayBuffer');
    this.#heap.borrowCopy(saved, (at) => {
      this.#native.end('restore', this.#heap.c._kite_world_restore(this.#native.begin(), at, saved.length));
    });
  }

  player(id: string): api.Player {
    return this.#players.of(parseId(id));
  }

  follower(id: string): api.Follower {
    return this.#native.followerOf(parseId(id));
  }

  #setLevel(level: unknown, call: (world: number) => number): void {
    const world = this.#native.begin();
    this.#native.level = level;
    this.#native.end('setGround', call(world));
  }
}
