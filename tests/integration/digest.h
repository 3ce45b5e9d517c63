/* A running FNV-1a hash of all that the library reports, field by field so that padding plays no part. */
#ifndef KITE_TESTS_DIGEST_H
#define KITE_TESTS_DIGEST_H

#include <kite/kite.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t digest = 0xCBF29CE484222325U;

static inline void require(kite_status status) {
  if (status == KITE_OK) return;
  fprintf(stderr, "the library refused a call: %s\n", kite_status_text(status));
  exit(2);
}

static inline void mix_bytes(const void* bytes, size_t length) {
  for (size_t i = 0; i < length; ++i) digest = (digest ^ ((const unsigned char*)bytes)[i]) * 0x100000001B3U;
}

static inline void mix(double value) { mix_bytes(&value, sizeof value); }

static inline void mix_vec(kite_vec2 v) {
  mix(v.x);
  mix(v.y);
}

static inline void mix_reason(kite_reason reason) {
  mix(reason.code);
  mix(reason.value);
  mix(reason.limit);
}

static inline void mix_explanation(const kite_explanation* why) {
  const double numbers[] = {why->state,         why->side,        why->avoiding,      why->fan_heading,
                            why->urgency,       why->slot_angle,  why->slot_distance, why->min_distance,
                            why->max_distance,  why->seen_facing, why->way,           why->corner_count,
                            why->reaction_delay};
  const kite_vec2 points[] = {why->slot,          why->other_slot,    why->fan_origin,
                              why->seen_position, why->seen_velocity, why->wanted_velocity};
  mix_bytes(numbers, sizeof numbers);
  mix_bytes(points, sizeof points);
  mix_reason(why->reason);
  for (int i = 0; i < why->corner_count; ++i) mix_vec(why->corners[i]);
  for (int i = 0; i < KITE_SHOWN_SPOTS; ++i) {
    mix_vec(why->spots[i].position);
    mix(why->spots[i].verdict);
  }
}

static inline kite_body mix_follower(const kite_world* world, kite_follower_id follower) {
  kite_body body = {.size = sizeof body};
  kite_animation animation = {.size = sizeof animation};
  kite_explanation why = {.size = sizeof why};
  require(kite_follower_get_body(world, follower, &body));
  require(kite_follower_get_animation(world, follower, &animation));
  require(kite_follower_explain(world, follower, &why));
  const double numbers[] = {body.facing,         animation.gait,          animation.speed,
                            animation.turn_rate, animation.forward_speed, animation.leftward_speed};
  mix_vec(body.position);
  mix_vec(body.velocity);
  mix_bytes(numbers, sizeof numbers);
  mix_explanation(&why);
  return body;
}

static inline void mix_events(const kite_world* world) {
  const kite_event* events = NULL;
  size_t count = 0;
  require(kite_world_events(world, &events, &count));
  for (size_t i = 0; i < count; ++i) {
    const double numbers[] = {(double)events[i].follower, events[i].type, events[i].from, events[i].to};
    mix_bytes(numbers, sizeof numbers);
    mix_reason(events[i].reason);
  }
}

/* Saves the world, hashes the bytes, and restores it from them. */
static inline void mix_save(kite_world* world) {
  static char bytes[1 << 20];
  size_t length = 0;
  require(kite_world_save(world, bytes, sizeof bytes, &length));
  mix_bytes(bytes, length);
  require(kite_world_restore(world, bytes, length));
}

#endif
