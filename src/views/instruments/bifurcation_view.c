// The bifurcation diagram, with the exponent in a strip below it.
#include "views/instruments/instrument_views.h"

#include "analysis/onset.h"
#include "analysis/sweep.h"
#include "base/memory.h"
#include "base/number.h"
#include "views/common/raster.h"
#include "views/instruments/instrument_card.h"
#include "views/instruments/instrument_layout.h"
#include "views/instruments/start_marks.h"

#include <stdlib.h>
#include <string.h>

static const char *const swept_symbols[] = {[SWEEP_THETA] = "θ₁ = θ₂",
                                            [SWEEP_MASS_RATIO] = "m₂/m₁",
                                            [SWEEP_LENGTH_RATIO] = "l₂/l₁",
                                            [SWEEP_G] = "g"};

static Text value_label(const Scene *scene, double value) {
    const SweepRange range = sweep_range(scene);
    const double spacing = fmax(1e-12, (range.to - range.from) / scene->count);
    const int digits = (int)clamp(ceil(log10(fabs(value) / spacing)) + 1, 4, 12);
    return text_format("%s = %s%s", swept_symbols[scene->sweep], number_short(value, digits).s,
                       unit_suffix(key_unit(scene, KEY_FROM)));
}

static Axis axis_of(const Scene *scene) {
    const SweepRange range = sweep_range(scene);
    const AxisKind kind = scene->sweep == SWEEP_THETA ? AXIS_DEGREES : AXIS_PLAIN;
    if (scene->count > 1) {
        return (Axis){range.from, range.to, kind};
    }
    const double margin = 0.1 * fmax(fabs(range.from), 1e-3);
    return (Axis){range.from - margin, range.from + margin, kind};
}

static size_t index_at(const Scene *scene, double fraction) {
    return (size_t)round(clamp(fraction, 0, 1) * (scene->count - 1));
}

// Until a value is finished, the nearest coarser one stands in for it.
static const DataSeries *series_to_show(const Results *results, size_t index) {
    size_t coarser = index;
    while (coarser > 0 && !results->series[coarser].has_summary) {
        coarser &= coarser - 1; // clears its lowest bit
    }
    const bool stands_in = !results->complete && results->series[coarser].has_summary;
    return &results->series[stands_in ? coarser : index];
}

static double largest_rate(const Results *results) {
    double largest = 0;
    for (size_t i = 0; i < results->plan.series; i++) {
        for (size_t at = 0; at < results->series[i].count; at++) {
            const double rate = fabs(results->series[i].points[at].values[0]);
            if (rate > largest) {
                largest = rate;
            }
        }
    }
    return largest;
}

// Shares each point between the two rows that it falls between. Returns how many there are.
static size_t add_to_rows(float *rows, int height, const DataSeries *series, double limit) {
    for (size_t i = 0; i < series->count; i++) {
        const double y =
            clamp((1 - series->points[i].values[0] / limit) * height / 2 - 0.5, 0, height - 1);
        const int row = (int)y;
        rows[row] += (float)(row + 1 - y);
        rows[row + 1] += (float)(y - row);
    }
    return series->count;
}

// A column for each value, or for several. Each is shaded against an even spread of its own points.
static void paint(Image *image, const Theme *theme, const Results *results, double limit) {
    const Size size = image->size;
    const size_t count = (size_t)results->plan.scene.count;
    float *rows = memory_zeroed((size_t)size.height + 1, sizeof *rows);
    for (int x = 0; x < size.width; x++) {
        memset(rows, 0, ((size_t)size.height + 1) * sizeof *rows);
        size_t points = 0;
        for (size_t i = count * (size_t)x / (size_t)size.width;
             i < count * (size_t)(x + 1) / (size_t)size.width; i++) {
            points += add_to_rows(rows, size.height, series_to_show(results, i), limit);
        }
        for (int y = 0; y < size.height && points > 0; y++) {
            if (rows[y] > 0) {
                const double density = rows[y] * (double)size.height / (double)points;
                const Color color =
                    color_mix(theme->a, theme->text, 1.3 * density / (density + 12) - 0.15);
                raster_blend(raster_pixel(image, x, y), color,
                             (int)(255 * density / (density + 2.2)));
            }
        }
    }
    free(rows);
}

static Axes draw_diagram(Frame *frame, Rect rect, const Results *results) {
    const Scene *scene = &results->plan.scene;
    const Axis x = axis_of(scene);
    Raster *raster = raster_of(frame, "bifurcation");
    double *limit = ui_memory(frame->ui, ui_id("bifurcation", 1), sizeof *limit, NULL);
    // Rows are kept about a layout unit high, so that a larger picture is not a fainter one.
    const Size pixels = raster_size(frame, rect);
    const Size size = {(int)fmin(scene->count, pixels.width),
                       (int)clamp(rect.h - 28, 2, pixels.height)};
    if (raster_begin(raster, frame, results, size)) {
        *limit = axes_round_up(largest_rate(results));
        paint(&raster->image, frame->theme, results, *limit);
    }
    const Axes axes = axes_draw(frame->ui, rect, x, (Axis){-*limit, *limit});
    // Each column is centred on its value. A lone one is narrowed to a tenth of the width.
    const double overhang =
        scene->count > 1 ? axes.area.w / (scene->count - 1) / 2 : -0.45 * axes.area.w;
    const Rect outer = canvas_clip(frame->canvas, axes.area);
    raster->image.smooth = overhang > 0 && overhang < 4;
    canvas_image(frame->canvas, &raster->image, rect_inset(axes.area, -overhang, 0),
                 (Color){255, 255, 255, 255});
    canvas_unclip(frame->canvas, outer);
    return axes;
}

