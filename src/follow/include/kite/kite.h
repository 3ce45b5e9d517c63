/* Kite: a companion that follows the player naturally. This is the whole public interface, in C99.
 *
 * Units are metres, seconds and degrees. x is to the right and y is up on the ground plane; a facing of 0 is along +x
 * and grows counter-clockwise. A height is that of a body's feet, and grows upward.
 *
 * No function aborts or throws. One that returns anything but KITE_OK has changed nothing.
 * A struct with a `size` field may grow in later versions: zero it and set `size` to its sizeof before passing it.
 * Worlds and presets share nothing, so each may be used from its own thread. */
#ifndef KITE_KITE_H
#define KITE_KITE_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(KITE_BUILDING_SHARED)
#define KITE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define KITE_API __attribute__((visibility("default")))
#else
#define KITE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Basics ---- */

enum { KITE_MAX_FOLLOWERS = 16 }; /* for each player */

typedef int32_t kite_status;
enum {
  KITE_OK = 0,
  KITE_ERROR_NULL = 1,        /* a required pointer is null */
  KITE_ERROR_VALUE = 2,       /* NaN, infinity, out of range, or Min above Max */
  KITE_ERROR_STALE_ID = 3,    /* the player or follower was removed, or never existed */
  KITE_ERROR_UNKNOWN_KEY = 4, /* no parameter has that key */
  KITE_ERROR_FORMAT = 5,      /* the text or bytes cannot be read */
  KITE_ERROR_VERSION = 6,     /* written by a version that this one cannot read */
  KITE_ERROR_LIMIT = 7,       /* too many followers, or a buffer or file of the wrong size */
  KITE_ERROR_STRUCT_SIZE = 8, /* a struct's `size` field was not set */
  KITE_ERROR_OUT_OF_MEMORY = 9
};

typedef struct kite_vec2 {
  double x, y;
} kite_vec2;

typedef struct kite_place {
  double x, y, height;
} kite_place;

/* How the ground under a body is moving, as on a ship, a cart or a lift. All zero on firm ground. */
typedef struct kite_motion {
  kite_vec2 velocity; /* of the spot that the body stands on */
  double climb_rate;  /* metres a second */
  double turn_rate;   /* degrees a second, counter-clockwise */
} kite_motion;

/* The library's version, as "major.minor.patch". */
KITE_API const char* kite_version(void);
KITE_API const char* kite_status_text(kite_status status);
/* Plays a short scene and compares its bits with those of the sandbox. Returns 0 when all is well. Anything else means
 * that compiler flags or this thread's floating-point mode will make followers differ from what the designer saw. */
KITE_API int32_t kite_self_check(void);

/* ---- Parameters and presets ---- */

enum { KITE_PARAM_NUMBER = 0, KITE_PARAM_CHOICE = 1, KITE_PARAM_SWITCH = 2 };

/* One row of the parameter table. Its strings last as long as the library is loaded. */
typedef struct kite_param_info {
  uint32_t size;
  int32_t kind;        /* KITE_PARAM_*. A choice's value is its index; a switch's is 0 or 1 */
  const char* key;     /* "timing.reaction_delay" */
  const char* label;   /* "Reaction delay" */
  const char* unit;    /* "s"; empty for a plain number */
  const char* help;    /* what it is, and what raising it does */
  const char* choices; /* a choice's names, separated by '|' */
  double default_value;
  double lowest, highest;         /* anything outside is refused */
  double slider_low, slider_high; /* the range that is usually useful */
} kite_param_info;

KITE_API int32_t kite_param_count(void);
KITE_API kite_status kite_param_describe(int32_t index, kite_param_info* info);

/* A value for every parameter. Followers copy it, so it may be changed or destroyed at any time. */
typedef struct kite_preset kite_preset;

/* For kite_preset_load_json: the preset already holds the parent that the text names in "extends". */
enum { KITE_LOAD_OVER_PARENT = 1 };

