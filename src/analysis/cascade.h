// The part of `sweep_instrument` for a driven pendulum. Each value starts as the scene does. Once
// that start has died away, its points hold the rate of the first coordinate (rad/s) after each
// cycle. One more series, the last, holds the period doublings.
#pragma once

#include "analysis/doubling_search.h"
#include "analysis/lane_scheduler.h"

enum { CASCADE_SAMPLES = 1024 };

// How long one value is followed, in cycles of the drive.
typedef struct {
    int64_t least_settling; // before chaos is taken to last
    int64_t most_settling;  // for a start that is slow to die away
    int64_t recorded;       // unless the motion repeats
} CascadeCycles;

typedef struct CascadeScratch CascadeScratch;

// One value under way.
typedef struct {
    CascadeScratch *scratch;
    CascadeCycles cycles;
    int64_t first_recorded, last_recorded;  // 0 while it settles
    GrowthPoint block, record, late_record; // the neighbour's, where those began
    size_t count;
    DataPoint samples[CASCADE_SAMPLES]; // the latest
} CascadeValue;

struct CascadeScratch {
    LaneScheduler scheduler;
    CascadeValue values[LANE_COUNT];
    bool searching; // this thread has taken the search
    DoublingSearch search;
};

// As an Instrument's. The range has been checked.
bool cascade_prepare(Plan *plan, Error *error);
bool cascade_work(const Plan *plan, CascadeScratch *scratch, atomic_size_t *next,
                  ResultQueue *queue);

// For the sweep of `scene`, at one of its values.
CascadeCycles cascade_cycles(const Scene *scene, double value);

// About how long `duration = auto` follows a chaotic motion at the scene's own value, s.
double cascade_usual_duration(const Scene *scene);
