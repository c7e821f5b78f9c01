// A plan: what an instrument is to measure for one scene, as items that can be done in any order,
// on any thread, a slice at a time. An item's results depend on nothing but the plan.
#pragma once

#include "analysis/result_queue.h"
#include "analysis/simd.h"
#include "scene/keys.h"

#include <stdatomic.h>
#include <stdint.h>

#define PLAN_MAX_STEPS 1e13
#define PLAN_MAX_POINTS 5e7

typedef struct Instrument Instrument;

typedef struct {
    const Instrument *instrument;
    Scene scene;      // with numbers in `grid` and `count`
    double duration;  // s
    double step_cost; // as plan_lane_cost, unless `prepare` knows better
    Simd simd;
    size_t items;
    // The results fill either so many series, or so many cells with a time each. The other is 0.
    size_t series, cells;
} Plan;

struct Instrument {
    const char *name;         // "a flip map"
    ViewKind view;            // the one that shows it
    double duration;          // s, for `duration = auto` and up to two coordinates
    double ten_link_duration; // s, the same for the longest chain; 0 if it is no shorter
    bool any_method;          // else it needs RK4
    unsigned affects;         // its results depend on the keys that have one of these
    // Whether its view uses it for this scene. NULL for always.
    bool (*applies)(const Scene *scene);
    // Whether it gives this key values of its own, and ignores the scene's. May be NULL.
    bool (*sets_key)(const Scene *scene, Key key);
    // Counts the items and the series or cells, or refuses.
    bool (*prepare)(Plan *plan, Error *error);
    // Works for a millisecond or two on items taken from `next`; false once there is no more for
    // this thread. `scratch` is the thread's own: `scratch_size` bytes, zeroed before the first
    // call and never moved.
    bool (*work)(const Plan *plan, void *scratch, atomic_size_t *next, ResultQueue *queue);
    size_t scratch_size;
};

// Refuses, with the reason, what has no meaning or is too large. The scene must have passed
// scene_check.
bool plan_make(Plan *plan, const Instrument *instrument, const Scene *scene, Error *error);

// The work of one of its steps, in those of a double pendulum. At least 1.
double plan_step_cost(const Pendulum *pendulum);

// The same in the lanes, where it is more for a system that has no kernels.
double plan_lane_cost(const Pendulum *pendulum);

// What `duration = auto` stands for, s. It is shorter for a pendulum of many links.
double plan_usual_duration(const Instrument *instrument, const Scene *scene);

// Whether the instrument would find the same for both scenes.
bool plan_same(const Instrument *instrument, const Scene *a, const Scene *b);

// Refuses a method other than RK4: the instrument `name` has no lanes for it.
bool plan_check_method(const Scene *scene, const char *name, Error *error);

// How many steps of `dt` (s) make up the duration; at least one.
int64_t plan_steps(const Plan *plan, double dt);

typedef struct {
    double steps, points;
    double step_cost; // as in the plan
} Cost;

// Adds what `count` pendulums like this scene's take. Refuses one that cannot be computed.
bool plan_add_cost(const Plan *plan, const Scene *scene, double count, Cost *cost, Error *error);

// `max_steps` is for steps of cost 1. `smaller` names the keys to reduce.
bool plan_check_cost(Cost cost, double max_steps, const char *smaller, Error *error);
