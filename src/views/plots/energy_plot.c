#include "views/plots/energy_plot.h"

#include "base/number.h"
#include "views/common/measured_series.h"
#include "views/plots/time_plot.h"

// A change in mid-swing can double any column.
enum { MOST_SAMPLES = 202, MOST_COLUMNS = 2 * MOST_SAMPLES };

_Static_assert((int)ENERGY_KINDS <= (int)MEASURED_VALUES, "a column has a value for each part");

// The values of each column are the tops of the parts' bands, in J, from the bottom up. Two columns
// of one time stand before and after a change in mid-swing.
typedef struct {
    MeasuredPoint columns[MOST_COLUMNS];
    int count;
} Stack;

static EnergyParts parts_of(const SeriesPoint *point) {
    return pendulum_energy_parts(point->pendulum, &point->motion, point->t);
}

static Color color_of(const Theme *theme, const EnergyPart *part) {
    const Color colors[ENERGY_KINDS] = {[ENERGY_POTENTIAL] = theme->violet,
                                        [ENERGY_KINETIC] = theme->good,
                                        [ENERGY_PROJECTILE] = theme->a,
                                        [ENERGY_HEAT] = theme->bad};
    return colors[part->kind];
}

static void measure_tops(const SeriesPoint *point, int choice, double *tops) {
    (void)choice;
    const EnergyParts energy = parts_of(point);
    double total = 0;
    for (int part = 0; part < energy.count; part++) {
        total += energy.parts[part].value;
        tops[part] = total;
    }
    // A part can be negative, such as a shot below the ground. No band may stand above the total.
    for (int part = 0; part < energy.count; part++) {
        tops[part] = fmin(tops[part], total);
    }
}

// Repeats the newest column, which is of the point at `index`, as `pendulum` would have it.
static void add_change(Stack *stack, const MeasuredSeries *tops, int64_t index,
                       const Pendulum *pendulum) {
    stack->columns[stack->count++] = measured_series_changed(tops, index, pendulum);
}

// Takes the same points from frame to frame, so that the peaks do not shimmer. They are `spacing`
// seconds apart in the series.
static void fill_stack(Stack *stack, MeasuredSeries *tops, const SeriesPoint *last, Axis time,
                       double spacing) {
    const Series *series = tops->spec.series;
    // A few columns are spare, for those at and beyond the edges.
    const int64_t stride = (int64_t)ceil((time.high - time.low) / spacing / (MOST_SAMPLES - 6));
    const int64_t end = series_after(series, fmin(last->t, time.high + RUN_SAMPLE_S));
    int64_t first = (series_after(series, time.low) - 1) / stride * stride;
    if (first < series_first(series)) {
        first = series_first(series);
    }
    stack->count = 0;
    int64_t taken = first;
    for (int64_t i = first; i < end && stack->count < MOST_COLUMNS - 3; i += stride) {
        const MeasuredPoint *column = measured_series_at(tops, i);
        if (stack->count > 0 && column->part != stack->columns[stack->count - 1].part) {
            add_change(stack, tops, taken, &series_part(series, i)->pendulum);
        }
        stack->columns[stack->count++] = *column;
        taken = i;
    }
    if (last->t <= time.high) {
        if (stack->count > 0) {
            add_change(stack, tops, taken, last->pendulum);
        }
        stack->columns[stack->count++] = measured_series_measure(tops, last);
    }
}

// Whether the newest column has a band for the part.
static bool ends_with_band(const Stack *stack, int part) {
    if (stack->count == 0) {
        return false;
    }
    const double *tops = stack->columns[stack->count - 1].values;
    return tops[part] != tops[part - 1];
}

// It reaches below zero only if the first part can.
static Axis energy_axis(const Stack *stack, const EnergyParts *energy) {
    double top = 0;
    for (int i = 0; i < stack->count; i++) {
        top = fmax(top, stack->columns[i].values[energy->count - 1]);
    }
    if (energy->lowest >= 0) {
        return (Axis){.low = 0, .high = axes_round_up(top * 1.03)};
    }
    return (Axis){.low = -axes_round_up(-energy->lowest),
                  .high = top > 0 ? axes_round_up(top * 1.03) : 0};
}

