#include "views/plots/bars_plot.h"

#include "scene/hide.h"
#include "ui/axes.h"
#include "views/common/kept_style.h"
#include "views/common/quantity_style.h"
#include "views/common/readout.h"
#include "views/plots/plot_card.h"
#include "views/plots/plot_runs.h"
#include "views/plots/steady_limit.h"
#include "views/plots/work_lines.h"

// The rows are the kinds of energy and their total; with a drive, also its work and the difference.
enum { TOTAL = ENERGY_KINDS, WORK, BALANCE, ROWS };
// In layout units.
enum {
    LEAST_ROW = 14,
    TALLEST_ROW = 64,
    LEAST_BARS = 44,
    TICKS_HEIGHT = 28,
    TITLE_FROM = 140,
    TICKS_WIDTH = 90
};

// One pendulum's, in J.
typedef struct {
    double values[ROWS];
    bool stacks; // no part can be negative
    Pen pen;     // of a kept run
} Energies;

typedef struct {
    const char *names[ROWS]; // NULL for a kind that none of the pendulums has
    int row_count;
    Energies shown[MAX_SHOWN];
    int shown_count;
    Energies kept[KEPT_RUNS];
    int kept_count;
    double low, high; // J: the most that the bars may need
} Bars;

static void set_row(Bars *bars, Energies *energies, int row, const char *name, double value) {
    if (!bars->names[row]) {
        bars->names[row] = name;
        bars->row_count++;
    }
    energies->values[row] = value;
    bars->low = fmin(bars->low, value);
    bars->high = fmax(bars->high, value);
}

static Energies take_energies(Bars *bars, const Experiment *experiment, Role role) {
    const Series *series = &experiment->history.series[role];
    SeriesPoint point = experiment_shown_point(experiment, role);
    if (point.t < experiment->origin.t) { // a kept run, before its change in mid-swing
        point.pendulum = &series_part(series, series_after(series, point.t) - 1)->pendulum;
    }
    const EnergyParts energy = pendulum_energy_parts(point.pendulum, &point.motion, point.t);
    Energies energies = {.stacks = energy.lowest >= 0};
    for (int i = 0; i < energy.count; i++) {
        const EnergyPart *part = &energy.parts[i];
        set_row(bars, &energies, (int)part->kind, part->name, part->value);
        energies.values[TOTAL] += part->value;
        energies.stacks = energies.stacks && part->value >= -1e-6 * bars->high;
    }
    energies.values[BALANCE] = energies.values[TOTAL] - point.motion.work;
    if (work_lines_apply(&point)) {
        set_row(bars, &energies, WORK, "work", point.motion.work);
        set_row(bars, &energies, BALANCE, "total − work", energies.values[BALANCE]);
        // So that the axis does not swell and shrink with each cycle.
        bars->high =
            fmax(bars->high, experiment->shown.moment.energy_scales[role] + point.motion.heat);
    }
    // What the first part loses below zero, the others can gain.
    bars->low = fmin(bars->low, energy.lowest);
    bars->high = fmax(bars->high, energies.values[TOTAL] - fmin(0, energy.lowest));
    return energies;
}

static Bars bars_of(const Frame *frame) {
    Bars bars = {.row_count = 1};
    bars.names[TOTAL] = "total";
    bars.low = work_lines_recent_least(frame);
    for (Role role = 0; role < run_shown_count(&frame->experiment->run); role++) {
        bars.shown[bars.shown_count++] = take_energies(&bars, frame->experiment, role);
    }
    for (int i = 0; i < frame->kept->count; i++) {
        const KeptRun *run = &frame->kept->runs[i];
        if (run->shown && plot_runs_may_show_forces(frame, run)) {
            Energies *energies = &bars.kept[bars.kept_count++];
            *energies = take_energies(&bars, run->experiment, ROLE_A);
            energies->pen = kept_style_pen(frame, run);
        }
    }
    return bars;
}

static bool is_secret(const Frame *frame) {
    bool secret = hide_covers(frame->scene, QUANTITY_FORCE);
    for (int i = 0; i < frame->kept->count; i++) {
        secret = secret || hide_covers(&frame->kept->runs[i].experiment->scene, QUANTITY_FORCE);
    }
    return secret;
}

