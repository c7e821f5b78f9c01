#include "views/plots/energy_plot.h"

#include "base/number.h"
#include "scene/hide.h"
#include "views/common/kept_style.h"
#include "views/common/quantity_style.h"
#include "views/plots/cursors.h"
#include "views/plots/plot_card.h"
#include "views/plots/plot_runs.h"
#include "views/plots/time_curve.h"
#include "views/plots/time_plot.h"
#include "views/plots/work_lines.h"

// A change in mid-swing can double any column.
enum { MOST_SAMPLES = 202, MOST_COLUMNS = 2 * MOST_SAMPLES };

_Static_assert((int)ENERGY_PARTS <= (int)MEASURED_VALUES, "a column has a value for each part");

// The values of each column are the tops of the parts' bands, in J, from the bottom up. Two columns
// of one time stand before and after a change in mid-swing.
typedef struct {
    MeasuredPoint columns[MOST_COLUMNS];
    int count;
} Stack;

// The tops of the bands, from the bottom up, and then the lines of the kept runs and of a drive.
typedef struct {
    TimeCurve items[ENERGY_PARTS + 2 * KEPT_RUNS + WORK_LINES];
    int count;
} Lines;

static EnergyParts parts_of(const SeriesPoint *point) {
    return pendulum_energy_parts(point->pendulum, &point->motion, point->t);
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

static MeasuredSeries *tops_of(const Frame *frame, const Experiment *experiment, int number) {
    const MeasureSpec spec = {.series = &experiment->history.series[ROLE_A],
                              .revision = experiment->revisions,
                              .measure = measure_tops};
    return measured_series_get(frame->ui, ui_id("energy tops", number), spec);
}

// A kept run has a line at the top of all but its heat. A lone one also leaves room for a line at
// the top of the first part.
static void add_kept_lines(Lines *lines, const Frame *frame, const KeptRun *run) {
    const SeriesPoint shown = experiment_shown_point(run->experiment, ROLE_A);
    TimeCurve line = {.values = tops_of(frame, run->experiment, 1 + run->mark),
                      .value = parts_of(&shown).count - 2,
                      .end = time_plot_kept_end(frame, run),
                      .pen = kept_style_pen(frame, run)};
    lines->items[lines->count++] = line;
    if (frame->kept->count == 1) {
        line.value = 0;
        lines->items[lines->count++] = line;
    }
}

// It reaches below zero only if the first part or a line can. `range` is that of the lines.
static Axis energy_axis(const Frame *frame, const Stack *stack, const EnergyParts *energy,
                        Axis range) {
    const bool hidden = hide_covers(frame->scene, QUANTITY_FORCE);
    double lowest = fmin(energy->lowest, range.low < -1e-6 * range.high ? range.low : 0);
    double top = range.high;
    for (int i = 0; i < stack->count; i++) {
        top = fmax(top, stack->columns[i].values[energy->count - 1]);
        // A drive can take a spring deeper than its start would.
        lowest = energy->lowest < 0 ? fmin(lowest, stack->columns[i].values[0]) : lowest;
    }
    return (Axis){.low = lowest < 0 ? -plot_runs_axis_end(-lowest, hidden) : 0,
                  .high = top > 0 || lowest >= 0 ? plot_runs_axis_end(top * 1.03, hidden) : 0,
                  .title = hidden ? "energy" : "energy (J)",
                  .unnumbered = hidden};
}

static void draw_edge(Canvas *canvas, const Point *edge, int count, Pen pen) {
    for (int i = 0; i < count; i++) {
        if (i > 0 && edge[i].x == edge[i - 1].x && fabs(edge[i].y - edge[i - 1].y) > 1) {
            canvas_lift(canvas);
        }
        canvas_to(canvas, edge[i], pen);
    }
    canvas_lift(canvas);
}

static void draw_stack(Frame *frame, const Axes *axes, const Stack *stack,
                       const EnergyParts *energy) {
    const double ground = energy->lowest < 0 ? axes->y.low : 0;
    Point edges[ENERGY_PARTS + 1][MOST_COLUMNS];
    for (int i = 0; i < stack->count; i++) {
        const MeasuredPoint *column = &stack->columns[i];
        edges[0][i] = axes_point(axes, column->t, ground);
        for (int part = 0; part < energy->count; part++) {
            edges[part + 1][i] = axes_point(axes, column->t, column->values[part]);
        }
    }
    const Rect outer = canvas_clip(frame->canvas, axes->area);
    for (int part = 0; part < energy->count; part++) {
        const EnergyKind kind = energy->parts[part].kind;
        const Color color = quantity_style_energy_color(frame->theme, kind);
        if (frame->theme->patterned) {
            hatch_band(frame->canvas, edges[part], edges[part + 1], stack->count,
                       quantity_style_energy_hatch(kind), color);
        } else {
            canvas_band(frame->canvas, edges[part], edges[part + 1], stack->count,
                        color_faded(color, 0.7));
        }
    }
    for (int part = energy->count - 1; part >= 0; part--) {
        const Color color = quantity_style_energy_color(frame->theme, energy->parts[part].kind);
        draw_edge(frame->canvas, edges[part + 1], stack->count, (Pen){1.5, color});
    }
    canvas_unclip(frame->canvas, outer);
}

// On a strip of the card's colour, so that it shows against the bands; but a hairline lies bare.
static void draw_line(Frame *frame, const TimeCurve *line) {
    TimeCurve strip = *line;
    strip.pen = (Pen){line->pen.width + 1.4, frame->theme->card};
    strip.end = fmin(line->end, frame->experiment->shown.moment.t);
    if (line->pen.width >= 1) {
        time_curve_draw(frame->canvas, &strip);
    }
    time_curve_draw(frame->canvas, line);
}

// Returns the room that is left.
static Rect draw_card(Frame *frame, Rect rect, const EnergyParts *energy, bool has_work) {
    static const char *const short_names[][2] = {
        {"potential", "pot."}, {"kinetic", "kin."}, {"gravity", "grav."}, {"elastic", "elast."}};
    Legend legend = {.count = energy->count};
    double legend_width = 0;
    for (int i = 0; i < energy->count; i++) {
        const EnergyPart *part = &energy->parts[i];
        legend.entries[i] =
            (LegendEntry){.label = text_format("%s", part->name),
                          .pen = {.color = quantity_style_energy_color(frame->theme, part->kind)},
                          .is_area = true,
                          .hatch = quantity_style_energy_hatch(part->kind)};
        for (int k = 0; k < COUNT_OF(short_names); k++) {
            if (text_same(part->name, short_names[k][0])) {
                legend.entries[i].short_label = short_names[k][1];
            }
        }
        legend_width += 21 + canvas_text_width(frame->canvas, (TextStyle){UI_SMALL}, part->name);
    }
    if (has_work) {
        work_lines_add_legend(frame->theme, &legend);
    }
    const bool names_a = run_has_twin(&frame->experiment->run) && rect.w > legend_width + 140;
    const Text title = text_format("Energy%s%s", names_a ? " of A" : "",
                                   hide_covers(frame->scene, QUANTITY_FORCE) ? "" : ", J");
    Card card = plot_card_draw(frame, rect, title.s);
    plot_card_legend(frame, &card, &legend);
    plot_card_name_kept(frame, &card, NULL);
    return card.body;
}

static void draw_read_out(Frame *frame, UiId id, const Axes *axes, int part_count) {
    int64_t index = 0;
    if (!time_plot_pick(frame, id, axes, &index)) {
        return;
    }
    SeriesPoint point = {0};
    series_read(&frame->experiment->history.series[ROLE_A], index, &point);
    const EnergyParts energy = parts_of(&point);
    Text lines = {""};
    for (int part = part_count - 1; part >= 0 && !axes->y.unnumbered; part--) {
        text_append(lines.s, sizeof lines.s, "%s %s J\n", energy.parts[part].name,
                    number_short(energy.parts[part].value, 4).s);
    }
    if (work_lines_apply(&point) && !axes->y.unnumbered) {
        text_append(lines.s, sizeof lines.s, "work %s J\n", number_short(point.motion.work, 4).s);
    }
    time_plot_read_out(frame, axes, point.t, lines.s);
}

void energy_plot_draw(Frame *frame, Rect rect) {
    const Experiment *experiment = frame->experiment;
    const SeriesPoint shown = experiment_shown_point(experiment, ROLE_A);
    const Axis time = time_plot_window(frame);
    MeasuredSeries *tops = tops_of(frame, experiment, 0);
    Stack stack;
    fill_stack(&stack, tops, &shown, time, fmax(RUN_SAMPLE_S, experiment->run.tick));

    const EnergyParts all = parts_of(&shown);
    EnergyParts energy = all;
    // Heat, the last part, is left out while there is none and none is being made.
    if (!pendulum_makes_heat(shown.pendulum) && !ends_with_band(&stack, energy.count - 1)) {
        energy.count--;
    }
    Lines lines = {.count = energy.count};
    for (int part = 0; part < energy.count; part++) {
        lines.items[part] = (TimeCurve){.values = tops, .value = part, .end = shown.t};
    }
    for (int i = 0; i < frame->kept->count; i++) {
        if (plot_runs_may_show_forces(frame, &frame->kept->runs[i])) {
            add_kept_lines(&lines, frame, &frame->kept->runs[i]);
        }
    }
    const bool has_work = work_lines_apply(&shown);
    if (has_work) {
        work_lines_make(frame, &shown, &lines.items[lines.count]);
        lines.count += WORK_LINES;
    }
    Axis range = {0};
    for (int i = energy.count; i < lines.count; i++) {
        time_curve_widen(&range, &lines.items[i], time.low, time.high);
    }

    const UiId id = ui_id("energy plot", 0);
    const Rect body = draw_card(frame, rect, &energy, has_work);
    const Axes axes =
        cursors_draw_axes(frame, id, body, time, energy_axis(frame, &stack, &all, range));
    draw_stack(frame, &axes, &stack, &energy);
    for (int i = 0; i < lines.count; i++) {
        lines.items[i].axes = &axes;
        if (i >= energy.count) {
            draw_line(frame, &lines.items[i]);
        }
    }
    cursors_draw(frame, id, &axes,
                 &(CursorCurves){lines.count, time_curve_value, lines.items, "E", " J"});
    draw_read_out(frame, id, &axes, energy.count);
}
