// Reads the structs of kite.h as plain data.
import { EventType, Gait, OrderKind, ReasonCode, Side, SpotVerdict, type State, Way } from '../generated/names.js';
import * as C from '../generated/native.js';
import type { Follower, KiteEvent } from './api.js';
import type { Heap } from './heap.js';
import type { Animation, Body, Explanation, Link, Reason } from './values.js';

const REASON_BYTES = 128;

/** The names are made from the header that the library was built with, so none is missing. */
export const nameOf = <Name>(names: Readonly<Record<number, Name>>, value: number) => names[value] as Name;

export function readArray<Item>(at: number, count: number, stride: number, read: (at: number) => Item): Item[] {
  const items: Item[] = [];
  while (items.length < count) items.push(read(at + items.length * stride));
  return items;
}

const stateOf = (heap: Heap, state: number) => heap.text(heap.c._kite_state_name(state)) as State;

function readReason(heap: Heap, at: number): Reason {
  heap.check('reason', heap.c._kite_reason_text(at, heap.input, REASON_BYTES));
  return {
    code: nameOf(ReasonCode, heap.int(at + C.kite_reason.code)),
    value: heap.double(at + C.kite_reason.value),
    limit: heap.double(at + C.kite_reason.limit),
    text: heap.text(heap.input),
  };
}

export function readEvent(heap: Heap, at: number, followerOf: (id: bigint) => Follower): KiteEvent {
  const type = nameOf(EventType, heap.int(at + C.kite_event.type));
  const from = heap.int(at + C.kite_event.from);
  const to = heap.int(at + C.kite_event.to);
  const follower = followerOf(heap.id(at + C.kite_event.follower));
  const reason = readReason(heap, at + C.kite_event.reason);
  switch (type) {
    case 'state':
      return { type, follower, reason, from: stateOf(heap, from), to: stateOf(heap, to) };
    case 'side':
      return { type, follower, reason, from: nameOf(Side, from), to: nameOf(Side, to) };
    case 'start':
    case 'stop':
    case 'gait':
      return { type, follower, reason, from: nameOf(Gait, from), to: nameOf(Gait, to) };
    case 'turn':
      return { type, follower, reason, to: nameOf(Side, to) };
    default:
      return { type, follower, reason };
  }
}

export function readBody(heap: Heap, at: number, into?: Body): Body {
  const x = heap.double(at + C.kite_body.position + C.kite_vec2.x);
  const y = heap.double(at + C.kite_body.position + C.kite_vec2.y);
  const height = heap.double(at + C.kite_body.height);
  const facing = heap.double(at + C.kite_body.facing);
  const velocityX = heap.double(at + C.kite_body.velocity + C.kite_vec2.x);
  const velocityY = heap.double(at + C.kite_body.velocity + C.kite_vec2.y);
  if (into === undefined) return { x, y, height, facing, velocity: { x: velocityX, y: velocityY } };
  // Only now, since a setter may call Kite.
  into.x = x;
  into.y = y;
  into.height = height;
  into.facing = facing;
  into.velocity.x = velocityX;
  into.velocity.y = velocityY;
  return into;
}

export function readPrediction(heap: Heap, at: number): Body {
  return {
    ...heap.place(at + C.kite_prediction.place),
    facing: heap.double(at + C.kite_prediction.facing),
    velocity: heap.vec2(at + C.kite_prediction.velocity),
  };
}

export function readLink(heap: Heap, at: number): Link | null {
  const id = Number(heap.id(at + C.kite_link.id));
  return id === 0 ? null : { id, from: heap.place(at + C.kite_link.from), to: heap.place(at + C.kite_link.to) };
}

export function readAnimation(heap: Heap, at: number): Animation {
  const stopDistance = heap.double(at + C.kite_animation.stop_distance);
  return {
    gait: nameOf(Gait, heap.int(at + C.kite_animation.gait)),
    speed: heap.double(at + C.kite_animation.speed),
    forwardSpeed: heap.double(at + C.kite_animation.forward_speed),
    leftwardSpeed: heap.double(at + C.kite_animation.leftward_speed),
    turnRate: heap.double(at + C.kite_animation.turn_rate),
    gaze: heap.double(at + C.kite_animation.gaze),
    stopDistance: stopDistance < 0 ? null : stopDistance,
  };
}

export function readExplanation(heap: Heap, at: number): Explanation {
  const points = (first: number, count: number) =>
    readArray(at + first, heap.int(at + count), C.kite_vec2.sizeof, (point) => heap.vec2(point));
  const spots = readArray(at + C.kite_explanation.spots, C.KITE_SHOWN_SPOTS, C.kite_spot.sizeof, (spot) => ({
    ...heap.vec2(spot + C.kite_spot.position),
    verdict: nameOf(SpotVerdict, heap.int(spot + C.kite_spot.verdict)),
  }));
  const order = nameOf(OrderKind, heap.int(at + C.kite_explanation.order));
  return {
    state: stateOf(heap, heap.int(at + C.kite_explanation.state)),
    reason: readReason(heap, at + C.kite_explanation.reason),
    side: nameOf(Side, heap.int(at + C.kite_explanation.side)),
    avoiding: heap.int(at + C.kite_explanation.avoiding) !== 0,
    slot: heap.vec2(at + C.kite_explanation.slot),
    otherSlot: heap.vec2(at + C.kite_explanation.other_slot),
    fanOrigin: heap.vec2(at + C.kite_explanation.fan_origin),
    fanHeading: heap.double(at + C.kite_explanation.fan_heading),
    urgency: heap.double(at + C.kite_explanation.urgency),
    slotAngle: heap.double(at + C.kite_explanation.slot_angle),
    slotDistance: heap.double(at + C.kite_explanation.slot_distance),
    minDistance: heap.double(at + C.kite_explanation.min_distance),
    maxDistance: heap.double(at + C.kite_explanation.max_distance),
    reactionDelay: heap.double(at + C.kite_explanation.reaction_delay),
    seenPosition: heap.vec2(at + C.kite_explanation.seen_position),
    seenVelocity: heap.vec2(at + C.kite_explanation.seen_velocity),
    seenFacing: heap.double(at + C.kite_explanation.seen_facing),
    wantedVelocity: heap.vec2(at + C.kite_explanation.wanted_velocity),
    way: nameOf(Way, heap.int(at + C.kite_explanation.way)),
    corners: points(C.kite_explanation.corners, C.kite_explanation.corner_count),
    spots: spots.filter(({ verdict }) => verdict !== 'unused'),
    order,
    goal: order === 'follow' ? null : heap.place(at + C.kite_explanation.goal),
    bends: points(C.kite_explanation.bends, C.kite_explanation.bend_count),
  };
}
