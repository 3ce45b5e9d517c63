// Ground made of convex faces and links, which the sandbox's own code answers for.
import * as C from '../generated/native.js';
import * as check from './checks.js';
import { KiteError, wrongValue } from './errors.js';
import type { Heap } from './heap.js';
import type * as levels from './levels.js';
import { readArray } from './outputs.js';
import type { Place, PlaceInput, Vec2 } from './values.js';

export interface Faces {
  /** Of every face. */
  sides: number;
  /** x, y and height of each corner of each face, anticlockwise from above. */
  corners: number[];
  links: { from: Place; to: Place; isTwoWay: boolean }[];
  radius: number;
}

export const MOST_FACES = 2 ** 20;
export const meshRadius = (value: unknown, name: string) => check.between(value, name, 0.01, 3); // as in the sandbox

const FURTHEST = 1e7; // m, within the sandbox's limit
const DECIMALS = 6;
const LINK_NUMBERS = 7;
const FIRST_CAPACITY = 64; // corners

export function tooManyFaces(): KiteError {
  return new KiteError('limit', `the ground has over ${String(MOST_FACES)} faces; make it from a part of the level`);
}

// To what the OBJ holds, so that the sandbox has the very same mesh.
function rounded(metres: number): number {
  return (
    Math.round(check.between(metres, 'a coordinate of the ground', -FURTHEST, FURTHEST) * 10 ** DECIMALS) /
      10 ** DECIMALS +
    0
  );
}

export class MeshGround implements levels.MeshGround {
  readonly #heap: Heap;
  readonly #pointer: number;
  readonly #radius: number;
  readonly #bodyRadius: number;
  readonly #sides: number;
  readonly #corners: Float64Array;
  readonly #links: Float64Array;

  constructor(heap: Heap, { sides, corners, links, radius }: Faces, bodyRadius = radius) {
    this.#heap = heap;
    this.#radius = radius;
    this.#bodyRadius = bodyRadius;
    this.#sides = sides;
    this.#corners = Float64Array.from(corners, rounded);
    const ends = links.flatMap(({ from, to, isTwoWay }) => [
      from.x,
      from.y,
      from.height,
      to.x,
      to.y,
      to.height,
      Number(isTwoWay),
    ]);
    this.#links = Float64Array.from(ends, rounded);
    const status = heap.borrowCopy(new Uint8Array(this.#corners.buffer), (cornersAt) =>
      heap.borrowCopy(new Uint8Array(this.#links.buffer), (linksAt) =>
        heap.c._kite_mesh_create(
          cornersAt,
          corners.length / (3 * sides),
          sides,
          linksAt,
          links.length,
          radius,
          heap.output,
        ),
      ),
    );
    heap.check('the ground', status, { limit: 'thousands of its unjoined edges lie over one another' });
    this.#pointer = heap.adopt(this, '_kite_mesh_destroy');
  }

  static writeTerrain(ground: MeshGround, heap: Heap): number {
    if (ground.#heap !== heap) throw wrongValue('ground', ground, 'from the Kite that made the world');
    heap.c._kite_mesh_terrain(ground.#pointer, heap.input);
    return heap.input;
  }

  get radius(): number {
    return this.#radius;
  }

  obj(): string {
    const lines = ['o navmesh'];
    let vertices = 0;
    const vertex = (numbers: Float64Array, at: number) => {
      const [x = 0, y = 0, height = 0] = numbers.subarray(at, at + 3);
      lines.push(`v ${[x, height, -y].map((metres) => metres.toFixed(DECIMALS)).join(' ')}`);
      return String(++vertices);
    };
    for (let at = 0; at < this.#corners.length; at += 3 * this.#sides) {
      const face = readArray(at, this.#sides, 3, (corner) => vertex(this.#corners, corner));
      lines.push(`f ${face.join(' ')}`);
    }
    for (let at = 0; at < this.#links.length; at += LINK_NUMBERS) {
      const from = vertex(this.#links, at);
      const to = vertex(this.#links, at + 3);
      lines.push(`l ${from} ${to}`);
      if (this.#links[at + 6] !== 0) lines.push(`l ${to} ${from}`);
    }
    return `${lines.join('\n')}\n`;
  }

  nearest(place: PlaceInput, reach = 1): Place | null {
    const heap = this.#heap;
    check.notNegative(reach, 'reach');
    heap.setPlace(heap.input, check.place(place, 'place'));
    const isFound = heap.c._kite_mesh_nearest(this.#pointer, heap.input, this.#bodyRadius, reach, heap.output) !== 0;
    return isFound ? heap.place(heap.output) : null;
  }

  sweep(from: PlaceInput, to: Vec2): ReturnType<levels.MeshGround['sweep']> {
    const heap = this.#heap;
    const start = check.place(from, 'from');
    const end = check.vec2(to, 'to');
    const [toAt, heightAt] = [heap.input + C.kite_place.sizeof, heap.output + C.kite_vec2.sizeof];
    heap.setPlace(heap.input, start);
    heap.setVec2(toAt, end);
    const share = heap.c._kite_mesh_sweep(this.#pointer, heap.input, toAt, this.#bodyRadius, heap.output, heightAt);
    const along = (first: number, last: number) => (share >= 1 ? last : first + (last - first) * share);
    return {
      x: along(start.x, end.x),
      y: along(start.y, end.y),
      height: heap.double(heightAt),
      share,
      normal: heap.vec2(heap.output),
    };
  }

  route(from: PlaceInput, to: PlaceInput): ReturnType<levels.MeshGround['route']> {
    const start = check.place(from, 'from');
    const end = check.place(to, 'to');
    for (let capacity = FIRST_CAPACITY; ; capacity *= 8) {
      const route = this.#routeWithin(start, end, capacity);
      if (route.corners.length < capacity) return route;
    }
  }

  #routeWithin(from: Place, to: Place, capacity: number): ReturnType<levels.MeshGround['route']> {
    const heap = this.#heap;
    const [toAt, countAt, lengthAt] = [heap.input + C.kite_place.sizeof, heap.output, heap.output + 8];
    heap.setPlace(heap.input, from);
    heap.setPlace(toAt, to);
    return heap.borrow(capacity * C.kite_corner.sizeof, (first) => {
      const status = heap.c._kite_mesh_route(
        this.#pointer,
        0n,
        heap.input,
        toAt,
        this.#bodyRadius,
        first,
        capacity,
        countAt,
        lengthAt,
      );
      if (status === C.KITE_ROUTE_PENDING) throw heap.error(C.KITE_ERROR_OUT_OF_MEMORY, 'route');
      const corners = readArray(first, heap.int(countAt), C.kite_corner.sizeof, (at) => ({
        ...heap.place(at + C.kite_corner.place),
        link: Number(heap.id(at + C.kite_corner.link)),
      }));
      return { found: status === C.KITE_ROUTE_FOUND, corners, length: heap.double(lengthAt) };
    });
  }
}
