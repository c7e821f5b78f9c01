// A study: what an instrument is to measure for one scene, as items that can be done in any order,
// on any thread, a slice at a time. An item's findings depend on nothing but the study.
#pragma once

#include "analysis/simd.h"
#include "scene/keys.h"

#include <stdatomic.h>
#include <stdint.h>

#define PLAN_MAX_STEPS 1e13
#define PLAN_MAX_POINTS 5e7

// The meaning of the values is given by each instrument.
typedef struct {
    double t; // s
    double values[4];
} DataPoint;

typedef struct {
    size_t item;
    bool closing; // the item's last word, which sums it up
    DataPoint mark;
} Result;

// What some slices of work brought.
typedef struct {
    Result *list;
    size_t count, capacity;
    double progress; // in items
    double drift;    // the largest energy error of a pendulum without friction
    bool blown_up;
} ResultQueue;

typedef struct Instrument Instrument;

typedef struct {
    const Instrument *instrument;
    Scene scene;
    double duration; // s
    Simd simd;
    size_t items;
    size_t cells; // if not 0, the findings are times for this many cells, and not traces
} Plan;

typedef uint64_t KeySet;
#define KEY_BIT(key) ((KeySet)1 << (unsigned)(key))
#define PLAN_ANGLES (KEY_BIT(KEY_THETA1) | KEY_BIT(KEY_THETA2))

struct Instrument {
    const char *name; // "a flip map"
    ViewKind view;    // the one that shows it
    double duration;  // s, for `duration = auto`
    bool any_method;  // else it needs RK4
    // The keys that matter, given those of the bodies, the spins, the step and the duration.
    KeySet (*keys)(const Scene *scene, KeySet usual);
    // Counts the items, or refuses.
    bool (*prepare)(Plan *plan, Error *error);
    // Works for a millisecond or two on items taken from `next`; false once there is no more for
    // this thread. `desk` is the thread's own: `desk_size` bytes, zeroed before the first call.
    bool (*work)(const Plan *plan, void *desk, atomic_size_t *next, ResultQueue *findings);
    size_t desk_size;
};

// Refuses, with the reason, what has no meaning or is too large. The scene must have passed
// setup_check.
bool plan_make(Plan *plan, const Instrument *instrument, const Scene *scene, Error *error);

// Whether the instrument would find the same for both scenes.
bool plan_same(const Instrument *instrument, const Scene *a, const Scene *b);

// Refuses a method other than RK4, which `name` is computed by.
bool plan_check_method(const Scene *scene, const char *name, Error *error);

typedef struct {
    double steps, points;
} Cost;

// Adds what `count` pendulums like this scene's take. Refuses one that cannot be computed.
bool plan_add_cost(const Plan *plan, const Scene *scene, double count, Cost *cost, Error *error);
// `smaller` names the keys to reduce.
bool plan_check_cost(Cost cost, double max_steps, const char *smaller, Error *error);

void result_queue_add(ResultQueue *findings, Result finding);
// Notes the energy error of a finished pendulum.
void result_queue_audit(ResultQueue *findings, const Model *model, State start, State end);
// Empties `from` into `to`.
void result_queue_move(ResultQueue *to, ResultQueue *from);
// Empties it but keeps its memory.
void result_queue_clear(ResultQueue *findings);
