#include "views/common/measured_series.h"

#include <string.h>

bool measured_series_same_spec(const MeasureSpec *a, const MeasureSpec *b) {
    return a->series == b->series && a->revision == b->revision && a->measure == b->measure &&
           a->choice == b->choice;
}

MeasuredSeries *measured_series_get(Ui *ui, UiId id, MeasureSpec spec) {
    MeasuredSeries *measured = ui_memory(ui, id, sizeof *measured, NULL);
    if (!measured_series_same_spec(&measured->spec, &spec)) {
        measured->spec = spec;
        measured->scratch = (SeriesPoint){0};
        memset(measured->numbers, 0, sizeof measured->numbers);
    }
    return measured;
}

MeasuredPoint measured_series_measure(const MeasuredSeries *measured, const SeriesPoint *point) {
    MeasuredPoint result = {.t = point->t, .part = -1};
    measured->spec.measure(point, measured->spec.choice, result.values);
    return result;
}

MeasuredPoint measured_series_changed(const MeasuredSeries *measured, int64_t index,
                                      const Pendulum *pendulum) {
    SeriesPoint point = {0};
    series_read(measured->spec.series, index, &point);
    point.pendulum = pendulum;
    pendulum_begin(pendulum, &point.motion, point.t);
    return measured_series_measure(measured, &point);
}

double measured_series_value(MeasuredSeries *measured, int value, double t) {
    const Series *series = measured->spec.series;
    const double slack = 1e-9; // s, for the rounding of times
    const int64_t after = series_after(series, t + slack);
    if (after == series_first(series)) {
        return NAN;
    }
    const MeasuredPoint *from = measured_series_at(measured, after - 1);
    if (after == series->end) {
        return t <= from->t + slack ? from->values[value] : NAN;
    }
    const MeasuredPoint *to = measured_series_at(measured, after);
    return lerp(from->values[value], to->values[value], (t - from->t) / (to->t - from->t));
}

void measured_series_fill(MeasuredSeries *measured, int64_t index, size_t slot) {
    series_read(measured->spec.series, index, &measured->scratch);
    measured->slots[slot] = measured_series_measure(measured, &measured->scratch);
    measured->slots[slot].part = series_part(measured->spec.series, index)->first;
    measured->numbers[slot] = index + 1;
}
