/* Leads parties through small_level.h, and prints a hash of all that the library reports, for comparing one build with
 * another. It fails if a body enters a wall, or if the scenes never drew one of the level's kinds of answer. */
#include <inttypes.h>

#include "digest.h"
#include "small_level.h"

/* The player goes straight to `to`, through any wall, and then stands. */
typedef struct leg {
  kite_vec2 to;
  double speed; /* m/s; 0 teleports */
  double rest;  /* s */
} leg;

enum { kLegs = 4 };
typedef struct scene {
  const char* name;
  kite_vec2 start;
  leg legs[kLegs];
} scene;

static const scene kScenes[] = {
    {"door", {0, 2}, {{{4.5, 0}, 1.5, 0}, {{6.5, 0}, 1.5, 4}, {{10, 0}, 1.5, 1}, {{1, 0}, 4, 4}}},
    {"passage", {9, 0}, {{{18.35, 0}, 3, 3}, {{15, 0}, 1.5, 0}, {{18.35, 0}, 5, 0}, {{25, 6.6}, 5, 4}}},
    {"pillar", {0, 3}, {{{-5.6, 3.4}, 4, 0}, {{-5.6, 6.6}, 4, 0}, {{-2.4, 6.6}, 4, 0}, {{-2.6, 5}, 1, 4}}},
    {"along a wall", {5.3, 7}, {{{5.3, -6}, 2, 3}, {{5.3, -9}, 5, 0}, {{6.7, -9}, 5, 0}, {{6.7, -3}, 5, 4}}},
    {"over a wall", {1, 5}, {{{9, 5}, 3, 7}, {{15, 3}, 3, 0}, {{15, -3}, 3, 6}, {{5.2, -4}, 0, 4}}},
    {"into the pen", {-8, 1}, {{{-9, -6}, 2, 8}, {{-3, -8}, 4, 3}, {{-9, -6}, 0, 3}, {{15, 0}, 0, 3}}}};

typedef struct party {
  int size;
  double hz;
  double radius; /* m */
} party;

static const party kParties[] = {{1, 60, 0.3}, {4, 60, 0.3}, {3, 30, 0.4}};

typedef struct game {
  party party;
  kite_world* world;
  kite_player_id player;
  kite_follower_id followers[KITE_MAX_FOLLOWERS];
  kite_player_pose pose;
} game;

static int bodies, bodies_in_walls;

static void step(game* self) {
  require(kite_player_set_pose(self->world, self->player, &self->pose));
  require(kite_world_step(self->world, 1 / self->party.hz));
  self->pose.flags = 0;
  mix_events(self->world);
  for (int seat = 0; seat < self->party.size; ++seat) {
    kite_vec2 unused;
    const kite_body body = mix_follower(self->world, self->followers[seat]);
    ++bodies;
    if (clearance(body.position, &unused) < self->party.radius - 0.01) ++bodies_in_walls;
  }
}

/* Within 5 degrees of atan2, whose last bits differ from one platform to the next. */
static double rough_degrees(kite_vec2 way) {
  const double from_x = 90 * fabs(way.y) / (fabs(way.x) + fabs(way.y));
  return (way.x < 0 ? 180 - from_x : from_x) * (way.y < 0 ? -1 : 1);
}

static void play_leg(game* self, const leg* it) {
  const kite_vec2 from = self->pose.position, way = minus(it->to, from);
  const int ticks = it->speed > 0 ? (int)(distance(from, it->to) / it->speed * self->party.hz) : 1;
  self->pose.facing = rough_degrees(way);
  self->pose.flags = it->speed > 0 ? 0 : KITE_POSE_TELEPORTED;
  for (int tick = 1; tick <= ticks; ++tick) {
    self->pose.position = along(from, way, (double)tick / ticks);
    step(self);
  }
  mix_save(self->world);
  for (int tick = 0; tick < it->rest * self->party.hz; ++tick) step(self);
}

static void play(const scene* it, party who, const kite_ground* ground) {
  game self = {.party = who, .pose = {.size = sizeof self.pose, .position = it->start}};
  kite_preset* preset = NULL;
  require(kite_preset_create(&preset));
  require(kite_preset_set(preset, "distance.body_radius", who.radius));
  require(kite_world_create(&self.world));
  require(kite_world_set_ground(self.world, ground));
  require(kite_player_add(self.world, &self.pose, &self.player));
  for (int seat = 0; seat < who.size; ++seat)
    require(kite_follower_add(self.world, self.player, preset, &self.followers[seat]));
  for (int i = 0; i < kLegs; ++i) play_leg(&self, &it->legs[i]);
  kite_preset_destroy(preset);
  kite_world_destroy(self.world);
  printf("%s, %d at %.0f Hz: %016" PRIx64 "\n", it->name, who.size, who.hz, digest);
}

int main(void) {
  answers given = {0};
  const kite_ground ground = {sizeof ground, &given, answer_sweep, answer_nearest, answer_route};
  for (size_t i = 0; i < sizeof kScenes / sizeof *kScenes; ++i) {
    for (size_t j = 0; j < sizeof kParties / sizeof *kParties; ++j) play(&kScenes[i], kParties[j], &ground);
  }
  const int found = given.routes[KITE_ROUTE_FOUND], none = given.routes[KITE_ROUTE_NONE];
  printf("%d sweeps blocked, %d points moved, %d routes found and %d not\n", given.blocked, given.moved, found, none);
  printf("%d of %d follower-ticks among walls are inside one\n", bodies_in_walls, bodies);
  return bodies_in_walls > 0 || given.blocked == 0 || given.moved == 0 || found == 0 || none == 0;
}