static void draw_stack(Frame *frame, const Axes *axes, const Stack *stack,
                       const EnergyParts *energy) {
    Point edges[ENERGY_KINDS + 1][MOST_COLUMNS];
    for (int i = 0; i < stack->count; i++) {
        const MeasuredPoint *column = &stack->columns[i];
        edges[0][i] = axes_point(axes, column->t, axes->y.low);
        for (int part = 0; part < energy->count; part++) {
            edges[part + 1][i] = axes_point(axes, column->t, column->values[part]);
        }
    }
    const Rect outer = canvas_clip(frame->canvas, axes->area);
    for (int part = 0; part < energy->count; part++) {
        canvas_band(frame->canvas, edges[part], edges[part + 1], stack->count,
                    color_faded(color_of(frame->theme, &energy->parts[part]), 0.7));
    }
    for (int part = energy->count - 1; part >= 0; part--) {
        const Pen pen = {1.5, color_of(frame->theme, &energy->parts[part])};
        for (int i = 0; i < stack->count; i++) {
            const Point *edge = edges[part + 1];
            if (i > 0 && edge[i].x == edge[i - 1].x && fabs(edge[i].y - edge[i - 1].y) > 1) {
                canvas_lift(frame->canvas);
            }
            canvas_to(frame->canvas, edge[i], pen);
        }
        canvas_lift(frame->canvas);
    }
    canvas_unclip(frame->canvas, outer);
}

// The legend goes under the title if there is no room beside it. Returns the room that is left.
static Rect draw_card(Frame *frame, Rect rect, const EnergyParts *energy) {
    const TextStyle style = {.size = UI_SMALL};
    double legend_width = 0;
    for (int part = 0; part < energy->count; part++) {
        legend_width += 21 + canvas_text_width(frame->canvas, style, energy->parts[part].name);
    }
    const bool names_a = run_has_twin(&frame->experiment->run) && rect.w > legend_width + 140;
    Card card = ui_card(frame->ui, rect, names_a ? "Energy of A, J" : "Energy, J");
    if (card.header.w < legend_width - 8) {
        card.header = rect_cut_top(&card.body, 14);
    }
    for (int part = energy->count - 1; part >= 0; part--) {
        ui_legend(frame->ui, &card.header, color_of(frame->theme, &energy->parts[part]),
                  energy->parts[part].name);
    }
    return card.body;
}

static void draw_read_out(Frame *frame, const Axes *axes, const Series *series, int part_count) {
    int64_t index = 0;
    if (!time_plot_pick(frame, ui_id("energy plot", 0), axes, &index)) {
        return;
    }
    SeriesPoint point = {0};
    series_read(series, index, &point);
    const EnergyParts energy = parts_of(&point);
    Text lines = {""};
    for (int part = part_count - 1; part >= 0; part--) {
        text_append(lines.s, sizeof lines.s, "%s %s J\n", energy.parts[part].name,
                    number_short(energy.parts[part].value, 4).s);
    }
    time_plot_read_out(frame, axes, point.t, lines.s);
}

void energy_plot_draw(Frame *frame, Rect rect) {
    const Experiment *experiment = frame->experiment;
    const Series *series = &experiment->history.series[ROLE_A];
    const SeriesPoint shown = experiment_shown_point(experiment, ROLE_A);
    const Axis time = time_plot_window(frame);
    const MeasureSpec spec = {
        .series = series, .revision = experiment->revisions, .measure = measure_tops};
    MeasuredSeries *tops = measured_series_get(frame->ui, ui_id("energy tops", 0), spec);
    Stack stack;
    fill_stack(&stack, tops, &shown, time, fmax(RUN_SAMPLE_S, experiment->run.tick));

    EnergyParts energy = parts_of(&shown);
    const Axis axis = energy_axis(&stack, &energy);
    // Heat, the last part, is left out while there is none and none is being made.
    if (!pendulum_makes_heat(shown.pendulum) && !ends_with_band(&stack, energy.count - 1)) {
        energy.count--;
    }
    const Axes axes = axes_draw(frame->ui, draw_card(frame, rect, &energy), time, axis);
    draw_stack(frame, &axes, &stack, &energy);
    draw_read_out(frame, &axes, series, energy.count);
}
