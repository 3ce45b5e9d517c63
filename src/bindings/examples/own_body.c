/* A game that owns the body. Its controller lags, a crate that Kite knows nothing of blocks it, an explosion pushes it,
 * frames are uneven, and half-way the game is saved and loaded. Prints what an animator would be told.
 * Usage: own_body [trace.csv]    (the trace opens in the sandbox, and in kite grade) */
#include <kite/kite.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void require(kite_status status) {
  if (status == KITE_OK) return;
  fprintf(stderr, "error: %s\n", kite_status_text(status));
  exit(2);
}

/* ---- The game's side: what an engine already has ---- */

/* Walks, runs, turns left, and stands. */
static void move_player(kite_player_pose* pose, double time, double dt) {
  if (time > 16) return;
  const double stride = (time > 7 && time < 12 ? 5.5 : 1.5) * dt;
  pose->facing = time < 10 ? 0 : 90;
  *(time < 10 ? &pose->position.x : &pose->position.y) += stride;
}

/* The character controller eases toward the velocity and facing that it is given, and slides round the crate. */
static void move_character(kite_body* body, const kite_body* wanted, double dt) {
  const double share = 1 - exp(-dt / 0.12);
  body->velocity.x += (wanted->velocity.x - body->velocity.x) * share;
  body->velocity.y += (wanted->velocity.y - body->velocity.y) * share;
  body->facing += remainder(wanted->facing - body->facing, 360) * share;

  const kite_vec2 crate = {4, 1.6};
  const kite_vec2 out = {body->position.x - crate.x, body->position.y - crate.y};
  const double distance = hypot(out.x, out.y);
  const double inward = (out.x * body->velocity.x + out.y * body->velocity.y) / (distance * distance);
  if (distance < 0.8 && inward < 0) {
    body->velocity.x -= out.x * inward;
    body->velocity.y -= out.y * inward;
  }
  body->position.x += body->velocity.x * dt;
  body->position.y += body->velocity.y * dt;
}

/* ---- Kite's side ---- */

/* Tells the animator, and gives whether the follower warped. */
static int read_events(const kite_world* world, double time) {
  static const char* const gaits[] = {"stand", "walk", "run"};
  const kite_event* events = NULL;
  size_t count = 0;
  int warped = 0;
  require(kite_world_events(world, &events, &count));
  for (const kite_event* event = events; event != events + count; ++event) {
    if (event->type == KITE_EVENT_START) printf("%5.2f s  start\n", time);
    if (event->type == KITE_EVENT_STOP) printf("%5.2f s  stop\n", time);
    if (event->type == KITE_EVENT_GAIT) printf("%5.2f s  %s\n", time, gaits[event->to]);
    if (event->type == KITE_EVENT_TURN) printf("%5.2f s  turn %.0f degrees\n", time, event->reason.value);
    if (event->type == KITE_EVENT_WARP) warped = 1;
  }
  return warped;
}

static void follow(kite_world* world, kite_follower_id follower, kite_body* body, double time, double dt) {
  kite_body wanted = {.size = sizeof wanted};
  require(kite_world_step(world, dt));
  require(kite_follower_get_body(world, follower, &wanted));
  if (read_events(world, time)) {
    *body = wanted;
  } else {
    move_character(body, &wanted, dt);
  }
  require(kite_follower_set_body(world, follower, body));
}

/* A real game would write the bytes into its save file, with the ids. */
static kite_world* save_and_load(kite_world* world) {
  size_t length = 0;
  require(kite_world_save(world, NULL, 0, &length));
  void* bytes = malloc(length);
  require(kite_world_save(world, bytes, length, &length));
  kite_world_destroy(world);

  require(kite_world_create(&world));
  require(kite_world_restore(world, bytes, length));
  free(bytes);
  return world;
}

int main(int argc, char** argv) {
  if (kite_self_check() != 0) fputs("warning: this build will not match the sandbox bit for bit\n", stderr);
  FILE* trace = argc > 1 ? fopen(argv[1], "w") : NULL;
  if (argc > 1 && trace == NULL) {
    perror(argv[1]);
    return 2;
  }
  if (trace != NULL) fputs("t,x,y,facing,player_x,player_y,player_facing\n", trace);

  kite_world* world = NULL;
  kite_player_id player = 0;
  kite_follower_id follower = 0;
  kite_player_pose pose = {.size = sizeof pose};
  kite_body body = {.size = sizeof body};
  require(kite_world_create(&world));
  require(kite_player_add(world, &pose, &player));
  require(kite_follower_add(world, player, NULL, &follower));
  require(kite_follower_get_body(world, follower, &body));

  double time = 0;
  for (int frame = 1; time < 30; ++frame) {
    const double dt = frame % 97 == 0 ? 0.12 : 0.008 + 0.002 * (frame * 7 % 13);
    time += dt;
    if (frame == 500) world = save_and_load(world);
    if (time >= 22 && time - dt < 22) body.velocity.x = -12; /* the explosion */
    move_player(&pose, time, dt);
    require(kite_player_set_pose(world, player, &pose));
    follow(world, follower, &body, time, dt);
    if (trace != NULL) {
      fprintf(trace, "%f,%f,%f,%f,%f,%f,%f\n", time, body.position.x, body.position.y, body.facing, pose.position.x,
              pose.position.y, pose.facing);
    }
  }

  kite_animation animation = {.size = sizeof animation};
  require(kite_follower_get_animation(world, follower, &animation));
  const double gap = hypot(body.position.x - pose.position.x, body.position.y - pose.position.y);
  printf("it ends %.1f m from the player, at %.1f m/s\n", gap, animation.speed);
  kite_world_destroy(world);
  return trace != NULL && fclose(trace) != 0 ? 2 : 0;
}
