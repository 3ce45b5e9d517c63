// The plain data that goes in and out. Units are metres, seconds and degrees. x is to the right and y is up on the ground
// plane, and a facing of 0 is along +x and grows counter-clockwise. A height is that of a body's feet.
import type { Gait, OrderKind, ParameterKind, ReasonCode, Side, SpotVerdict, State, Way } from '../generated/names.js';

export interface Vec2 {
  x: number;
  y: number;
}

export interface Place extends Vec2 {
  height: number;
}

/** A place whose height is 0 unless it is given. */
export interface PlaceInput extends Vec2 {
  height?: number;
}

/** How the ground under a body is moving, as on a ship, a cart or a lift. What is left out is 0. */
export interface Motion {
  /** Of the spot that the body stands on. */
  velocity?: Vec2;
  climbRate?: number;
  /** Degrees a second, counter-clockwise. */
  turnRate?: number;
}

export interface Pose extends PlaceInput {
  facing: number;
  /** The game moved the player here: followers recover instead of chasing. */
  teleported?: boolean;
  /** A follower that warps reappears behind it. With a position, one with `camera.avoid` keeps out of its shot. */
  camera?: { facing: number; position?: Vec2 };
  /** Over the ground that they stand on. Without it, it is worked out from the poses. */
  velocity?: Vec2;
  /** From 0.01 to 3, in place of every preset's `distance.player_radius`, as for a rider. */
  radius?: number;
  /** The party rests and follows as seen from this ground. */
  ground?: Motion;
  /** A vendor, a chest or a target: followers keep off the player's line to it. */
  attention?: Vec2;
}

export interface Body extends Place {
  facing: number;
  /** Over the ground that it stands on. */
  velocity: Vec2;
}

export interface BodyInput extends PlaceInput {
  facing: number;
  velocity?: Vec2;
}

/** Someone who is neither a player nor a follower, and whom followers give way to. */
export interface Person extends PlaceInput {
  radius: number;
  velocity?: Vec2;
}

/** Without `to`, it waits where it stops. Without `facing`, it watches the player once it is there. */
export type Order =
  | { kind: 'follow' }
  | { kind: 'wait'; to?: PlaceInput; facing?: number }
  | { kind: 'lead'; to: PlaceInput; via?: readonly PlaceInput[]; facing?: number };

/** A ladder, jump or other crossing that the game plays out. */
export interface Link {
  /** As the terrain's route gave it. */
  id: number;
  from: Place;
  to: Place;
}

export interface Animation {
  gait: Gait;
  speed: number;
  /** With `leftwardSpeed`, the velocity in the body's own frame, for a blend space. */
  forwardSpeed: number;
  leftwardSpeed: number;
  /** Degrees a second, positive to its left. */
  turnRate: number;
  /** The way that its head points, measured like a facing. */
  gaze: number;
  /** Metres to where it will stand: 0 if it does, and null if it has no stop in view. */
  stopDistance: number | null;
}

/** kite.h says what `value` and `limit` are for each code. */
export interface Reason {
  code: ReasonCode;
  value: number;
  limit: number;
  /** Such as "gap 5.2 m passed Max 5.0 m". */
  text: string;
}

/** What a follower is doing and why, as the last step worked it out. kite.h describes each field. */
export interface Explanation {
  state: State;
  reason: Reason;
  side: Side;
  avoiding: boolean;
  slot: Vec2;
  otherSlot: Vec2;
  fanOrigin: Vec2;
  fanHeading: number;
  urgency: number;
  slotAngle: number;
  slotDistance: number;
  minDistance: number;
  maxDistance: number;
  reactionDelay: number;
  seenPosition: Vec2;
  seenVelocity: Vec2;
  seenFacing: number;
  wantedVelocity: Vec2;
  way: Way;
  corners: Vec2[];
  spots: (Vec2 & { verdict: SpotVerdict })[];
  order: OrderKind;
  /** Null while the order is to follow. */
  goal: Place | null;
  bends: Vec2[];
}

/** A number, the name of a choice, or a switch. */
export type ParameterValue = number | string | boolean;

export interface Parameter {
  /** Such as "timing.reaction_delay". */
  readonly key: string;
  readonly kind: ParameterKind;
  readonly label: string;
  readonly unit: string;
  readonly help: string;
  readonly choices: readonly string[];
  readonly defaultValue: ParameterValue;
  /** Anything outside these two is refused. */
  readonly lowest: number;
  readonly highest: number;
  /** The range that is usually useful. */
  readonly sliderLow: number;
  readonly sliderHigh: number;
}

export type Bytes = ArrayBuffer | ArrayBufferView;

/** A Uint8Array that a Blob takes, spelled so that TypeScript before 5.7 reads it too. */
export type FileBytes = ReturnType<Uint8Array['slice']>;