static Axes draw_exponents(Frame *frame, Rect rect, const Axes *above, const Results *results) {
    const Scene *scene = &results->plan.scene;
    double lowest = 0;
    double highest = 0;
    double previous = INFINITY;
    for (size_t i = 0; i < (size_t)scene->count; i++) {
        const double exponent = sweep_exponent(results, i);
        if (!isnan(exponent)) {
            // A lone peak, as of the pendulum balanced upright, may leave the plot.
            const double most = scene->count > 20 ? 1.3 * previous : INFINITY;
            const double least = 0.1 * fmin(1, sweep_pace(results, i));
            highest = fmax(highest, fmax(least, fmin(exponent, most)));
            lowest = fmin(lowest, exponent);
            previous = exponent;
        }
    }
    if (highest == 0) {
        highest = 0.1;
    }
    const Axis y = {lowest < -0.02 * highest ? -axes_round_up(-lowest) : 0, axes_round_up(highest)};
    // Lines the strip up with the diagram, whose tick labels have another width.
    const double shift = above->area.x - instrument_layout_axes_area(frame, rect, above->x, y).x;
    const Axes axes =
        axes_draw(frame->ui, (Rect){rect.x + shift, rect.y, rect.w - shift, rect.h}, above->x, y);
    const Rect outer = canvas_clip(frame->canvas, rect_inset(axes.area, -3, -2));
    for (size_t i = 0; i < (size_t)scene->count; i++) {
        const Point at = axes_point(&axes, sweep_value(scene, i), sweep_exponent(results, i));
        if (isfinite(at.y) && scene->count > 1) {
            canvas_to(frame->canvas, at, (Pen){1.4, frame->theme->b});
        } else if (isfinite(at.y)) {
            canvas_disc(frame->canvas, at, 3, frame->theme->b);
        }
    }
    canvas_lift(frame->canvas);
    canvas_unclip(frame->canvas, outer);
    return axes;
}

typedef struct {
    Axes diagram, exponents;
} Chart;

static bool is_on_axis(Axis axis, double value) {
    return value >= axis.low && value <= axis.high;
}

static void draw_vertical_in(Frame *frame, const Axes *axes, double value, Pen pen) {
    canvas_line(frame->canvas, axes_point(axes, value, axes->y.low),
                axes_point(axes, value, axes->y.high), pen);
}

static void draw_vertical(Frame *frame, const Chart *chart, double value, Pen pen) {
    if (is_on_axis(chart->diagram.x, value)) {
        draw_vertical_in(frame, &chart->diagram, value, pen);
        draw_vertical_in(frame, &chart->exponents, value, pen);
    }
}

static Text exponent_label(const Results *results, size_t index) {
    const double exponent = sweep_exponent(results, index);
    if (isnan(exponent)) {
        return (Text){""};
    }
    return text_format("λ₁ = %s /s, %s",
                       instrument_card_rate(exponent, 2, sweep_pace(results, index)).s,
                       verdict_name(verdict_of_finding(sweep_finding(results, index))));
}

static void take_pointer(Frame *frame, const Chart *chart, const Results *results) {
    Ui *ui = frame->ui;
    const Scene *scene = &results->plan.scene;
    Rect both = chart->diagram.area;
    both.h = chart->exponents.area.y + chart->exponents.area.h - both.y;
    const Interaction interaction = ui_interact(ui, ui_id("bifurcation", 2), both);
    if (!interaction.hovered || scene->sweep != frame->scene->sweep) {
        return;
    }
    const size_t index = index_at(scene, (ui->pointer.x - both.x) / both.w);
    const double value = sweep_value(scene, index);
    draw_vertical(frame, chart, value, (Pen){1, frame->theme->quiet});
    const Text lines =
        text_format("%s\n%s", value_label(scene, value).s, exponent_label(results, index).s);
    ui_bubble(ui, (Rect){ui->pointer.x, ui->pointer.y + 6}, both, lines.s);
    if (interaction.clicked) {
        const Scene start = sweep_scene(&frame->experiment->scene, value);
        frame_act(frame, (Action){.kind = ACTION_RELEASE, .scene = start});
    }
}