/* Makes a preset that holds the defaults. */
KITE_API kite_status kite_preset_create(kite_preset** preset);
KITE_API void kite_preset_destroy(kite_preset* preset);
/* Reads a preset file's bytes (UTF-8 or UTF-16). Values that it does not name stay as they are. */
KITE_API kite_status kite_preset_load_json(kite_preset* preset, const char* bytes, size_t length, uint32_t flags);
/* Checks the value's own range only, so that Min and Max can be set in either order. */
KITE_API kite_status kite_preset_set(kite_preset* preset, const char* key, double value);
KITE_API kite_status kite_preset_get(const kite_preset* preset, const char* key, double* value);
/* Checks the values against each other. Adding a follower does this too. */
KITE_API kite_status kite_preset_check(kite_preset* preset);
/* Why the last load, set or check failed, or else its warnings, one to a line. Valid until the next of those calls. */
KITE_API const char* kite_preset_message(const kite_preset* preset);
/* Where the preset puts a lone follower's slot on open ground at an urgency from 0 to 1: its curves, as a step reads
 * them. The angle is from the player's rear axis. */
KITE_API kite_status kite_preset_slot_at(const kite_preset* preset, double urgency, double* angle, double* distance);

/* ---- States, reasons and events ---- */

typedef int32_t kite_state;
enum {
  KITE_STATE_IDLE = 0,
  KITE_STATE_REACT = 1,
  KITE_STATE_FOLLOW = 2,
  KITE_STATE_CATCH_UP = 3,
  KITE_STATE_SETTLE = 4,
  KITE_STATE_RECOVER = 5,
  /* The rest appear only after kite_follower_order or kite_follower_take_body. */
  KITE_STATE_WAIT = 6,  /* where it was told to */
  KITE_STATE_GO = 7,    /* on its way there */
  KITE_STATE_LEAD = 8,  /* ahead of the player, on the way to a goal */
  KITE_STATE_AWAIT = 9, /* a leader, standing until the player comes on */
  KITE_STATE_TAKEN = 10 /* the game has its body */
};

enum { KITE_SIDE_LEFT = 1, KITE_SIDE_RIGHT = -1 }; /* of the player */

