/* A few walls, and the three answers about them. It uses only + - * / and sqrt, which round alike everywhere, so any
 * difference between two builds is the library's. */
#ifndef KITE_TESTS_SMALL_LEVEL_H
#define KITE_TESTS_SMALL_LEVEL_H

#include <kite/kite.h>
#include <math.h>

/* All within `thickness` metres of the line from `a` to `b`. */
typedef struct wall {
  kite_vec2 a, b;
  double thickness;
} wall;

/* clang-format off */
static const wall kWalls[] = {
    {{6, 0.8}, {6, 8}, 0.2},        {{6, -0.8}, {6, -8}, 0.2},        /* a door 1.2 m wide */
    {{12, 0.9}, {18, 0.9}, 0.1},    {{18, 0.9}, {22, 4.9}, 0.1},      /* a passage with a bend */
    {{12, -0.9}, {18.7, -0.9}, 0.1}, {{18.7, -0.9}, {23.3, 3.7}, 0.1},
    {{-4, 5}, {-4, 5}, 1},                                            /* a pillar */
    {{-12, -4}, {-6, -4}, 0.2},     {{-6, -4}, {-9, -10}, 0.2},       /* a pen with no way in */
    {{-9, -10}, {-12, -4}, 0.2}};
/* Where routes may turn. */
static const kite_vec2 kTurns[] = {
    {5, 0}, {7, 0}, {6, 9}, {6, -9}, {11, 0}, {18.35, 0}, {23.4, 5}, {11, 2}, {11, -2}, {21.5, 6}, {19.2, -2},
    {24.5, 3.5}, {-6, 5}, {-2, 5}, {-4, 3}, {-4, 7}, {-13.2, -3.2}, {-4.8, -3.2}, {-9, -11.5}};
/* clang-format on */
enum { kWallCount = sizeof kWalls / sizeof *kWalls, kTurnCount = sizeof kTurns / sizeof *kTurns };
static const double kSkin = 1e-6;   /* m: nearer than this is touching */
static const double kEndless = 1e9; /* m */

/* How often each kind of answer was given. */
typedef struct answers {
  int blocked, moved, routes[3]; /* by KITE_ROUTE_* */
} answers;

static inline kite_vec2 minus(kite_vec2 a, kite_vec2 b) { return (kite_vec2){a.x - b.x, a.y - b.y}; }
static inline kite_vec2 along(kite_vec2 from, kite_vec2 way, double share) {
  return (kite_vec2){from.x + way.x * share, from.y + way.y * share};
}
static inline double dot(kite_vec2 a, kite_vec2 b) { return a.x * b.x + a.y * b.y; }
static inline double distance(kite_vec2 a, kite_vec2 b) { return sqrt(dot(minus(a, b), minus(a, b))); }

/* Metres from the wall's face, and the way out of it. */
static inline double gap_to(const wall* it, kite_vec2 point, kite_vec2* normal) {
  const kite_vec2 line = minus(it->b, it->a);
  const double ahead = dot(minus(point, it->a), line), whole = dot(line, line);
  const kite_vec2 foot = along(it->a, line, ahead <= 0 ? 0 : ahead >= whole ? 1 : ahead / whole);
  const double apart = distance(point, foot);
  *normal = apart > 0 ? (kite_vec2){(point.x - foot.x) / apart, (point.y - foot.y) / apart} : (kite_vec2){1, 0};
  return apart - it->thickness;
}

static inline double clearance(kite_vec2 point, kite_vec2* normal) {
  double least = kEndless;
  for (int i = 0; i < kWallCount; ++i) {
    kite_vec2 out;
    const double gap = gap_to(&kWalls[i], point, &out);
    if (gap >= least) continue;
    least = gap;
    *normal = out;
  }
  return least;
}

/* A wall is convex, so moving up to its tangent never passes its face. */
static inline double free_share(kite_vec2 from, kite_vec2 to, double radius, kite_vec2* normal) {
  const kite_vec2 way = minus(to, from);
  double least = 1;
  for (int i = 0; i < kWallCount; ++i) {
    double share = 0;
    while (share < least) {
      kite_vec2 out;
      const double gap = gap_to(&kWalls[i], along(from, way, share), &out) - radius, closing = -dot(way, out);
      if (closing <= kSkin * kSkin) break;
      if (gap < kSkin) {
        least = share;
        *normal = out;
        break;
      }
      share += gap / closing;
    }
  }
  return least;
}

static inline double answer_sweep(void* user, kite_vec2 from, kite_vec2 to, double radius, kite_vec2* normal) {
  const double share = free_share(from, to, radius, normal);
  if (share < 1) ++((answers*)user)->blocked;
  return share;
}

static inline int32_t answer_nearest(void* user, kite_vec2 point, double radius, double reach, kite_vec2* found) {
  *found = point;
  for (int push = 0; push < 8; ++push) {
    kite_vec2 out = {0, 0};
    const double depth = radius - clearance(*found, &out);
    if (depth <= 0) return distance(*found, point) <= reach;
    *found = along(*found, out, depth + kSkin);
    ++((answers*)user)->moved;
  }
  return 0;
}

/* Dijkstra's search from place 0. What cannot be reached keeps a length of kEndless. */
static inline void search(const kite_vec2* places, int count, double radius, double* lengths, int* before) {
  int done[kTurnCount + 2] = {0};
  for (int i = 0; i < count; ++i) lengths[i] = i == 0 ? 0 : kEndless;
  for (int at = 0; at >= 0;) {
    int next = -1;
    done[at] = 1;
    for (int i = 0; i < count; ++i) {
      if (done[i]) continue;
      kite_vec2 unused;
      const double length = lengths[at] + distance(places[at], places[i]);
      if (length < lengths[i] && free_share(places[at], places[i], radius, &unused) == 1) {
        lengths[i] = length;
        before[i] = at;
      }
      if (lengths[i] < (next < 0 ? kEndless : lengths[next])) next = i;
    }
    at = next;
  }
}

/* One answer in three is PENDING, as from a game that spreads its searches over frames. */
static inline int32_t answer_route(void* user, kite_follower_id follower, kite_vec2 from, kite_vec2 to, double radius,
                                   kite_vec2* corners, int32_t capacity, int32_t* count, double* length) {
  enum { kGoal = kTurnCount + 1 };
  int* given = ((answers*)user)->routes;
  (void)follower;
  *count = 0;
  *length = 0;
  if (2 * given[KITE_ROUTE_PENDING] <= given[KITE_ROUTE_FOUND] + given[KITE_ROUTE_NONE]) {
    ++given[KITE_ROUTE_PENDING];
    return KITE_ROUTE_PENDING;
  }
  kite_vec2 places[kGoal + 1] = {from};
  double lengths[kGoal + 1];
  int before[kGoal + 1] = {0}, end = 0, steps = 0;
  for (int i = 0; i < kTurnCount; ++i) places[i + 1] = kTurns[i];
  answer_nearest(user, to, radius, kEndless, &places[kGoal]);
  search(places, kGoal + 1, radius, lengths, before);
  for (int i = 1; i <= kGoal; ++i) {
    if (lengths[i] < kEndless && (i == kGoal || distance(places[i], to) < distance(places[end], to))) end = i;
  }
  for (int at = end; at != 0; at = before[at]) ++steps;
  *count = steps < capacity ? steps : capacity;
  *length = lengths[end];
  for (int at = end; at != 0; at = before[at]) {
    if (--steps < capacity) corners[steps] = places[at];
  }
  const int32_t result = end == kGoal ? KITE_ROUTE_FOUND : KITE_ROUTE_NONE;
  ++given[result];
  return result;
}

#endif
