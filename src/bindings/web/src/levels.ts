// What Kite knows of a level: a ready-made ground, or the game's own answers to three questions.
import type { Follower } from './api.js';
import type { Place, PlaceInput, Vec2 } from './values.js';

/**
 * A copy of a level, which any number of worlds may share. Make another when the level changes. A game may ask it too,
 * about a body of the navmesh's radius or the grid's `bodyRadius`.
 */
export interface MeshGround {
  /** Metres from its edges to the walls: the sandbox's `--mesh-radius`. */
  readonly radius: number;
  /** The text of an OBJ file that the sandbox opens as a level. */
  obj(): string;
  /** The nearest place within `reach` (1 m by default) where a body fits, on the floor nearest its height. */
  nearest(place: PlaceInput, reach?: number): Place | null;
  /** Walks a body in a straight line along its floor, until a wall stops it. */
  sweep(from: PlaceInput, to: Vec2): Place & { share: number; normal: Vec2 };
  /** The corners after `from`. With no way there, they lead as near as they can. */
  route(from: PlaceInput, to: PlaceInput): { found: boolean; corners: (Place & { link: number })[]; length: number };
}

/** Rows run down the screen, so tile (column, row) spans x from column to column + 1, and y from -row to -row - 1. */
export interface TileGrid {
  columns: number;
  rows: number;
  /** Asked once for each tile. All that is outside the grid is solid. */
  isSolid(column: number, row: number): boolean;
  /** Metres across a tile; 1 by default. */
  tileSize?: number;
  /** Of the largest follower; 0.3 m by default. Routes shun gaps that are too narrow for it. */
  bodyRadius?: number;
}

export interface TileGround extends MeshGround {
  /** From tiles to metres. The middle of the top left tile is (0.5, 0.5). */
  placeOf(column: number, row: number): Vec2;
  tileOf(place: Vec2): { column: number; row: number };
}

export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

export interface NavMeshOptions {
  /** Metres that the mesh keeps from walls. By default, the agent radius that it was baked for. */
  radius?: number;
  /** 1 by default. */
  unitsPerMetre?: number;
  /** As a QueryFilter's: a polygon needs one of the first flags, and none of the second. */
  includeFlags?: number;
  excludeFlags?: number;
}

/** The mesh's y is up. Kite's x is its x, and Kite's y is its -z. */
export interface NavMeshGround extends MeshGround {
  placeOf(position: Vec3): Place;
  positionOf(place: PlaceInput): Vec3;
  /** The off-mesh connection that a link's id stands for. */
  connection(link: number): { polyRef: number; userId: number; area: number; flags: number };
}

/** What is read of a NavMesh from `recast-navigation`, so that Kite need not depend on that. */
export interface RecastNavMesh {
  getMaxTiles(): number;
  getTile(index: number): RecastTile;
  getPolyRefBase(tile: RecastTile): number;
}

export interface RecastTile {
  header(): { polyCount(): number; offMeshBase(): number; walkableRadius(): number } | null;
  polys(index: number): {
    firstLink(): number;
    verts(index: number): number;
    vertCount(): number;
    flags(): number;
    areaAndType(): number;
  };
  verts(index: number): number;
  detailMeshes(index: number): { vertBase(): number; triBase(): number; vertCount(): number; triCount(): number };
  detailVerts(index: number): number;
  detailTris(index: number): number;
  offMeshCons(index: number): { flags(): number; userId(): number };
}

/** With 'none', the corners lead to the nearest point that can be reached. After 'pending', the follower asks again. */
export type RouteAnswer<Corner> =
  { status: 'pending' } | { status: 'found' | 'none'; corners: readonly Corner[]; length: number };

/**
 * The game's own answers, about a body that is a disc. They may ask a MeshGround, but not a world. If one throws or returns something else,
 * followers are blocked for the rest of that call, which then throws a KiteError with the code 'ground'.
 */
export interface Ground {
  /** The share, from 0 to 1, of the straight way that the disc can travel, and the normal of what stops it. */
  sweep(from: Vec2, to: Vec2, radius: number): { share: number; normal?: Vec2 };
  /** The nearest place within `reach` where the disc fits, which may be `point` itself. */
  nearest(point: Vec2, radius: number, reach: number): Vec2 | null;
  /** A way round: its corners after `from`, and its whole length. */
  route(from: Vec2, to: Vec2, radius: number, follower: Follower): RouteAnswer<Vec2>;
}

/** As Ground, with heights. A place that Kite gives may be a little off its floor: take the nearest. */
export interface Terrain {
  /** How far a navmesh's edges already are from the walls. */
  bakedRadius?: number;
  /** `height` is that of the floor where the disc ends. */
  sweep(from: Place, to: Vec2, radius: number): { share: number; height: number; normal?: Vec2 };
  nearest(point: Place, radius: number, reach: number): Place | null;
  /** `link` is your own id, a whole number above 0, for the ladder or jump from the corner before. */
  route(from: Place, to: Place, radius: number, follower: Follower): RouteAnswer<Place & { link?: number }>;
}