/* Later versions may add codes. The comments give each code's `value`, then its `limit`. */
enum {
  KITE_REASON_SPAWNED = 0,
  KITE_REASON_START_CONFIRMED = 1,  /* seconds moved; the confirm time */
  KITE_REASON_PLAYER_DRIFTED = 2,   /* metres drifted; the dawdle radius */
  KITE_REASON_PLAYER_TURNED = 3,    /* degrees out of place; the tolerance */
  KITE_REASON_PLAYER_DASHED = 4,    /* metres jumped */
  KITE_REASON_DELAY_OVER = 5,       /* seconds waited; the reaction delay */
  KITE_REASON_FALSE_START = 6,      /* metres moved; the dawdle radius */
  KITE_REASON_PLAYER_STOPPED = 7,   /* seconds stood; the wait */
  KITE_REASON_PLAYER_SET_OFF = 8,   /* seconds since; the reaction delay */
  KITE_REASON_AT_REST = 9,          /* metres from the slot; the tolerance */
  KITE_REASON_SLOT_BLOCKED = 10,    /* metres from the slot; seconds without progress */
  KITE_REASON_PAST_MAX = 11,        /* the gap; Max */
  KITE_REASON_BACK_IN_RANGE = 12,   /* the gap; the gap that ends catching up */
  KITE_REASON_TOO_FAR = 13,         /* the gap; the recover distance */
  KITE_REASON_TELEPORTED = 14,      /* the gap */
  KITE_REASON_WARPED = 15,          /* metres warped */
  KITE_REASON_SHORTER_ROUTE = 16,   /* the new side's route; the old side's */
  KITE_REASON_COULD_NOT_AVOID = 17, /* the gap; the gap at which bodies touch */
  KITE_REASON_RUNNING_BACK = 18,    /* the gap; the recover distance */
  KITE_REASON_SLOT_MOVED = 19,      /* metres from the slot, after a change of preset */
  KITE_REASON_NO_ROUTE = 20,        /* the gap */
  KITE_REASON_STUCK = 21,           /* seconds without progress */
  KITE_REASON_WAY_FOUND = 22,       /* metres to walk */
  KITE_REASON_WALL_ON_SIDE = 23,    /* metres of room on that side; what the slot needs */
  KITE_REASON_PUSHED = 24,          /* metres that the game moved it; the dawdle radius */
  KITE_REASON_SPEED_PASSED = 25,    /* its speed; the threshold between the two gaits */
  KITE_REASON_TURN_BEGUN = 26,      /* degrees that it means to turn, positive to its left; the threshold */
  KITE_REASON_AT_LINK = 27,         /* metres across; metres up, or down if negative */
  KITE_REASON_PLAYER_CROSSED = 28,  /* metres to walk, by stairs or a link */
  KITE_REASON_NO_WAY_IN = 29,       /* the gap; the width of its body */
  KITE_REASON_TOLD_TO_FOLLOW = 30,  /* the gap */
  KITE_REASON_TOLD_TO_WAIT = 31,
  KITE_REASON_TOLD_TO_GO = 32,      /* metres to the place, in a straight line */
  KITE_REASON_TOLD_TO_LEAD = 33,    /* likewise */
  KITE_REASON_ARRIVED = 34,         /* metres from the place; the tolerance */
  KITE_REASON_NO_ROUTE_THERE = 35,  /* metres to the place, in a straight line */
  KITE_REASON_PLAYER_LAGS = 36,     /* the gap */
  KITE_REASON_PLAYER_COMES = 37,    /* the gap */
  KITE_REASON_PLAYER_STRAYS = 38,   /* seconds that they have; its patience */
  KITE_REASON_OUT_OF_PATIENCE = 39, /* likewise */
  KITE_REASON_OFF_THE_ROUTE = 40,   /* the gap */
  KITE_REASON_TAKEN = 41,
  KITE_REASON_HANDED_BACK = 42,   /* the gap */
  KITE_REASON_NEW_PLAYER = 43,    /* the gap */
  KITE_REASON_IN_THE_WAY = 44,    /* metres from the line to what the player attends to; what it should leave */
  KITE_REASON_RESTLESS = 45,      /* seconds stood */
  KITE_REASON_BRAKING = 46,       /* metres to the stop; its speed */
  KITE_REASON_PLAYER_BLOCKS = 47, /* metres to the place, in a straight line */
  KITE_REASON_MAKES_ROOM = 48     /* for a friend who has been sent to where it stands */
};

typedef struct kite_reason {
  int32_t code; /* KITE_REASON_* */
  double value;
  double limit;
} kite_reason;

/* An id is never 0, and is not given out again once its owner is removed. */
typedef uint64_t kite_player_id;
typedef uint64_t kite_follower_id;

/* Later versions may add types: skip the ones that you do not know. */
enum {
  KITE_EVENT_STATE = 0,     /* `from` and `to` are states */
  KITE_EVENT_SIDE = 1,      /* they are sides */
  KITE_EVENT_WARP = 2,      /* move the character to the body's new position at once */
  KITE_EVENT_CONTACT = 3,   /* it touched the player */
  KITE_EVENT_START = 4,     /* they are gaits: from standing, */
  KITE_EVENT_STOP = 5,      /* to standing, */
  KITE_EVENT_GAIT = 6,      /* or between walking and running */
  KITE_EVENT_TURN = 7,      /* a large turn begins; `to` is the side that it turns to, and the reason has the angle */
  KITE_EVENT_LINK = 8,      /* the body is yours to take across: see kite_follower_get_link */
  KITE_EVENT_ARRIVED = 9,   /* at the place of its order */
  KITE_EVENT_BECKON = 10,   /* a leader calls the player on */
  KITE_EVENT_NO_ROUTE = 11, /* to the place of its order */
  KITE_EVENT_STOPPING = 12, /* it begins to brake for a stop; the reason has the distance */
  KITE_EVENT_BLOCKED = 13   /* the player stands in its way to the place. It goes on when they move */
};

typedef struct kite_event {
  kite_follower_id follower;
  int32_t type; /* KITE_EVENT_* */
  int32_t from, to;
  kite_reason reason;
} kite_event;

