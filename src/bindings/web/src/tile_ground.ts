// A tile map as a navmesh: the floor, less a body's radius all round, in as few rectangles as come easily.
import * as check from './checks.js';
import { KiteError } from './errors.js';
import type { Heap } from './heap.js';
import type * as levels from './levels.js';
import { MeshGround, meshRadius, MOST_FACES, tooManyFaces } from './mesh_ground.js';
import type { Vec2 } from './values.js';

const MOST_TILES = 4096; // along a side
const SLIVER = 1e-3; // m

/** A stretch of one axis, in metres, in all of which a body overlaps the same tiles. */
interface Band {
  begin: number;
  end: number;
  firstTile: number;
  lastTile: number;
}

function bandsOf(tiles: number, size: number, radius: number): Band[] {
  const cuts = Array.from({ length: tiles + 1 }, (_, line) => [line * size - radius, line * size + radius]).flat();
  const bands: Band[] = [];
  let begin = radius;
  for (const end of cuts.sort((one, other) => one - other)) {
    if (end < begin + SLIVER || end > tiles * size - radius) continue;
    const middle = (begin + end) / 2;
    bands.push({
      begin,
      end,
      firstTile: Math.floor((middle - radius) / size),
      lastTile: Math.floor((middle + radius) / size),
    });
    begin = end;
  }
  return bands;
}

/** Where each stretch of floor along a row of bands begins and ends. */
function floorAlong(row: Band, columns: readonly Band[], solid: Uint8Array, width: number): Map<number, number> {
  const isBlocked = new Uint8Array(width);
  for (let tile = row.firstTile * width; tile < (row.lastTile + 1) * width; ++tile) {
    if (solid[tile] === 1) isBlocked[tile % width] = 1;
  }
  const stretches = new Map<number, number>();
  let begin: number | null = null;
  let nextBlocked = -1;
  for (const column of columns) {
    if (nextBlocked < column.firstTile) nextBlocked = isBlocked.indexOf(1, column.firstTile);
    if (nextBlocked < 0) nextBlocked = width;
    begin = nextBlocked <= column.lastTile ? null : (begin ?? column.begin);
    if (begin !== null) stretches.set(begin, column.end);
  }
  return stretches;
}

/** A rectangle grows down the map for as long as its stretch stays the same. */
function rectangles(columns: readonly Band[], rows: readonly Band[], solid: Uint8Array, width: number): number[] {
  const corners: number[] = [];
  const growing = new Map<number, { right: number; top: number }>();
  const closeAt = (bottom: number, stretches?: Map<number, number>) => {
    for (const [left, { right, top }] of growing) {
      if (stretches?.get(left) === right) continue;
      corners.push(left, -bottom, 0, right, -bottom, 0, right, -top, 0, left, -top, 0);
      growing.delete(left);
    }
    if (corners.length > 12 * MOST_FACES) throw tooManyFaces();
  };
  let bottom = 0;
  for (const row of rows) {
    const stretches = floorAlong(row, columns, solid, width);
    closeAt(bottom, stretches);
    for (const [left, right] of stretches) if (!growing.has(left)) growing.set(left, { right, top: row.begin });
    bottom = row.end;
  }
  closeAt(bottom);
  return corners;
}

export class TileGround extends MeshGround implements levels.TileGround {
  readonly #tileSize: number;

  constructor(heap: Heap, grid: levels.TileGrid) {
    const fields = check.object(grid, 'grid');
    const columns = check.whole(fields.columns, 'grid.columns', 1, MOST_TILES);
    const rows = check.whole(fields.rows, 'grid.rows', 1, MOST_TILES);
    const size = check.between(fields.tileSize ?? 1, 'grid.tileSize', 0.01, 100);
    const radius = meshRadius(fields.radius ?? 0.3, 'grid.radius');
    check.method(fields, 'grid', 'isSolid');

    const solid = new Uint8Array(columns * rows).map((_, tile) =>
      grid.isSolid(tile % columns, Math.floor(tile / columns)) ? 1 : 0,
    );
    const corners = rectangles(bandsOf(columns, size, radius), bandsOf(rows, size, radius), solid, columns);
    if (corners.length === 0)
      throw new KiteError('value', `the grid has no floor where a body of radius ${String(radius)} m fits`);
    super(heap, { sides: 4, corners, links: [], radius });
    this.#tileSize = size;
  }

  placeOf(column: number, row: number): Vec2 {
    return { x: check.number(column, 'column') * this.#tileSize, y: 0 - check.number(row, 'row') * this.#tileSize };
  }

  tileOf(place: Vec2): { column: number; row: number } {
    const { x, y } = check.vec2(place, 'place');
    return { column: x / this.#tileSize, row: 0 - y / this.#tileSize };
  }
}
