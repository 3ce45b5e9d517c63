// What a game calls. Whatever fails throws a KiteError and changes nothing. The garbage collector frees everything.
import type { ErrorCode, Gait, Side, State } from '../generated/names.js';
import type {
  Ground,
  MeshGround,
  NavMeshGround,
  NavMeshOptions,
  RecastNavMesh,
  Terrain,
  TileGrid,
  TileGround,
} from './levels.js';
import type {
  Animation,
  Body,
  BodyInput,
  Bytes,
  Explanation,
  FileBytes,
  Link,
  Motion,
  Order,
  Parameter,
  ParameterValue,
  Person,
  PlaceInput,
  Pose,
  Reason,
} from './values.js';

export interface KiteError extends Error {
  readonly name: 'KiteError';
  /** A status of kite.h, or 'busy' for a call from inside a ground's answer, or 'ground' if that answer failed. */
  readonly code: ErrorCode | 'busy' | 'ground';
  /** What a ground's answer threw. */
  readonly cause?: unknown;
}

export interface Kite {
  /** As "major.minor.patch". */
  readonly version: string;
  readonly parameters: readonly Parameter[];
  /** For `instanceof`. */
  readonly KiteError: abstract new (...args: never[]) => KiteError;
  /** Plays a short scene, and returns 0 if its bits are the sandbox's. */
  selfCheck(): number;
  /** The defaults, and over them an exported preset if one is given. */
  createPreset(json?: PresetSource): Preset;
  createWorld(): World;
  createTileGround(grid: TileGrid): TileGround;
  /** Copies a NavMesh of `recast-navigation`, with its storeys and off-mesh connections. */
  createNavMeshGround(navMesh: RecastNavMesh, options?: NavMeshOptions): NavMeshGround;
}

/** A preset file's text, its bytes, or what JSON.parse made of it. */
export type PresetSource = string | Bytes | object;

/** A value for every parameter. Followers copy it. */
export interface Preset {
  /** Of the last load, such as an unknown key. */
  readonly warnings: readonly string[];
  /** Values that it does not name stay. With `overParent`, this holds the parent that it names in "extends". */
  load(json: PresetSource, options?: { overParent?: boolean }): this;
  get(key: string): ParameterValue;
  /** Checks the value's own range only, so that Min and Max can be set in either order. */
  set(key: string, value: ParameterValue): this;
  /** Checks the values against each other. Giving it to a follower does this too. */
  check(): void;
  /** A lone follower's slot at an urgency from 0 to 1. The angle is from the player's rear axis. */
  slotAt(urgency: number): { angle: number; distance: number };
}

export interface World {
  addPlayer(pose: Pose): Player;
  /** Moves every follower on, after the players' poses were set. More than 1 s counts as 1 s. */
  step(seconds: number): void;
  /** What happened in the last step. Ask before changing the world. */
  events(): KiteEvent[];
  /** Null gives open ground. Call it again when the level changes. It is not saved. */
  setGround(ground: MeshGround | Ground | null): void;
  /** As setGround, for your own answers about a level with heights. The later call replaces the earlier. */
  setTerrain(terrain: MeshGround | Terrain | null): void;
  /** Where everyone is at the end of the coming step. It holds until the next call, and is not saved. */
  setPeople(people: readonly Person[]): void;
  /** Places that a restless follower may potter to. They are not saved. */
  setPointsOfInterest(points: readonly PlaceInput[]): void;
  save(): FileBytes;
  /** Set the ground first. Players and followers that were in the save work again. */
  restore(bytes: Bytes): void;
  /** These two find what an `id` names, as after restoring into a new world. Using a stale one throws. */
  player(id: string): Player;
  follower(id: string): Follower;
}

export interface Player {
  readonly id: string;
  /** Where the player is at the end of the coming step. */
  setPose(pose: Pose): void;
  /** It starts Idle in its rest slot. A player may have 16. */
  addFollower(preset?: Preset): Follower;
  /** Starts a rolling history of the party, from 1 to 600 seconds long; 0 ends it. */
  keepHistory(seconds: number): void;
  /** The history as the bytes of a .kitecap file, which the sandbox opens. */
  capture(): FileBytes;
  /** Removes the player's followers too. */
  remove(): void;
}

export interface Follower {
  readonly id: string;
  /** Where the last step took it. Pass the last result back in to make no garbage. */
  body(into?: Body): Body;
  /** For a game that owns the body: what came of the velocity that it was given. */
  setBody(body: BodyInput): void;
  animation(): Animation;
  explain(): Explanation;
  /** Where it will be at each of these times, from 0 to 1.5 s ahead, if the player carries on. */
  predict(seconds: readonly number[]): Body[];
  setPreset(preset: Preset): void;
  blendPreset(preset: Preset, seconds: number): void;
  /** It replaces the last order, from the next step on. */
  order(order: Order): void;
  /** After a 'link' event, the crossing to play out before returnBody. Otherwise null. */
  link(): Link | null;
  /** For a cutscene: until returnBody, Kite asks nothing of the body. */
  takeBody(): void;
  /** Without a body, it stands at the link's end, or where it was last reported. */
  returnBody(body?: BodyInput): void;
  /** For a follower that is not on its player's platform. Null means that they share their ground. */
  setGroundMotion(motion: Motion | null): void;
  /** Hands it to another player of the same world, with its body, preset and order. */
  setPlayer(player: Player): void;
  remove(): void;
}

/** Later versions may add types. */
export type KiteEvent = { follower: Follower; reason: Reason } & (
  | { type: 'state'; from: State; to: State }
  | { type: 'side'; from: Side; to: Side }
  | { type: 'start' | 'stop' | 'gait'; from: Gait; to: Gait }
  | { type: 'turn'; to: Side }
  | { type: 'warp' | 'contact' | 'link' | 'arrived' | 'beckon' | 'noRoute' | 'stopping' | 'blocked' }
);