/* Such as "Idle" or "CatchUp". */
KITE_API const char* kite_state_name(kite_state state);
/* Writes the reason in English, such as "gap 5.2 m passed Max 5.0 m". 128 bytes are always enough. */
KITE_API kite_status kite_reason_text(const kite_reason* reason, char* buffer, size_t capacity);

/* ---- The world ---- */

typedef struct kite_world kite_world;

KITE_API kite_status kite_world_create(kite_world** world);
KITE_API void kite_world_destroy(kite_world* world);
/* Moves every follower on by `dt` seconds, after the players' poses were set. It allocates nothing.
 * 0 does nothing, and more than 1 s counts as 1 s. */
KITE_API kite_status kite_world_step(kite_world* world, double dt);
/* What happened in the last step. The array is valid until the world next changes. */
KITE_API kite_status kite_world_events(const kite_world* world, const kite_event** events, size_t* count);
/* Copies all of the world's state, ids included, for a save game or a rewind. The bytes suit any platform. With a null
 * buffer it only gives the length needed. */
KITE_API kite_status kite_world_save(const kite_world* world, void* buffer, size_t capacity, size_t* length);
/* Takes back what this or an earlier version saved. In the same version, stepping on gives the same bits. */
KITE_API kite_status kite_world_restore(kite_world* world, const void* buffer, size_t length);

/* ---- Walls ---- */

enum { KITE_ROUTE_FOUND = 0, KITE_ROUTE_PENDING = 1, KITE_ROUTE_NONE = 2 };

/* All that Kite knows of a level: three questions, which the game answers from its own collision or navmesh. A body is
 * a disc, and is blocked by whatever a follower must keep out of: walls, hazards and people standing about. They are
 * called from kite_world_step, kite_follower_add and kite_follower_predict, and must not call Kite. */
typedef struct kite_ground {
  uint32_t size;
  void* user;
  /* The share, from 0 to 1, of the straight way that the disc can travel. Below 1, `normal` points out of what stops
   * it. A disc that touches something is stopped only by moving further in. */
  double (*sweep)(void* user, kite_vec2 from, kite_vec2 to, double radius, kite_vec2* normal);
  /* The nearest place within `reach` where the disc fits, which may be `point` itself. Returns 0 if there is none. */
  int32_t (*nearest)(void* user, kite_vec2 point, double radius, double reach, kite_vec2* found);
  /* A way round: its first corners after `from`, and its whole length. Returns KITE_ROUTE_*. With NONE, it leads to the
   * nearest reachable point. After PENDING the same follower asks again; otherwise twice a second at most. */
  int32_t (*route)(void* user, kite_follower_id follower, kite_vec2 from, kite_vec2 to, double radius,
                   kite_vec2* corners, int32_t capacity, int32_t* count, double* length);
} kite_ground;

/* The struct is copied; null gives open ground. Call it again when the level changes, so that followers look afresh.
 * It is not part of what kite_world_save saves. */
KITE_API kite_status kite_world_set_ground(kite_world* world, const kite_ground* ground);

/* ---- Storeys and links ---- */

typedef struct kite_corner {
  kite_place place;
  uint64_t link; /* 0 if it is walked to. Otherwise your own id for the ladder or jump from the corner before */
} kite_corner;

/* The questions of kite_ground, for a level with heights. A place that Kite gives may be a little above or below its
 * floor: take the floor that it is nearest to. */
typedef struct kite_terrain {
  uint32_t size;
  void* user;
  /* How far a navmesh's edges already are from the walls, or 0. No follower is treated as narrower than this. */
  double baked_radius;
  /* The disc walks along the floor that it starts on, up and down its slopes and stairs. `height` is that of the floor
   * where it ends. */
  double (*sweep)(void* user, kite_place from, kite_vec2 to, double radius, kite_vec2* normal, double* height);
  /* `reach` is measured on the ground plane. A place on the floor at the point's height comes before any other. */
  int32_t (*nearest)(void* user, kite_place point, double radius, double reach, kite_place* found);
  int32_t (*route)(void* user, kite_follower_id follower, kite_place from, kite_place to, double radius,
                   kite_corner* corners, int32_t capacity, int32_t* count, double* length);
} kite_terrain;

