// A tile map as a navmesh of rectangles. It reaches almost to the walls, and each body keeps its own radius from its edge.
// A mesh shrunk by that radius would have square corners, on which followers overshoot narrow doors.
import * as check from './checks.js';
import { KiteError } from './errors.js';
import type { Heap } from './heap.js';
import type * as levels from './levels.js';
import { MeshGround, meshRadius, MOST_FACES, tooManyFaces } from './mesh_ground.js';
import type { Vec2 } from './values.js';

const MOST_TILES = 4096; // along a side
const INSET = 0.02; // m from the walls, since the sandbox takes no mesh baked for a radius of 0

// What is known of each tile.
const FLOOR = 1;
const OPEN_TO_LEFT = 2;

// A search shuns a narrow gap only where two rectangles meet across it, and they meet only one above another. So a gap
// that is entered from the side is shut here, if it is fewer tiles high than a body.
function openWideGaps(tiles: Uint8Array, columns: number, bodyTiles: number): void {
  const isFloor = (tile: number) => (tiles[tile] ?? 0) !== 0;
  for (let column = 1; column < columns; ++column) {
    let first = column;
    for (let tile = column; tile < tiles.length + columns; tile += columns) {
      if (isFloor(tile) && isFloor(tile - 1)) continue;
      if (tile - first >= bodyTiles * columns)
        for (; first < tile; first += columns) tiles[first] = FLOOR | OPEN_TO_LEFT;
      first = tile + columns;
    }
  }
}

/** The first column of each stretch that is floor in both rows, and the one after its last. */
function stretchesOf(upper: Uint8Array, lower: Uint8Array): Map<number, number> {
  const stretches = new Map<number, number>();
  let first = 0;
  upper.forEach((above, column) => {
    const both = above & (lower[column] ?? 0);
    if ((both & OPEN_TO_LEFT) === 0) first = column;
    if ((both & FLOOR) !== 0) stretches.set(first, column + 1);
  });
  return stretches;
}

/** A rectangle grows down the map for as long as its stretch stays the same. */
function rectangles(tiles: Uint8Array, columns: number, size: number): number[] {
  const corners: number[] = [];
  const growing = new Map<number, { end: number; top: number }>();
  const goOnFrom = (y: number, stretches: Map<number, number>) => {
    for (const [first, { end, top }] of growing) {
      if (stretches.get(first) === end) continue;
      const [left, right] = [first * size + INSET, end * size - INSET];
      corners.push(left, y, 0, right, y, 0, right, top, 0, left, top, 0);
      growing.delete(first);
    }
    if (corners.length > 12 * MOST_FACES) throw tooManyFaces();
    for (const [first, end] of stretches) if (!growing.has(first)) growing.set(first, { end, top: y });
  };
  const rowOf = (row: number) => tiles.subarray(row * columns, (row + 1) * columns);
  for (let row = 0; row * columns < tiles.length; ++row) {
    goOnFrom(-row * size - INSET, stretchesOf(rowOf(row), rowOf(row)));
    goOnFrom(-(row + 1) * size + INSET, stretchesOf(rowOf(row), rowOf(row + 1)));
  }
  return corners;
}

export class TileGround extends MeshGround implements levels.TileGround {
  readonly #tileSize: number;

  constructor(heap: Heap, grid: levels.TileGrid) {
    const fields = check.object(grid, 'grid');
    const columns = check.whole(fields.columns, 'grid.columns', 1, MOST_TILES);
    const rows = check.whole(fields.rows, 'grid.rows', 1, MOST_TILES);
    const size = check.between(fields.tileSize ?? 1, 'grid.tileSize', 0.1, 100);
    const bodyRadius = meshRadius(fields.bodyRadius ?? 0.3, 'grid.bodyRadius');
    check.method(fields, 'grid', 'isSolid');

    const tiles = new Uint8Array(columns * rows).map((_, tile) =>
      grid.isSolid(tile % columns, Math.floor(tile / columns)) ? 0 : FLOOR,
    );
    if (!tiles.includes(FLOOR)) throw new KiteError('value', 'the grid has no floor: isSolid is true of every tile');
    openWideGaps(tiles, columns, (2 * bodyRadius) / size);
    super(heap, { sides: 4, corners: rectangles(tiles, columns, size), links: [], radius: INSET }, bodyRadius);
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
