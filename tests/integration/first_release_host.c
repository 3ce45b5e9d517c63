/* A game that was built against release 0.1's header, and is run with today's library. It checks what that header
 * promises, and no exact motion. Guard bytes follow every struct that it passes: they must not be written, and what
 * they hold must make no difference. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../samples/kite-0.1.h"

#define EXPECT(truth) expect((truth), #truth, __LINE__)
#define OK(call) (EXPECT((call) == KITE_OK), EXPECT(guards_are_whole()))

enum { kGuardBytes = 256, kParty = 3 };
#define GUARDED(type)                 \
  struct {                            \
    type it;                          \
    unsigned char guard[kGuardBytes]; \
  }

static struct {
  GUARDED(kite_param_info) info;
  GUARDED(kite_ground) ground;
  GUARDED(kite_player_pose) pose;
  GUARDED(kite_body) body;
  GUARDED(kite_animation) animation;
  GUARDED(kite_explanation) why;
} passed;
static unsigned char guard[kGuardBytes];

typedef struct game {
  kite_world* world;
  kite_player_id player;
  kite_follower_id party[kParty];
  kite_state states[kParty]; /* as the events tell it */
  int warps, questions;
  double path_sum; /* of every position, to tell one run from another */
} game;

static const double kTick = 1.0 / 60; /* s */
static const double kWall = 1;        /* m: all above this y is solid */

static void expect(int truth, const char* claim, int line) {
  if (truth) return;
  fprintf(stderr, "line %d, with guard bytes of 0x%02X: expected %s\n", line, guard[0], claim);
  exit(1);
}

static int guards_are_whole(void) {
  const unsigned char* guards[] = {passed.info.guard, passed.ground.guard,    passed.pose.guard,
                                   passed.body.guard, passed.animation.guard, passed.why.guard};
  for (size_t i = 0; i < sizeof guards / sizeof *guards; ++i) {
    if (memcmp(guards[i], guard, sizeof guard) != 0) return 0;
  }
  return 1;
}

static double sweep(void* user, kite_vec2 from, kite_vec2 to, double radius, kite_vec2* normal) {
  ++((game*)user)->questions;
  if (to.y <= kWall - radius || to.y <= from.y) return 1;
  *normal = (kite_vec2){0, -1};
  return fmax(0, (kWall - radius - from.y) / (to.y - from.y));
}

static int32_t nearest(void* user, kite_vec2 point, double radius, double reach, kite_vec2* found) {
  ++((game*)user)->questions;
  *found = (kite_vec2){point.x, fmin(point.y, kWall - radius)};
  return point.y - found->y <= reach;
}

static int32_t route(void* user, kite_follower_id follower, kite_vec2 from, kite_vec2 to, double radius,
                     kite_vec2* corners, int32_t capacity, int32_t* count, double* length) {
  EXPECT(follower != 0 && capacity > 0);
  nearest(user, to, radius, 0, corners);
  *count = 1;
  *length = hypot(corners->x - from.x, corners->y - from.y);
  return KITE_ROUTE_FOUND;
}

#define ZERO_AND_SIZE(name) \
  (memset(&passed.name.it, 0, sizeof passed.name.it), passed.name.it.size = sizeof passed.name.it)

static void lay_out_structs(unsigned char filler) {
  memset(guard, filler, sizeof guard);
  memset(&passed, filler, sizeof passed);
  ZERO_AND_SIZE(info);
  ZERO_AND_SIZE(ground);
  ZERO_AND_SIZE(pose);
  ZERO_AND_SIZE(body);
  ZERO_AND_SIZE(animation);
  ZERO_AND_SIZE(why);
}

static void read_parameters(const kite_preset* defaults) {
  const kite_param_info* info = &passed.info.it;
  EXPECT(kite_param_count() > 0);
  for (int32_t index = 0; index < kite_param_count(); ++index) {
    double value = NAN;
    OK(kite_param_describe(index, &passed.info.it));
    OK(kite_preset_get(defaults, info->key, &value));
    EXPECT(info->size == sizeof *info && value == info->default_value);
    EXPECT(info->lowest <= info->slider_low && info->slider_low < info->slider_high);
    EXPECT(info->slider_high <= info->highest);
  }
}

static void start(game* self) {
  const char json[] = "{\"version\": 1, \"distance\": {\"min\": 2, \"max\": 6}, \"motion\": {\"max_speed\": 7}}";
  kite_preset* preset = NULL;
  OK(kite_preset_create(&preset));
  read_parameters(preset);
  OK(kite_preset_load_json(preset, json, sizeof json - 1, 0));
  OK(kite_world_create(&self->world));
  passed.ground.it = (kite_ground){sizeof(kite_ground), self, sweep, nearest, route};
  OK(kite_world_set_ground(self->world, &passed.ground.it));
  OK(kite_player_add(self->world, &passed.pose.it, &self->player));
  for (int seat = 0; seat < kParty; ++seat)
    OK(kite_follower_add(self->world, self->player, preset, &self->party[seat]));
  kite_preset_destroy(preset);
}

