// Checks a game's values, and writes them as the structs of kite.h. A value is read whole before any of it is written,
// since a getter may call Kite.
import { OrderKind } from '../generated/names.js';
import * as C from '../generated/native.js';
import * as check from './checks.js';
import type { Heap } from './heap.js';
import type { Motion, Person, Place, Vec2 } from './values.js';

const ZERO: Vec2 = { x: 0, y: 0 };
const STILL: Required<Motion> = { velocity: ZERO, climbRate: 0, turnRate: 0 };

const optionalVec2 = (value: unknown, name: string) => (value === undefined ? undefined : check.vec2(value, name));
const flag = (value: unknown, bit: number) => (value === undefined ? 0 : bit);

function readMotion(given: unknown, name: string): Required<Motion> {
  const { velocity = ZERO, climbRate = 0, turnRate = 0 } = check.object(given, name);
  return {
    velocity: check.vec2(velocity, `${name}.velocity`),
    climbRate: check.number(climbRate, name, '.climbRate'),
    turnRate: check.number(turnRate, name, '.turnRate'),
  };
}

function setMotion(heap: Heap, at: number, motion: Required<Motion>): void {
  heap.setVec2(at + C.kite_motion.velocity, motion.velocity);
  heap.setDouble(at + C.kite_motion.climb_rate, motion.climbRate);
  heap.setDouble(at + C.kite_motion.turn_rate, motion.turnRate);
}

export function writeMotion(heap: Heap, given: unknown): number {
  setMotion(heap, heap.input, readMotion(given, 'motion'));
  return heap.input;
}

export function writePose(heap: Heap, given: unknown): number {
  const pose = check.object(given, 'pose');
  const place = check.place(pose, 'pose');
  const facing = check.number(pose.facing, 'pose.facing');
  const teleported = pose.teleported !== undefined && check.boolean(pose.teleported, 'pose.teleported');
  const camera = pose.camera === undefined ? undefined : check.object(pose.camera, 'pose.camera');
  const cameraFacing = camera ? check.number(camera.facing, 'pose.camera.facing') : 0;
  const cameraPosition = optionalVec2(camera?.position, 'pose.camera.position');
  const velocity = optionalVec2(pose.velocity, 'pose.velocity');
  const radius = pose.radius === undefined ? undefined : check.between(pose.radius, 'pose.radius', 0.01, 3);
  const ground = pose.ground === undefined ? STILL : readMotion(pose.ground, 'pose.ground');
  const attention = optionalVec2(pose.attention, 'pose.attention');
  const flags =
    (teleported ? C.KITE_POSE_TELEPORTED : 0) |
    flag(camera, C.KITE_POSE_HAS_CAMERA) |
    flag(cameraPosition, C.KITE_POSE_HAS_CAMERA_POSITION) |
    flag(velocity, C.KITE_POSE_HAS_VELOCITY) |
    flag(radius, C.KITE_POSE_HAS_RADIUS) |
    flag(attention, C.KITE_POSE_HAS_ATTENTION);

  const at = heap.input;
  heap.setInt(at + C.kite_player_pose.size, C.kite_player_pose.sizeof);
  heap.setInt(at + C.kite_player_pose.flags, flags);
  heap.setVec2(at + C.kite_player_pose.position, place);
  heap.setDouble(at + C.kite_player_pose.height, place.height);
  heap.setDouble(at + C.kite_player_pose.facing, facing);
  heap.setDouble(at + C.kite_player_pose.camera_facing, cameraFacing);
  heap.setVec2(at + C.kite_player_pose.camera_position, cameraPosition ?? ZERO);
  heap.setVec2(at + C.kite_player_pose.velocity, velocity ?? ZERO);
  heap.setDouble(at + C.kite_player_pose.radius, radius ?? 0);
  setMotion(heap, at + C.kite_player_pose.ground, ground);
  heap.setVec2(at + C.kite_player_pose.attention, attention ?? ZERO);
  return at;
}

export function writeBody(heap: Heap, given: unknown): number {
  const body = check.object(given, 'body');
  const place = check.place(body, 'body');
  const facing = check.number(body.facing, 'body.facing');
  const velocity = optionalVec2(body.velocity, 'body.velocity');

  const at = heap.input;
  heap.setInt(at + C.kite_body.size, C.kite_body.sizeof);
  heap.setVec2(at + C.kite_body.position, place);
  heap.setDouble(at + C.kite_body.height, place.height);
  heap.setDouble(at + C.kite_body.facing, facing);
  heap.setVec2(at + C.kite_body.velocity, velocity ?? ZERO);
  return at;
}

export function writeOrder(heap: Heap, given: unknown): number {
  const order = check.object(given, 'order');
  const kind = check.choice(order.kind, 'order.kind', OrderKind);
  const place = order.to === undefined && kind !== C.KITE_ORDER_LEAD ? undefined : check.place(order.to, 'order.to');
  const facing = order.facing === undefined ? undefined : check.number(order.facing, 'order.facing');
  const via = order.via === undefined ? [] : check.list(order.via, 'order.via', C.KITE_MAX_VIA, check.place);

  const at = heap.input;
  heap.setInt(at + C.kite_order.size, C.kite_order.sizeof);
  heap.setInt(at + C.kite_order.kind, kind);
  heap.setInt(at + C.kite_order.flags, flag(place, C.KITE_ORDER_HAS_PLACE) | flag(facing, C.KITE_ORDER_HAS_FACING));
  heap.setPlace(at + C.kite_order.place, place ?? { ...ZERO, height: 0 });
  heap.setDouble(at + C.kite_order.facing, facing ?? 0);
  heap.setInt(at + C.kite_order.via_count, via.length);
  heap.setInt(at + C.kite_order.via, at + C.kite_order.sizeof);
  setPlaces(heap, at + C.kite_order.sizeof, via);
  return at;
}

export function setPlaces(heap: Heap, at: number, places: readonly Place[]): void {
  places.forEach((place, index) => {
    heap.setPlace(at + index * C.kite_place.sizeof, place);
  });
}

export function readPerson(given: unknown, name: string): Required<Person> {
  const { x, y, height } = check.place(given, name);
  const { radius, velocity = ZERO } = check.object(given, name);
  return {
    x,
    y,
    height,
    radius: check.notNegative(radius, `${name}.radius`),
    velocity: check.vec2(velocity, `${name}.velocity`),
  };
}

export function setPeople(heap: Heap, first: number, people: readonly Required<Person>[]): void {
  people.forEach((person, index) => {
    const at = first + index * C.kite_person.sizeof;
    heap.setPlace(at + C.kite_person.place, person);
    heap.setVec2(at + C.kite_person.velocity, person.velocity);
    heap.setDouble(at + C.kite_person.radius, person.radius);
  });
}