// A secret energy fills the axis, since its share of a round number would hint at its digits.
static Axis energy_axis(Frame *frame, const Bars *bars) {
    const double size = bars->high - bars->low;
    if (is_secret(frame)) {
        return (Axis){.low = bars->low, .high = size > 0 ? bars->high : 1, .unnumbered = true};
    }
    const double high = steady_limit(frame, ui_id("bars limit", 0), bars->high * (1 - 1e-6));
    const bool negative = bars->low < -1e-6 * size;
    return (Axis){.low = negative ? -steady_limit(frame, ui_id("bars limit", 1), -bars->low) : 0,
                  .high = high,
                  .unit = " J",
                  .title = "energy (J)"};
}

// Without the title, which the card has too, and then the ticks, where they would squeeze the rows.
static Axes draw_axes(Frame *frame, Rect rect, Axis axis, int row_count) {
    const Axis rows = {.low = 1, .high = 2, .unnumbered = true}; // which has no zero to mark
    if (rect.h < TITLE_FROM) {
        axis.title = NULL;
    }
    if (!axis.unnumbered && rect.w >= TICKS_WIDTH &&
        rect.h >= row_count * LEAST_ROW + TICKS_HEIGHT) {
        return axes_draw(frame->ui, rect, axis, rows);
    }
    rect_cut_left(&rect, 7);
    const Axes axes = {.area = rect, .x = axis, .y = rows};
    canvas_rule(frame->canvas, axes_point(&axes, 0, rows.low), axes_point(&axes, 0, rows.high),
                frame->theme->line);
    return axes;
}

static double place_of(const Axes *axes, double energy) {
    return axes_point(axes, clamp(energy, axes->x.low, axes->x.high), 0).x;
}

static Rect bar_between(const Axes *axes, Rect lane, double from, double to) {
    const double left = place_of(axes, fmin(from, to));
    return (Rect){left, lane.y, place_of(axes, fmax(from, to)) - left, lane.h};
}

static void fill(Frame *frame, Rect bar, int row) {
    const Theme *theme = frame->theme;
    if (bar.w * frame->canvas->scale < 0.5) {
        return;
    }
    if (row == TOTAL || row == BALANCE) {
        canvas_box(frame->canvas, bar, 0, theme->quiet);
    } else if (row == WORK) {
        canvas_box(frame->canvas, bar, 0, quantity_style_drive_color(theme));
    } else if (theme->patterned) {
        hatch_box(frame->canvas, bar, quantity_style_energy_hatch((EnergyKind)row), theme->text);
    } else {
        canvas_box(frame->canvas, bar, 0, quantity_style_energy_color(theme, (EnergyKind)row));
    }
}

// The total is made of its parts, end to end, unless one of them is negative.
static void draw_bar(Frame *frame, const Axes *axes, Rect lane, const Energies *energies, int row) {
    if (row != TOTAL || !energies->stacks) {
        fill(frame, bar_between(axes, lane, 0, energies->values[row]), row);
        return;
    }
    double sum = 0;
    for (int part = 0; part < TOTAL; part++) {
        fill(frame, bar_between(axes, lane, sum, sum + energies->values[part]), part);
        sum += energies->values[part];
    }
}

// A line in the run's own pattern, up to a stroke across.
static void draw_kept(Frame *frame, const Axes *axes, Rect lane, const Energies *energies,
                      int row) {
    const Point end = {place_of(axes, energies->values[row]), rect_centre(lane).y};
    const double reach = clamp(lane.h / 2, 1.5, 4);
    canvas_line(frame->canvas, (Point){place_of(axes, 0), end.y}, end, energies->pen);
    canvas_line(frame->canvas, point_moved(end, 0, -reach), point_moved(end, 0, reach),
                (Pen){1.5, energies->pen.color});
}