/* As kite_world_set_ground: the later call replaces the earlier. Without a terrain, every follower is taken to be at
 * its player's height. */
KITE_API kite_status kite_world_set_terrain(kite_world* world, const kite_terrain* terrain);

/* ---- People ---- */

/* Someone who is neither a player nor a follower, and whom followers give way to. */
typedef struct kite_person {
  kite_place place;
  kite_vec2 velocity; /* in the world, with that of any platform under them */
  double radius;
} kite_person;

/* Where everyone is at the end of the coming step, in any order. The array is copied, and holds until the next call. It
 * is not part of what kite_world_save saves. */
KITE_API kite_status kite_world_set_people(kite_world* world, const kite_person* people, size_t count);

/* Places that a restless follower may potter to and look at. The array is copied, and holds until the next call. It is
 * not part of what kite_world_save saves. */
KITE_API kite_status kite_world_set_points_of_interest(kite_world* world, const kite_place* points, size_t count);

/* ---- Players ---- */

enum {
  KITE_POSE_TELEPORTED = 1,          /* the game moved the player here: followers recover instead of chasing */
  KITE_POSE_HAS_CAMERA = 2,          /* `camera_facing` is set */
  KITE_POSE_HAS_CAMERA_POSITION = 4, /* `camera_position` is set, and `camera_facing` too */
  KITE_POSE_HAS_VELOCITY = 8,        /* `velocity` is set */
  KITE_POSE_HAS_RADIUS = 16,         /* `radius` is set */
  KITE_POSE_HAS_ATTENTION = 32       /* `attention` is set */
};

typedef struct kite_player_pose {
  uint32_t size;
  uint32_t flags; /* KITE_POSE_* */
  kite_vec2 position;
  double facing;
  double camera_facing;      /* the way that the camera looks: a follower that warps reappears well back from it */
  kite_vec2 camera_position; /* on the ground plane; a follower with camera.avoid keeps out of its shot */
  double height;
  kite_vec2 velocity;  /* over the ground that they stand on. However fast, it is not taken for a dash */
  double radius;       /* from 0.01 to 3, in place of every preset's distance.player_radius, as for a rider */
  kite_motion ground;  /* over the coming step. The party rests and follows as seen from this ground */
  kite_vec2 attention; /* a vendor, a chest or a target: followers keep off the player's line to it */
} kite_player_pose;

KITE_API kite_status kite_player_add(kite_world* world, const kite_player_pose* pose, kite_player_id* player);
/* Removes the player's followers too. */
KITE_API kite_status kite_player_remove(kite_world* world, kite_player_id player);
/* Where the player is at the end of the coming step. Unless it is stated, velocity is worked out from these poses. */
KITE_API kite_status kite_player_set_pose(kite_world* world, kite_player_id player, const kite_player_pose* pose);

/* ---- Followers ---- */

/* A follower's body. After a step it holds where Kite's own mover took it. A game that owns the body applies
 * `velocity` and `facing` itself, and reports the result with kite_follower_set_body before the next step. */
typedef struct kite_body {
  uint32_t size;
  kite_vec2 position;
  kite_vec2 velocity; /* over the ground that it stands on */
  double facing;
  double height;
} kite_body;

/* A ladder, jump or other crossing that the game plays out. */
typedef struct kite_link {
  uint32_t size;
  uint64_t id; /* as your route gave it; 0 while the body is Kite's */
  kite_place from;
  kite_place to; /* the link's end, or free ground beside it if someone will not leave the end */
} kite_link;

enum { KITE_GAIT_STAND = 0, KITE_GAIT_WALK = 1, KITE_GAIT_RUN = 2 };

/* For an animation graph. It describes the body as the game last reported it, or else as Kite moved it. */
typedef struct kite_animation {
  uint32_t size;
  int32_t gait; /* KITE_GAIT_*, with hysteresis */
  double speed;
  double forward_speed; /* these two are the velocity in the body's own frame, for a blend space */
  double leftward_speed;
  double turn_rate;     /* degrees a second, positive to its left */
  double gaze;          /* the way that its head points, measured like a facing */
  double stop_distance; /* metres to where it will stand: 0 if it does, and -1 if it has no stop in view */
} kite_animation;

