// A few values at each point of a series, such as a place and a velocity. Each point is measured
// when it is first asked for, and kept from frame to frame.
#pragma once

#include "sim/series.h"
#include "ui/ui.h"

enum { MEASURED_VALUES = 4 };
enum { MEASURED_SLOTS = 4096 }; // some 40 s of a run; a longer stretch is measured anew each time

typedef struct {
    double t;     // s
    int64_t part; // the same for points of one pendulum, from one change in mid-swing to the next
    double values[MEASURED_VALUES];
} MeasuredPoint;

// Sets the values from its arguments alone. `choice` may say what to measure, such as which body.
typedef void Measure(const SeriesPoint *point, int choice, double *values);

typedef struct {
    const Series *series;
    uint64_t revision; // changes whenever points of the series are withdrawn
    Measure *measure;
    int choice;
} MeasureSpec;

typedef struct {
    MeasureSpec spec;
    SeriesPoint scratch;
    int64_t numbers[MEASURED_SLOTS]; // one more than the index of each slot's point; 0 for none
    MeasuredPoint slots[MEASURED_SLOTS];
} MeasuredSeries;

bool measured_series_same_spec(const MeasureSpec *a, const MeasureSpec *b);

// The one that `ui` keeps under `id`. It starts afresh if the spec has changed.
MeasuredSeries *measured_series_get(Ui *ui, UiId id, MeasureSpec spec);

// Measures a point that need not be in the series, and counts it as a part of its own.
MeasuredPoint measured_series_measure(const MeasuredSeries *measured, const SeriesPoint *point);

// The point at `index` as if a change in mid-swing had just given it `pendulum`: where a curve
// carries on after that change.
MeasuredPoint measured_series_changed(const MeasuredSeries *measured, int64_t index,
                                      const Pendulum *pendulum);

// One of the values at the time `t` (s), between two points if need be. NAN beyond the series.
double measured_series_value(MeasuredSeries *measured, int value, double t);

// For measured_series_at alone.
void measured_series_fill(MeasuredSeries *measured, int64_t index, size_t slot);

// It stays valid while only its neighbours are asked for. Inline, as it runs for every point drawn.
static inline const MeasuredPoint *measured_series_at(MeasuredSeries *measured, int64_t index) {
    const size_t slot = (size_t)index % MEASURED_SLOTS;
    if (measured->numbers[slot] != index + 1) {
        measured_series_fill(measured, index, slot);
    }
    return &measured->slots[slot];
}