/* Events have no `size`, so this is what shows that their array has kept its stride. */
static void read_events(game* self) {
  const kite_event* events = NULL;
  size_t count = 0;
  OK(kite_world_events(self->world, &events, &count));
  for (size_t i = 0; i < count; ++i) {
    char text[128];
    int seat = 0;
    while (seat < kParty && self->party[seat] != events[i].follower) ++seat;
    EXPECT(seat < kParty);
    OK(kite_reason_text(&events[i].reason, text, sizeof text));
    if (events[i].type == KITE_EVENT_WARP) ++self->warps;
    if (events[i].type != KITE_EVENT_STATE) continue;
    EXPECT(events[i].from == self->states[seat]);
    self->states[seat] = events[i].to;
  }
}

static void read_follower(game* self, int seat) {
  const kite_body* body = &passed.body.it;
  const kite_animation* animation = &passed.animation.it;
  const kite_explanation* why = &passed.why.it;
  OK(kite_follower_get_body(self->world, self->party[seat], &passed.body.it));
  /* The game owns the last one's body, and does just as it is asked. */
  if (seat == kParty - 1) OK(kite_follower_set_body(self->world, self->party[seat], body));
  OK(kite_follower_get_animation(self->world, self->party[seat], &passed.animation.it));
  OK(kite_follower_explain(self->world, self->party[seat], &passed.why.it));
  EXPECT(body->size == sizeof *body && animation->size == sizeof *animation && why->size == sizeof *why);

  const double speed = hypot(body->velocity.x, body->velocity.y);
  EXPECT(body->position.y < kWall && speed <= 7.001 && fabs(body->facing) <= 360);
  EXPECT(fabs(animation->speed - speed) < 1e-3 && isfinite(animation->turn_rate));
  EXPECT(fabs(hypot(animation->forward_speed, animation->leftward_speed) - speed) < 1e-3);
  EXPECT(why->state == self->states[seat] && (why->side == KITE_SIDE_LEFT || why->side == KITE_SIDE_RIGHT));
  EXPECT(why->min_distance == 2 && why->max_distance >= 6);
  EXPECT(why->corner_count >= 0 && why->corner_count <= KITE_SHOWN_CORNERS);
  self->path_sum += body->position.x + body->position.y;
}

static void play(game* self, int ticks, double speed, uint32_t flags) {
  for (int tick = 0; tick < ticks; ++tick) {
    passed.pose.it.position.x += speed * kTick;
    passed.pose.it.flags = flags;
    OK(kite_player_set_pose(self->world, self->player, &passed.pose.it));
    OK(kite_world_step(self->world, kTick));
    read_events(self);
    for (int seat = 0; seat < kParty; ++seat) read_follower(self, seat);
  }
}

static void expect_party_near(game* self, kite_state state) {
  for (int seat = 0; seat < kParty; ++seat) {
    read_follower(self, seat);
    const kite_vec2 at = passed.body.it.position, player = passed.pose.it.position;
    EXPECT(hypot(at.x - player.x, at.y - player.y) <= passed.why.it.max_distance && self->states[seat] == state);
  }
}

static void save_and_restore(game* self) {
  size_t length = 0;
  OK(kite_world_save(self->world, NULL, 0, &length));
  void* bytes = malloc(length);
  OK(kite_world_save(self->world, bytes, length, &length));
  OK(kite_world_restore(self->world, bytes, length));
  free(bytes);
}

static double play_game(unsigned char filler) {
  game self = {0};
  lay_out_structs(filler);
  start(&self);
  play(&self, 480, 1.5, 0);
  expect_party_near(&self, KITE_STATE_FOLLOW);
  save_and_restore(&self);
  passed.pose.it.camera_facing = -30;
  play(&self, 240, 4, KITE_POSE_HAS_CAMERA);
  play(&self, 900, 0, KITE_POSE_HAS_CAMERA);
  expect_party_near(&self, KITE_STATE_IDLE);
  EXPECT(self.warps == 0 && self.questions > 0);

  passed.pose.it.position.x += 500;
  play(&self, 1, 0, KITE_POSE_HAS_CAMERA | KITE_POSE_TELEPORTED);
  play(&self, 900, 0, KITE_POSE_HAS_CAMERA);
  expect_party_near(&self, KITE_STATE_IDLE);
  EXPECT(self.warps == kParty);

  OK(kite_player_remove(self.world, self.player));
  EXPECT(kite_follower_get_body(self.world, self.party[0], &passed.body.it) == KITE_ERROR_STALE_ID);
  kite_world_destroy(self.world);
  return self.path_sum;
}

int main(void) {
  /* Read as numbers, these guards would be NaN, a value that is fine, and zero. */
  const double path_sum = play_game(0xFF);
  EXPECT(play_game(0x40) == path_sum);
  EXPECT(play_game(0x00) == path_sum);
  puts("A game built against 0.1 works.");
  return 0;
}
