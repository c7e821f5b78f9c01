#include "views/common/readout.h"

#include "base/number.h"
#include "physics/bell.h"
#include "physics/cartesian.h"
#include "physics/simple.h"
#include "physics/trebuchet.h"
#include "views/systems/sketch.h"

enum { LINE = READOUT_LINE, DOT = 13, VALUE = 72 };

void readout_add(Readout *readout, const char *label, Text value, Color color) {
    if (readout->count < COUNT_OF(readout->rows)) {
        readout->rows[readout->count++] = (ReadoutRow){label, value, color};
    }
}

Text readout_value(double value, double size, const char *unit) {
    const int decimals = (int)clamp(3 - floor(log10(fabs(size) + 1e-9)), 0, 6);
    return isfinite(value) ? text_format("%s%s", number_fixed(value, decimals).s, unit)
                           : text_format("–");
}

static void add(Readout *readout, const char *label, double value, double size, const char *unit) {
    readout_add(readout, label, readout_value(value, size, unit), (Color){0});
}

static void add_periods(Readout *readout, const Pendulum *p, const Motion *motion) {
    const double small = simple_small_period(&p->model);
    const double exact = simple_period(&p->model, motion->state);
    const double size = 0.1 * fmin(small, exact);
    add(readout, "Measured period", motion->stopwatch.period, size, " s");
    add(readout, p->model.b1 > 0 ? "Frictionless period" : "Exact period", exact, size, " s");
    add(readout, "Small-angle period", small, size, " s");
}

static void add_strikes(Readout *readout, const Pendulum *p, const Clapper *clapper) {
    add(readout, "Strikes", (double)clapper->strikes, 1000, "");
    add(readout, "Last strike", clapper->strikes ? clapper->last.speed : NAN, 10, " rad/s");
    readout_add(readout, "Clapper", text_format("%s", clapper->resting ? "resting" : "free"),
                (Color){0});
    add(readout, "Silent hinge l₁", bell_silent_hinge(&p->bodies), 1, " m");
}

static void add_throw(Readout *readout, const Pendulum *p, const Shot *shot, const Pose *pose) {
    const Throw result = trebuchet_throw(p, shot);
    const bool held = shot->stage == SHOT_HELD;
    add(readout, "Release at θ₂ − θ₁", degrees(p->trebuchet.release), 100, "°");
    add(readout, held ? "Speed" : "Launch speed", held ? hypot(pose->vx2, pose->vy2) : result.speed,
        100, " m/s");
    if (held) {
        return;
    }
    add(readout, "Launch angle", degrees(result.launch_angle), 100, "°");
    add(readout, "Range", result.range, 100, " m");
    add(readout, "Efficiency", 100 * result.efficiency, 100, "%");
}

// The angle form's tensions are there to be compared with the Cartesian form's multipliers.
static void add_multipliers(Readout *readout, const Figure *figure) {
    const Pendulum *p = sketch_pendulum(figure);
    const Joints tensions = sketch_readings(figure)->tensions;
    const double size = (p->bodies.m1 + p->bodies.m2) * fmax(1, p->bodies.g);
    if (p->method == METHOD_CARTESIAN) {
        const Joints multipliers = cartesian_multipliers(p, sketch_motion(figure));
        add(readout, "Multiplier λ₁", multipliers.upper, size / p->bodies.l1, " N/m");
        add(readout, "Multiplier λ₂", multipliers.lower, size / p->bodies.l2, " N/m");
    }
    if (!word_list_has(figure->scene->show, SHOW_FORCES)) {
        add(readout, p->method == METHOD_CARTESIAN ? "Tension λ₁l₁" : "Tension T₁", tensions.upper,
            size, " N");
        add(readout, p->method == METHOD_CARTESIAN ? "Tension λ₂l₂" : "Tension T₂", tensions.lower,
            size, " N");
    }
}

void readout_add_system(Readout *readout, const Figure *figure) {
    const Pendulum *p = sketch_pendulum(figure);
    const Pendulum *both = figure->run->pendulums;
    const Motion *motion = sketch_motion(figure);
    const Readings *readings = sketch_readings(figure);
    if (p->system == SYSTEM_SIMPLE) {
        add_periods(readout, p, motion);
    } else if (p->system == SYSTEM_BELL) {
        add_strikes(readout, p, &motion->clapper);
    } else if (p->system == SYSTEM_TREBUCHET) {
        add_throw(readout, p, &motion->shot, &readings->pose);
    } else if (both[ROLE_A].method == METHOD_CARTESIAN || both[ROLE_B].method == METHOD_CARTESIAN) {
        add_multipliers(readout, figure);
    }
    if (both[ROLE_A].model.gyro != 0 || both[ROLE_B].model.gyro != 0) {
        add(readout, "Energy", readings->energy.kinetic + readings->energy.potential,
            figure->run->energy_scale, " J");
    }
}

void readout_draw(Frame *frame, Rect *column, const Readout *readout, Color value_color) {
    Canvas *canvas = frame->canvas;
    const TextStyle label = {UI_SMALL + 1, frame->theme->quiet};
    const TextStyle value = {UI_SMALL + 1, value_color, ALIGN_RIGHT};
    // The width goes in steps, so that a sign or a digit more does not shake the column.
    double width = 0;
    for (const ReadoutRow *row = readout->rows; row < readout->rows + readout->count; row++) {
        const double figures = canvas_text_width(canvas, value, row->value.s);
        const double words =
            canvas_text_width(canvas, label, row->label) + (row->color.a ? DOT : 0);
        width = fmax(width, figures > 0 ? words + (figures > VALUE ? figures + UI_GAP : VALUE) : 0);
    }
    width = fmin(column->w, READOUT_WIDTH + 30 * ceil(fmax(0, width - READOUT_WIDTH - 8) / 30));
    // Where a figure still passes behind it, the table stays legible.
    if (readout->count > 0) {
        const Rect plate = {column->x, column->y, width, fmin(column->h, LINE * readout->count)};
        canvas_box(canvas, rect_inset(plate, -4, 0), UI_ROUND,
                   color_faded(frame->theme->background, 0.72));
    }
    for (const ReadoutRow *row = readout->rows; row < readout->rows + readout->count; row++) {
        Rect line = rect_cut_top(column, LINE);
        if (line.h < LINE) {
            return;
        }
        if (!*row->value.s) {
            canvas_text_fit(canvas, line,
                            (TextStyle){UI_SMALL + 1, frame->theme->text, .weight = WEIGHT_BOLD},
                            row->label);
            continue;
        }
        line.w = width;
        if (row->color.a) {
            canvas_disc(canvas, point_moved(rect_left(rect_cut_left(&line, DOT)), 4, 0), 4,
                        row->color);
        }
        rect_cut_right(&line, 4 + canvas_text_fit(canvas, line, value, row->value.s));
        canvas_text_fit(canvas, line, label, row->label);
    }
}
