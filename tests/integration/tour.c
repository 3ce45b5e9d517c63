/* Calls all of kite.h and prints what comes back. csharp/Tour.cs does the same, and must print the same.
 * Usage: tour PRESET.json */
#include <inttypes.h>
#include <math.h>

#include "digest.h"

/* The level is one round pillar at the origin. */
typedef struct pillar {
  double radius;
  int sweeps, nearests, routes;
} pillar;

static double sweep(void* user, kite_vec2 from, kite_vec2 to, double radius, kite_vec2* normal) {
  pillar* level = user;
  ++level->sweeps;
  const double reach = level->radius + radius, x = to.x - from.x, y = to.y - from.y;
  const double a = x * x + y * y, b = from.x * x + from.y * y, c = from.x * from.x + from.y * from.y - reach * reach;
  if (b >= 0 || b * b <= a * c) return 1;
  const double share = c <= 0 ? 0 : (-b - sqrt(b * b - a * c)) / a;
  if (share >= 1) return 1;
  *normal = (kite_vec2){(from.x + x * share) / reach, (from.y + y * share) / reach};
  return share;
}

static int32_t nearest(void* user, kite_vec2 point, double radius, double reach, kite_vec2* found) {
  pillar* level = user;
  ++level->nearests;
  const double distance = sqrt(point.x * point.x + point.y * point.y), needed = level->radius + radius;
  if (distance == 0 || needed - distance > reach) return 0;
  const double scale = distance < needed ? needed / distance : 1;
  *found = (kite_vec2){point.x * scale, point.y * scale};
  return 1;
}

/* Over the top of the pillar, in more corners than the library has room for. */
static int32_t route(void* user, kite_follower_id follower, kite_vec2 from, kite_vec2 to, double radius,
                     kite_vec2* corners, int32_t capacity, int32_t* count, double* length) {
  pillar* level = user;
  mix((double)follower);
  mix_vec(from);
  mix_vec(to);
  *count = 0;
  *length = 0;
  if (++level->routes % 3 == 1) return KITE_ROUTE_PENDING;
  for (; *count < capacity && *count < 100; ++*count)
    corners[*count] = (kite_vec2){from.x + (to.x - from.x) * *count / 8, level->radius + 2 * radius};
  *length = fabs(to.x - from.x) + 2 * level->radius;
  return KITE_ROUTE_FOUND;
}

static void show_tables(const kite_preset* preset) {
  printf("%s, self-check %d\n", kite_version(), kite_self_check());
  for (kite_status status = 0; status <= KITE_ERROR_OUT_OF_MEMORY; ++status) puts(kite_status_text(status));
  for (kite_state state = 0; state <= KITE_STATE_TAKEN; ++state) puts(kite_state_name(state));
  for (int32_t index = 0; index < kite_param_count(); ++index) {
    kite_param_info info = {.size = sizeof info};
    double value = 0;
    require(kite_param_describe(index, &info));
    require(kite_preset_get(preset, info.key, &value));
    const double numbers[] = {info.kind,       info.default_value, info.lowest, info.highest,
                              info.slider_low, info.slider_high,   value};
    mix_bytes(numbers, sizeof numbers);
    printf("%s;%s;%s;%s;%s;%016" PRIx64 "\n", info.key, info.label, info.unit, info.help, info.choices, digest);
  }
  kite_vec2 slot = {0, 0};
  require(kite_preset_slot_at(preset, 0.3, &slot.x, &slot.y));
  mix_vec(slot);
}

static void show_reasons(const kite_world* world) {
  const kite_event* events = NULL;
  size_t count = 0;
  require(kite_world_events(world, &events, &count));
  for (size_t i = 0; i < count; ++i) {
    char text[128];
    require(kite_reason_text(&events[i].reason, text, sizeof text));
    puts(text);
  }
}

/* The player runs through the pillar, rests against it, and at last teleports, at an uneven frame rate. */
static void play(kite_world* world, const kite_preset* preset) {
  kite_player_pose pose = {sizeof pose, KITE_POSE_HAS_CAMERA, {-12, 0.25}, 0, 20, {0, 0}, 0, {0, 0},
                           0,           {{0, 0}, 0, 0},       {0, 0}};
  kite_player_id player = 0;
  kite_follower_id party[3];
  require(kite_player_add(world, &pose, &player));
  for (int i = 0; i < 3; ++i) require(kite_follower_add(world, player, i == 0 ? NULL : preset, &party[i]));
  for (int frame = 0; frame < 1200; ++frame) {
    const double dt = (10 + frame * 7 % 13) / 1000.0;
    if (pose.position.x < 3.5) pose.position.x += 4 * dt;
    if (frame == 900) pose.position.y += 200;
    pose.flags = frame == 900 ? KITE_POSE_HAS_CAMERA | KITE_POSE_TELEPORTED : KITE_POSE_HAS_CAMERA;
    if (frame >= 300) pose.flags |= KITE_POSE_HAS_CAMERA_POSITION;
    pose.camera_position = (kite_vec2){pose.position.x - 3, pose.position.y - 1};
    if (frame == 100) require(kite_follower_blend_preset(world, party[0], preset, 1.5));
    if (frame == 600) mix_save(world);
    if (frame == 700) require(kite_follower_set_preset(world, party[0], preset));
    if (frame == 1000) require(kite_world_set_ground(world, NULL));
    require(kite_player_set_pose(world, player, &pose));
    require(kite_world_step(world, dt));
    mix_events(world);
    show_reasons(world);
    for (int i = 0; i < 3; ++i) {
      kite_body body = mix_follower(world, party[i]);
      body.position.y += 0.001;
      if (i == 2) require(kite_follower_set_body(world, party[i], &body));
    }
    printf("%d %016" PRIx64 "\n", frame, digest);
  }
  require(kite_follower_remove(world, party[1]));
  printf("%d\n", kite_follower_remove(world, party[1]));
  require(kite_player_remove(world, player));
  printf("%d\n", kite_follower_remove(world, party[0]));
}

int main(int argc, char** argv) {
  static char bytes[1 << 20];
  FILE* file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (file == NULL) return 2;
  const size_t length = fread(bytes, 1, sizeof bytes, file);
  fclose(file);

  kite_preset* preset = NULL;
  require(kite_preset_create(&preset));
  require(kite_preset_load_json(preset, bytes, length, 0));
  printf("%d ", kite_preset_set(preset, "距离.min", 1));
  puts(kite_preset_message(preset));
  require(kite_preset_set(preset, "timing.reaction_delay", 0.3));
  require(kite_preset_set(preset, "camera.avoid", 1));
  require(kite_preset_check(preset));
  show_tables(preset);

  pillar level = {3, 0, 0, 0};
  const kite_ground ground = {sizeof ground, &level, sweep, nearest, route};
  kite_world* world = NULL;
  require(kite_world_create(&world));
  require(kite_world_set_ground(world, &ground));
  play(world, preset);
  kite_world_destroy(world);
  kite_preset_destroy(preset);
  printf("asked for %d sweeps, %d nearest places and %d routes\n", level.sweeps, level.nearests, level.routes);
  return level.sweeps == 0 || level.nearests == 0 || level.routes < 2;
}
