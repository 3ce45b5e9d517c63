// Copies a NavMesh of recast-navigation, as kite/detour/obj.hpp writes one of Detour's.
import * as check from './checks.js';
import { KiteError, wrongValue } from './errors.js';
import type { Heap } from './heap.js';
import type * as levels from './levels.js';
import { type Faces, MeshGround, meshRadius, MOST_FACES, tooManyFaces } from './mesh_ground.js';
import type { Place, PlaceInput } from './values.js';

type Connection = ReturnType<levels.NavMeshGround['connection']>;

// Detour's own.
const ALL_FLAGS = 0xffff;
const AREA_BITS = 6;
const NULL_LINK = 0xffffffff;
const TWO_WAY = 1;

class Reader {
  readonly faces: Faces = { sides: 3, corners: [], links: [], radius: 0 };
  readonly connections: Connection[] = [];

  constructor(
    readonly metre: number,
    readonly include: number,
    readonly exclude: number,
  ) {}

  addTile(tile: levels.RecastTile, firstRef: () => number): void {
    const header = tile.header();
    if (!header) return;
    this.faces.radius = Math.max(this.faces.radius, header.walkableRadius() / this.metre);
    for (let index = 0; index < header.polyCount(); ++index) {
      const polygon = tile.polys(index);
      const flags = polygon.flags();
      if ((flags & this.include) === 0 || (flags & this.exclude) !== 0) continue;
      const corner = (number: number) => this.#place((at) => tile.verts(at), polygon.verts(number));
      if (polygon.areaAndType() >> AREA_BITS === 0) {
        this.#addTriangles(tile, index, polygon.vertCount(), corner);
      } else if (polygon.firstLink() >>> 0 !== NULL_LINK) {
        const link = tile.offMeshCons(index - header.offMeshBase());
        const area = polygon.areaAndType() & ((1 << AREA_BITS) - 1);
        this.faces.links.push({ from: corner(0), to: corner(1), isTwoWay: (link.flags() & TWO_WAY) !== 0 });
        this.connections.push({ polyRef: (firstRef() | index) >>> 0, userId: link.userId() >>> 0, area, flags });
      }
    }
  }

  #place(coordinate: (at: number) => number, vertex: number): Place {
    const metres = (axis: number) => coordinate(3 * vertex + axis) / this.metre;
    return { x: metres(0), y: -metres(2), height: metres(1) };
  }

  // The detail triangles, since a polygon's own corners can be a metre from the ground between them.
  #addTriangles(tile: levels.RecastTile, polygon: number, sides: number, corner: (number: number) => Place): void {
    const detail = tile.detailMeshes(polygon);
    for (let triangle = detail.triBase(); triangle < detail.triBase() + detail.triCount(); ++triangle) {
      for (let side = 0; side < 3; ++side) {
        const number = tile.detailTris(4 * triangle + side);
        const { x, y, height } =
          number < sides
            ? corner(number)
            : this.#place((at) => tile.detailVerts(at), detail.vertBase() + number - sides);
        this.faces.corners.push(x, y, height);
      }
      if (this.faces.corners.length > 9 * MOST_FACES) throw tooManyFaces();
    }
  }
}

export class NavMeshGround extends MeshGround implements levels.NavMeshGround {
  readonly #metre: number;
  readonly #connections: readonly Connection[];

  constructor(heap: Heap, navMesh: levels.RecastNavMesh, options: levels.NavMeshOptions = {}) {
    check.method(check.object(navMesh, 'navMesh'), 'navMesh', 'getMaxTiles');
    const { radius, unitsPerMetre = 1, includeFlags = ALL_FLAGS, excludeFlags = 0 } = check.object(options, 'options');
    const reader = new Reader(
      check.between(unitsPerMetre, 'options.unitsPerMetre', 0.001, 10000),
      check.whole(includeFlags, 'options.includeFlags', 0, ALL_FLAGS),
      check.whole(excludeFlags, 'options.excludeFlags', 0, ALL_FLAGS),
    );
    for (let index = 0; index < navMesh.getMaxTiles(); ++index) {
      const tile = navMesh.getTile(index);
      reader.addTile(tile, () => navMesh.getPolyRefBase(tile));
    }
    if (reader.faces.corners.length === 0)
      throw new KiteError('value', 'the navmesh has no polygon that the flags let through');
    if (radius === undefined && reader.faces.radius === 0) {
      throw wrongValue('options.radius', radius, 'given, since the navmesh was baked for a radius of 0');
    }
    // The mesh holds it as a float, in which 0.3 is a little more.
    const baked = Number(reader.faces.radius.toFixed(4));
    super(heap, { ...reader.faces, radius: meshRadius(radius ?? baked, 'options.radius') });
    this.#metre = reader.metre;
    this.#connections = reader.connections;
  }

  placeOf(position: levels.Vec3): Place {
    const fields = check.object(position, 'position');
    const metres = (axis: string) => check.number(fields[axis], 'position.', axis) / this.#metre;
    return { x: metres('x'), y: 0 - metres('z'), height: metres('y') };
  }

  positionOf(place: PlaceInput): levels.Vec3 {
    const { x, y, height } = check.place(place, 'place');
    return { x: x * this.#metre, y: height * this.#metre, z: 0 - y * this.#metre };
  }

  connection(link: number): Connection {
    const found = typeof link === 'number' ? this.#connections[link - 1] : undefined;
    if (!found)
      throw wrongValue('link', link, `the id of one of this ground's ${String(this.#connections.length)} links`);
    return { ...found };
  }
}