static void draw_onset(Frame *frame, const Chart *chart, double onset) {
    const Axes *axes = &chart->diagram;
    const char *label = "onset of chaos";
    draw_vertical(frame, chart, onset, (Pen){2, frame->theme->bad});
    const Point top = axes_point(axes, onset, axes->y.high);
    const TextStyle style = {UI_SMALL + 1, frame->theme->bad, ALIGN_CENTRE};
    const double width = canvas_text_width(frame->canvas, style, label) + 8;
    const bool fits_left = top.x - axes->area.x > width + 3;
    const Rect box = {fits_left ? top.x - width - 3 : top.x + 3, top.y + 6, width, 18};
    canvas_box(frame->canvas, box, 3, frame->theme->card);
    canvas_text_fit(frame->canvas, box, style, label);
}

static void draw_chart(Frame *frame, Rect rect, const Results *results, double onset) {
    Rect strip = rect_cut_bottom(&rect, clamp(0.25 * rect.h, 96, 170));
    Chart chart = {.diagram = draw_diagram(frame, rect, results)};
    canvas_text_fit(frame->canvas, rect_cut_top(&strip, 20),
                    (TextStyle){UI_SMALL + 1, frame->theme->b},
                    strip.w < 270 ? "Lyapunov exponent λ₁, per second"
                                  : "Largest Lyapunov exponent λ₁, per second");
    chart.exponents = draw_exponents(frame, strip, &chart.diagram, results);

    const double own = sweep_position(frame->scene);
    if (is_on_axis(chart.diagram.x, own)) {
        draw_vertical(frame, &chart, own, (Pen){1.3, frame->theme->text});
        canvas_disc(frame->canvas, axes_point(&chart.diagram, own, chart.diagram.y.high), 4,
                    frame->theme->text);
    }
    if (!isnan(onset)) {
        draw_onset(frame, &chart, onset);
    }
    take_pointer(frame, &chart, results);
}

static void draw_results(Frame *frame, Rect *body, const Results *results, const Onset *onset) {
    const Scene *scene = &results->plan.scene;
    const Rect headline = rect_cut_top(body, 26);
    if (isnan(onset->value)) {
        const TextStyle style = {UI_TEXT, frame->theme->text, .weight = WEIGHT_BOLD};
        canvas_text_fit(frame->canvas, headline, style, onset->headline);
    } else {
        const TextStyle style = {UI_LARGE, frame->theme->bad, .weight = WEIGHT_BOLD};
        canvas_text_fit(frame->canvas, headline, style, value_label(scene, onset->value).s);
    }
    instrument_card_remark(frame, body, onset->remark.s);
    const Text extent =
        text_format("%.0f value%s, %s s each", scene->count, scene->count == 1 ? "" : "s",
                    number_short(results->plan.duration, 4).s);
    instrument_card_line(frame, body, frame->theme->quiet, extent.s);

    // The exponent of the scene itself, if it is one of the values.
    const Axis axis = axis_of(scene);
    const double own = sweep_position(frame->scene);
    const size_t index = index_at(scene, (own - axis.low) / (axis.high - axis.low));
    if (fabs(own - sweep_value(scene, index)) <= 1e-12 * fabs(own) &&
        results->series[index].has_summary) {
        instrument_card_line(frame, body, frame->theme->text,
                             text_format("Here %s", exponent_label(results, index).s).s);
    }
}

// "ω₁ in rad/s where ω₂ turns, against g in m/s²".
static Text chart_note(const Frame *frame, bool has_room) {
    const Coordinates coordinates = frame->experiment->run.pendulums[ROLE_A].coordinates;
    const Coordinate *first = &coordinates.list[0];
    const Coordinate *last = &coordinates.list[coordinates.count - 1];
    const SweepKind sweep = frame->scene->sweep;
    Text note = text_format("%s in %s", first->symbols[VARIABLE_RATE], first->units[VARIABLE_RATE]);
    if (has_room) {
        text_append(note.s, sizeof note.s, " where %s turns,", last->symbols[VARIABLE_RATE]);
    }
    text_append(note.s, sizeof note.s, " against %s%s", swept_symbols[sweep],
                sweep == SWEEP_G ? " in m/s²" : "");
    return note;
}

void bifurcation_view_draw(Frame *frame, Rect rect) {
    const Results *measured = analyzer_results(frame->analyzer, INSTRUMENT_SWEEP);
    const Onset onset = measured ? onset_find(measured) : (Onset){.value = NAN};
    const InstrumentLayout layout =
        instrument_layout_draw_with_remark(frame, rect, 3, 106, onset.remark.s);
    if (layout.chart.w > 0) {
        const Text note = chart_note(frame, layout.chart.w > 500);
        Card chart = instrument_card_draw(frame, layout.chart, "Bifurcation", note.s);
        start_marks_spins(frame, &chart.body);
        const Results *results = instrument_card_results(frame, INSTRUMENT_SWEEP, chart.body);
        if (results) {
            draw_chart(frame, chart.body, results, onset.value);
        }
    }
    if (layout.results.w == 0) {
        return;
    }
    Card card = ui_card(frame->ui, layout.results, "Onset of chaos");
    if (measured) {
        draw_results(frame, &card.body, measured, &onset);
    }
    instrument_card_foot(
        frame, card.body, INSTRUMENT_SWEEP,
        ui_hint(frame->ui, "Click to release from there.", "Tap to release from there."));
}