/* Where a body is expected to be. */
typedef struct kite_prediction {
  kite_place place; /* on moving ground, with that ground held where it is now */
  kite_vec2 velocity;
  double facing;
} kite_prediction;

enum { KITE_ORDER_FOLLOW = 0, KITE_ORDER_WAIT = 1, KITE_ORDER_LEAD = 2 };
enum { KITE_ORDER_HAS_PLACE = 1, KITE_ORDER_HAS_FACING = 2 };
enum { KITE_MAX_VIA = 16 };

typedef struct kite_order {
  uint32_t size;
  int32_t kind;   /* KITE_ORDER_FOLLOW, WAIT or LEAD */
  uint32_t flags; /* KITE_ORDER_HAS_* */
  int32_t via_count;
  kite_place place;      /* to wait at, or else it waits where it stops. To lead, it is required */
  double facing;         /* once there. Without one it watches the player */
  const kite_place* via; /* places to lead past, in order. They are copied */
} kite_order;

/* How a follower is getting to its place. */
enum {
  KITE_WAY_FAN = 0,      /* straight to its slot, as in the open */
  KITE_WAY_SQUEEZED = 1, /* straight, to the nearest good spot: a wall is in the slot */
  KITE_WAY_FILE = 2,     /* in single file behind the player: there is no room for the fan */
  KITE_WAY_TRAIL = 3,    /* along the player's trail: they are round a corner */
  KITE_WAY_ROUTE = 4,    /* along a route from the game: the trail is no use */
  KITE_WAY_NONE = 5,     /* to the nearest point that it can reach: no route leads to the player */
  KITE_WAY_LINK = 6      /* to a link, waiting its turn there, or crossing it */
};

/* What became of a spot that a follower considered. */
enum {
  KITE_SPOT_UNUSED = 0,
  KITE_SPOT_CHOSEN = 1,
  KITE_SPOT_BLOCKED = 2,     /* in a wall or hazard, or cut off from the player by one */
  KITE_SPOT_TAKEN = 3,       /* by another follower */
  KITE_SPOT_DOORWAY = 4,     /* it would block the way */
  KITE_SPOT_OUT_OF_REACH = 5 /* a wall or the player is between it and the follower */
};

typedef struct kite_spot {
  kite_vec2 position;
  int32_t verdict; /* KITE_SPOT_* */
} kite_spot;

enum { KITE_SHOWN_SPOTS = 6, KITE_SHOWN_CORNERS = 4, KITE_SHOWN_BENDS = 10 };

/* What the follower is doing and why, as the last step worked it out. */
typedef struct kite_explanation {
  uint32_t size;
  kite_state state;
  kite_reason reason;   /* for entering that state */
  int32_t side;         /* KITE_SIDE_* */
  int32_t avoiding;     /* 1 while the personal-space reflex overrides steering */
  kite_vec2 slot;       /* where it wants to be */
  kite_vec2 other_slot; /* the same place on the other side */
  kite_vec2 fan_origin; /* where it believes the player is now */
  double fan_heading;   /* the direction that the fan trails behind */
  double urgency;       /* 0 at rest, 1 at a run or catching up */
  double slot_angle;    /* from the rear axis */
  double slot_distance; /* from the fan's origin */
  double min_distance;
  double max_distance;     /* this follower's own: further back in a party it is larger than the preset's */
  double reaction_delay;   /* this follower's own, likewise */
  kite_vec2 seen_position; /* the delayed snapshot of the player */
  kite_vec2 seen_velocity;
  double seen_facing;
  kite_vec2 wanted_velocity; /* before the caps */
  int32_t way;               /* KITE_WAY_* */
  int32_t corner_count;
  kite_vec2 corners[KITE_SHOWN_CORNERS]; /* what it is making for, where that is not the slot */
  kite_spot spots[KITE_SHOWN_SPOTS];     /* those that it liked best, in order */
  int32_t order; /* KITE_ORDER_*: a leader's becomes WAIT as it arrives, or FOLLOW if there is no route */
  int32_t bend_count;
  kite_place goal;                   /* of an order other than FOLLOW */
  kite_vec2 bends[KITE_SHOWN_BENDS]; /* the start of the route that it leads along, from the player on */
} kite_explanation;

