#include "views/instruments/cascade_marks.h"

#include "analysis/doublings.h"
#include "base/number.h"
#include "physics/methods/rk4.h"

enum { LABEL_HEIGHT = 18, LEAST_APART = 4 }; // layout units
enum { LIVE_CYCLES = 16 };
enum { MOST_STEPS = 20 }; // from a point of the history to the end of a cycle

static TextStyle label_style(const Frame *frame) {
    return (TextStyle){UI_SMALL + 1, frame->theme->violet, ALIGN_CENTRE};
}

static double label_width(Frame *frame, const char *label) {
    return canvas_text_width(frame->canvas, label_style(frame), label) + 6;
}

static void draw_label(Frame *frame, Rect box, const char *label) {
    canvas_box(frame->canvas, box, 3, frame->theme->card);
    canvas_text_fit(frame->canvas, box, label_style(frame), label);
}

// "2→4" stands between its line and the one before, which is at `before` on the canvas.
static void name_doubling(Frame *frame, Point top, double before, int period, Rect taken) {
    const Text label = text_format("%d→%d", period, 2 * period);
    const double width = label_width(frame, label.s);
    Rect box = {before < top.x ? top.x - width - 2 : top.x + 2, top.y + 6, width, LABEL_HEIGHT};
    if (box.x < taken.x + taken.w && taken.x < box.x + box.w) {
        box.y += LABEL_HEIGHT + 2;
    }
    if (fabs(top.x - before) > width + 3) {
        draw_label(frame, box, label.s);
    }
}

// A line from one doubling to the next, with the width of that gap if there is room.
static void measure_gap(Frame *frame, const Axes *axes, double from, double to) {
    const Point start = point_moved(axes_point(axes, from, axes->y.low), 0, -5);
    const Point end = point_moved(axes_point(axes, to, axes->y.low), 0, -5);
    const Text label = number_short(fabs(to - from), 3);
    const double width = label_width(frame, label.s);
    if (fabs(end.x - start.x) > width) {
        canvas_line(frame->canvas, start, end, (Pen){1.2, frame->theme->violet});
        const Point middle =
            point_moved(point_between(start, end, 0.5), 0, -LABEL_HEIGHT / 2.0 - 1);
        draw_label(frame, rect_around(middle, width, LABEL_HEIGHT), label.s);
    }
}

void cascade_marks_doublings(Frame *frame, const Axes *axes, const Results *results, Rect taken) {
    const Doublings doublings = doublings_of(results);
    const bool falls = doublings.values[1] < doublings.values[0];
    double before = axes->area.x + (falls ? axes->area.w : 0);
    bool has_before = false;
    for (int i = 0; i < doublings.count; i++) {
        const double value = doublings.values[i];
        const Point top = axes_point(axes, value, axes->y.high);
        if (value < axes->x.low || value > axes->x.high ||
            (has_before && fabs(top.x - before) < LEAST_APART)) {
            continue;
        }
        canvas_dashes(frame->canvas, top, axes_point(axes, value, axes->y.low), 4,
                      (Pen){1, frame->theme->violet});
        name_doubling(frame, top, before, doublings_period(&doublings, i), taken);
        if (has_before) {
            measure_gap(frame, axes, doublings.values[i - 1], value);
        }
        before = top.x;
        has_before = true;
    }
}

// The rate of the first coordinate at time `t` (s); NaN if the history does not hold that.
static double spin_at(const Series *series, double t) {
    const int64_t after = series_after(series, t);
    if (after <= series_first(series)) {
        return NAN;
    }
    SeriesPoint from = {0};
    series_read(series, after - 1, &from);
    State state = from.motion.state;
    const int steps = (int)clamp(ceil((t - from.t) / from.pendulum->dt), 1, MOST_STEPS);
    for (int i = 0; i < steps; i++) {
        rk4_advance(from.pendulum, &state, lerp(from.t, t, (double)i / steps),
                    (t - from.t) / steps);
    }
    return state.v[0];
}

void cascade_marks_live(Frame *frame, const Axes *axes, double value) {
    const Experiment *experiment = frame->experiment;
    const Drive *drive = &experiment->run.pendulums[ROLE_A].drive;
    const double turned = drive_phase(drive, experiment->shown.moment.t) - drive->phase;
    const double latest = experiment->shown.moment.t - fmod(turned, 2 * PI) / drive->rate;
    const Rect outer = canvas_clip(frame->canvas, rect_inset(axes->area, -6, 0));
    for (int age = LIVE_CYCLES - 1; age >= 0; age--) {
        const double t = latest - age * drive_period(drive);
        const double spin =
            t > 0.5 * drive_period(drive) ? spin_at(&experiment->history.series[ROLE_A], t) : NAN;
        const Point at = axes_point(axes, value, spin);
        if (spin >= axes->y.low && spin <= axes->y.high) {
            const Color color = color_faded(frame->theme->text, 1 - (double)age / LIVE_CYCLES);
            canvas_ring(frame->canvas, at, 4.5, (Pen){1.3, color});
            if (age == 0) {
                canvas_disc(frame->canvas, at, 4.5, color);
            }
        }
    }
    canvas_unclip(frame->canvas, outer);
}