// A's bar, then B's, then the kept runs' lines. Returns the room of the first two.
static Rect draw_row(Frame *frame, const Axes *axes, Rect strip, const Bars *bars, int row) {
    Rect lanes = rect_around(rect_centre(strip), strip.w, 0.78 * fmin(strip.h, TALLEST_ROW));
    Rect kept = rect_cut_bottom(&lanes, lanes.h * bars->kept_count / (bars->kept_count + 4));
    const Rect own = lanes;
    for (int i = 0; i < bars->shown_count; i++) {
        const Rect lane = rect_cut_top(&lanes, own.h / bars->shown_count);
        draw_bar(frame, axes, rect_inset(lane, 0, 0.5), &bars->shown[i], row);
    }
    for (int i = 0; i < bars->kept_count; i++) {
        draw_kept(frame, axes, rect_cut_top(&kept, kept.h / (bars->kept_count - i)), &bars->kept[i],
                  row);
    }
    return own;
}

// Three digits of the largest that a bar can be.
static Text energy_text(double value, const Bars *bars) {
    return readout_value(value, 10 * (bars->high > bars->low ? bars->high - bars->low : 1), " J");
}

static double names_width(Frame *frame, const Bars *bars) {
    double width = 0;
    for (int row = 0; row < ROWS; row++) {
        if (bars->names[row]) {
            const TextStyle style = {.size = UI_SMALL};
            width = fmax(width, canvas_text_width(frame->canvas, style, bars->names[row]));
        }
    }
    return width;
}

static double value_width(Frame *frame, const Bars *bars) {
    const double widest = bars->low < 0 ? bars->low - bars->high : bars->high;
    return 7 + canvas_text_width(frame->canvas, (TextStyle){UI_SMALL}, energy_text(widest, bars).s);
}

// A column for each of the first `count` pendulums, in its colour if there are twins.
static void draw_values(Frame *frame, Rect cells, const Bars *bars, int row, int count) {
    for (int i = 0; i < count; i++) {
        const Color color =
            bars->shown_count > 1 ? frame_color(frame, (Role)i) : frame->theme->text;
        const Rect cell = rect_cut_left(&cells, cells.w / (count - i));
        canvas_text_draw(frame->canvas, rect_right(cell), (TextStyle){UI_SMALL, color, ALIGN_RIGHT},
                         energy_text(bars->shown[i].values[row], bars).s);
    }
}

// Letters head the columns of values, or else words say whose bar is whose.
static void name_twins(Frame *frame, Rect header, double column_width, int columns) {
    const TextStyle quiet = {UI_SMALL, frame->theme->quiet, ALIGN_RIGHT};
    for (int i = columns - 1; i >= 0; i--) {
        const TextStyle style = {UI_SMALL, frame_color(frame, (Role)i), ALIGN_RIGHT, WEIGHT_BOLD};
        canvas_text_fit(frame->canvas, rect_cut_right(&header, column_width), style,
                        i == ROLE_A ? "A" : "B");
    }
    if (canvas_text_width(frame->canvas, quiet, "A above B") <= header.w) {
        canvas_text_fit(frame->canvas, header, quiet, "A above B");
    }
}

void bars_plot_draw(Frame *frame, Rect rect) {
    const Bars bars = bars_of(frame);
    Card card = plot_card_draw(frame, rect, "Energy");
    plot_card_name_kept(frame, &card, NULL);
    const Rect names = rect_cut_left(&card.body, names_width(frame, &bars));
    const double column_width = value_width(frame, &bars);
    int columns = frame_shows_readouts(frame) && !is_secret(frame) ? bars.shown_count : 0;
    while (columns > 0 && card.body.w - columns * column_width < LEAST_BARS) {
        columns--;
    }
    const Rect values = rect_cut_right(&card.body, columns * column_width);
    if (bars.shown_count > 1) {
        name_twins(frame, card.header, column_width, columns);
    }
    const Axes axes = draw_axes(frame, card.body, energy_axis(frame, &bars), bars.row_count);
    Rect rows = axes.area;
    for (int row = 0; row < ROWS; row++) {
        if (!bars.names[row]) {
            continue;
        }
        const Rect strip = rect_cut_top(&rows, axes.area.h / bars.row_count);
        const double y = rect_centre(draw_row(frame, &axes, strip, &bars, row)).y;
        const TextStyle style = {UI_SMALL, row == TOTAL ? frame->theme->text : frame->theme->quiet};
        canvas_text_draw(frame->canvas, (Point){names.x, y}, style, bars.names[row]);
        draw_values(frame, (Rect){values.x, y, values.w, 0}, &bars, row, columns);
    }
}