/* The follower starts Idle in its rest slot, or in step with a party on the move; kite_follower_set_body moves it.
 * A null preset gives the defaults. */
KITE_API kite_status kite_follower_add(kite_world* world, kite_player_id player, const kite_preset* preset,
                                       kite_follower_id* follower);
KITE_API kite_status kite_follower_remove(kite_world* world, kite_follower_id follower);
/* Takes effect at once, and ends any blend. If it states another side for a party's first follower, the party changes
 * sides. */
KITE_API kite_status kite_follower_set_preset(kite_world* world, kite_follower_id follower, const kite_preset* preset);
/* Eases from the values that the follower has now, even in mid-blend, to the preset's, over `seconds` of steps. 0 is
 * kite_follower_set_preset. Two things may take longer, so as not to jolt: the reaction delay changes by at most half a
 * second each second, and a smaller Max closes in only as the follower does. */
KITE_API kite_status kite_follower_blend_preset(kite_world* world, kite_follower_id follower, const kite_preset* preset,
                                                double seconds);
KITE_API kite_status kite_follower_set_body(kite_world* world, kite_follower_id follower, const kite_body* body);
KITE_API kite_status kite_follower_get_body(const kite_world* world, kite_follower_id follower, kite_body* body);
/* For a follower that is not on the same platform as its player. It holds until the next call; null, the default, means
 * that the two share their ground. */
KITE_API kite_status kite_follower_set_ground_motion(kite_world* world, kite_follower_id follower,
                                                     const kite_motion* motion);
/* From KITE_EVENT_LINK until kite_follower_return_body, Kite neither moves nor warps the follower, and its friends wait
 * their turn. kite_follower_set_body may report how it is getting on. */
KITE_API kite_status kite_follower_get_link(const kite_world* world, kite_follower_id follower, kite_link* link);
/* For a cutscene. Until kite_follower_return_body, Kite asks nothing of the body, and its friends keep clear of where
 * kite_follower_set_body says that it is. */
KITE_API kite_status kite_follower_take_body(kite_world* world, kite_follower_id follower);
/* A null body stands at the link's `to`, or where it was last reported. It then carries on with its order.
 * KITE_ERROR_VALUE if the game does not have the body. */
KITE_API kite_status kite_follower_return_body(kite_world* world, kite_follower_id follower, const kite_body* body);
KITE_API kite_status kite_follower_get_animation(const kite_world* world, kite_follower_id follower,
                                                 kite_animation* animation);
/* Plays the follower forward, with a player who carries on as they are, and changes nothing. `times` are seconds from
 * now, from 0 to 1.5, in any order. It allocates nothing, and asks for no route. */
KITE_API kite_status kite_follower_predict(kite_world* world, kite_follower_id follower, const double* times,
                                           size_t count, kite_prediction* predictions);
/* It replaces the last order, from the next step on. */
KITE_API kite_status kite_follower_order(kite_world* world, kite_follower_id follower, const kite_order* order);
/* Hands it to another player, with its id, body, preset and order. */
KITE_API kite_status kite_follower_set_player(kite_world* world, kite_follower_id follower, kite_player_id player);
KITE_API kite_status kite_follower_explain(const kite_world* world, kite_follower_id follower,
                                           kite_explanation* explanation);

/* ---- Capture ---- */

/* Starts a rolling history of this player's party, from 1 to 600 seconds long; 0 ends it. A step takes no memory for
 * it. It is not part of what kite_world_save saves, and kite_world_restore starts it afresh. */
KITE_API kite_status kite_player_keep_history(kite_world* world, kite_player_id player, double seconds);
/* The history as the bytes of a .kitecap file, which the sandbox opens. With a null buffer it only gives the length
 * needed. KITE_ERROR_VALUE if no step has been kept. */
KITE_API kite_status kite_player_capture(const kite_world* world, kite_player_id player, void* buffer, size_t capacity,
                                         size_t* length);

#ifdef __cplusplus
}
#endif

#endif /* KITE_KITE_H */
