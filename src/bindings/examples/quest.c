/* A small quest in a level with storeys: a guide leads the player past a townsman and up a ladder, plays a cutscene,
 * and then follows another hero. Prints what the game's scripts and animators would be told. */
#include <kite/kite.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void require(kite_status status) {
  if (status == KITE_OK) return;
  fprintf(stderr, "error: %s\n", kite_status_text(status));
  exit(2);
}

/* ---- The level: two open floors, with a ladder between them. A real game would ask its navmesh. ---- */

static const double kLoft = 3;
static const double kLadderX = 12;

static double floor_of(kite_place place) { return place.height > kLoft / 2 ? kLoft : 0; }

static double sweep(void* user, kite_place from, kite_vec2 to, double radius, kite_vec2* normal, double* height) {
  (void)user, (void)to, (void)radius, (void)normal;
  *height = floor_of(from);
  return 1;
}

static int32_t nearest(void* user, kite_place point, double radius, double reach, kite_place* found) {
  (void)user, (void)radius, (void)reach;
  *found = (kite_place){point.x, point.y, floor_of(point)};
  return 1;
}

static int32_t route(void* user, kite_follower_id follower, kite_place from, kite_place to, double radius,
                     kite_corner* corners, int32_t capacity, int32_t* count, double* length) {
  (void)user, (void)follower, (void)radius, (void)capacity;
  *count = 0;
  *length = hypot(to.x - from.x, to.y - from.y);
  if (floor_of(from) != floor_of(to)) {
    corners[(*count)++] = (kite_corner){{kLadderX, 0, floor_of(from)}, 0};
    corners[(*count)++] = (kite_corner){{kLadderX, 0, floor_of(to)}, 1};
    *length = hypot(kLadderX - from.x, from.y) + kLoft + hypot(to.x - kLadderX, to.y);
  }
  corners[(*count)++] = (kite_corner){to, 0};
  return KITE_ROUTE_FOUND;
}

/* ---- The quest ---- */

typedef struct quest {
  kite_world* world;
  kite_follower_id guide;
  kite_player_id heir;
  double time;
  double body_due; /* when the game's climb or cutscene ends; 0 while the body is Kite's */
  int has_arrived;
} quest;

static void announce_stop(const quest* game, double metres) {
  const double times[] = {0.3, 1.0};
  kite_prediction path[2];
  kite_animation animation = {.size = sizeof animation};
  require(kite_follower_predict(game->world, game->guide, times, 2, path));
  require(kite_follower_get_animation(game->world, game->guide, &animation));
  printf("%5.2f s  stopping in %.1f m; at x = %.1f in a second; looking %.0f degrees\n", game->time, metres,
         path[1].place.x, animation.gaze);
}

static void read_events(quest* game) {
  const kite_event* events = NULL;
  size_t count = 0;
  int arrives = 0;
  require(kite_world_events(game->world, &events, &count));
  for (const kite_event* event = events; event != events + count; ++event) {
    if (event->type == KITE_EVENT_STATE) printf("%5.2f s  %s\n", game->time, kite_state_name(event->to));
    if (event->type == KITE_EVENT_BECKON) printf("%5.2f s  \"This way!\"\n", game->time);
    if (event->type == KITE_EVENT_STOPPING) announce_stop(game, event->reason.value);
    if (event->type == KITE_EVENT_LINK) game->body_due = game->time + 1.5;
    if (event->type == KITE_EVENT_ARRIVED) arrives = 1;
  }
  if (!arrives) return;
  /* The world may be changed only once its events have been read. */
  const kite_order follow = {.size = sizeof follow, .kind = KITE_ORDER_FOLLOW};
  require(kite_follower_take_body(game->world, game->guide));
  require(kite_follower_order(game->world, game->guide, &follow));
  require(kite_follower_set_player(game->world, game->guide, game->heir));
  game->body_due = game->time + 3;
  game->has_arrived = 1;
}

/* Stands for a while, walks to the ladder, climbs it and walks on. */
static void move_player(kite_player_pose* pose, double time) {
  const double walked = fmin(fmax(0, 1.4 * (time - 9)), 21);
  pose->height = fmin(fmax(0, walked - kLadderX), kLoft);
  pose->position.x = walked - pose->height;
}

int main(void) {
  quest game = {0};
  kite_player_id hero = 0;
  kite_player_pose pose = {.size = sizeof pose};
  const kite_player_pose heir = {.size = sizeof heir, .position = {24, 5}, .height = kLoft};
  const kite_terrain terrain = {sizeof terrain, NULL, 0, sweep, nearest, route};
  const kite_order lead = {
      .size = sizeof lead, .kind = KITE_ORDER_LEAD, .flags = KITE_ORDER_HAS_PLACE, .place = {21, 0, kLoft}};
  require(kite_world_create(&game.world));
  require(kite_world_set_terrain(game.world, &terrain));
  require(kite_player_add(game.world, &pose, &hero));
  require(kite_player_add(game.world, &heir, &game.heir));
  require(kite_follower_add(game.world, hero, NULL, &game.guide));
  require(kite_follower_order(game.world, game.guide, &lead));

  for (int frame = 1; frame <= 40 * 60; ++frame) {
    game.time = frame / 60.0;
    const kite_person townsman = {{8, 12 - game.time, 0}, {0, -1}, 0.3};
    move_player(&pose, game.time);
    require(kite_player_set_pose(game.world, hero, &pose));
    require(kite_world_set_people(game.world, &townsman, 1));
    require(kite_world_step(game.world, 1.0 / 60));
    read_events(&game);
    if (game.body_due == 0 || game.time < game.body_due) continue;
    require(kite_follower_return_body(game.world, game.guide, NULL));
    game.body_due = 0;
  }

  kite_body body = {.size = sizeof body};
  require(kite_follower_get_body(game.world, game.guide, &body));
  const double gap = hypot(body.position.x - heir.position.x, body.position.y - heir.position.y);
  printf("it ends %.1f m from the heir, %.0f m up\n", gap, body.height);
  kite_world_destroy(game.world);
  return game.has_arrived && gap < 2 ? 0 : 1;
}
