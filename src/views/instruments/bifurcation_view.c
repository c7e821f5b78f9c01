// The bifurcation diagram, with the exponent in a strip below it.
#include "views/instruments/instrument_views.h"

#include "analysis/sweep.h"
#include "base/memory.h"
#include "base/number.h"
#include "views/common/raster.h"
#include "views/instruments/instrument_layout.h"

#include <stdlib.h>
#include <string.h>

static const char *const swept[] = {[SWEEP_THETA] = "θ₁ = θ₂",
                                    [SWEEP_MASS_RATIO] = "m₂/m₁",
                                    [SWEEP_LENGTH_RATIO] = "l₂/l₁",
                                    [SWEEP_G] = "g"};

static Text value_label(const Scene *scene, double value) {
    const SweepRange range = sweep_range(scene);
    const double gap = fmax(1e-12, (range.to - range.from) / scene->count);
    const int digits = (int)clamp(ceil(log10(fabs(value) / gap)) + 1, 4, 12);
    return text_format("%s = %s%s", swept[scene->sweep], number_short(value, digits).s,
                       unit_suffix(key_unit(scene, KEY_FROM)));
}

static Axis axis_of(const Scene *scene) {
    const SweepRange range = sweep_range(scene);
    const bool angles = scene->sweep == SWEEP_THETA;
    const double pad = scene->count > 1 ? 0 : 0.1 * fmax(fabs(range.from), 1e-3);
    return (Axis){range.from - pad, scene->count > 1 ? range.to : range.from + pad,
                  angles ? AXIS_DEGREES : AXIS_PLAIN};
}

static size_t index_at(const Scene *scene, double fraction) {
    return (size_t)round(clamp(fraction, 0, 1) * (scene->count - 1));
}

// Until a value is finished, the nearest coarser one stands in for it.
static const DataSeries *stand_in(const Results *results, size_t index) {
    for (size_t at = index; !results->complete; at &= at - 1) {
        if (results->traces[at].closed) {
            return &results->traces[at];
        }
        if (at == 0) {
            break;
        }
    }
    return &results->traces[index];
}

static double largest_spin(const Results *results) {
    double largest = 0;
    for (size_t i = 0; i < results->plan.items; i++) {
        for (size_t at = 0; at < results->traces[i].count; at++) {
            const double spin = fabs(results->traces[i].marks[at].values[0]);
            largest = spin > largest ? spin : largest;
        }
    }
    return largest;
}

// Adds a trace's marks to the rows that they fall between. Returns how many it has.
static size_t tally(float *rows, int height, const DataSeries *trace, double limit) {
    for (size_t i = 0; i < trace->count; i++) {
        const double y =
            clamp((1 - trace->marks[i].values[0] / limit) * height / 2 - 0.5, 0, height - 1);
        const int row = (int)y;
        rows[row] += (float)(row + 1 - y);
        rows[row + 1] += (float)(y - row);
    }
    return trace->count;
}

// A column for each value, or for several. Each is shaded against an even spread of its own marks.
static void paint(Image *image, const Theme *theme, const Results *results, double limit) {
    const Size size = image->size;
    const size_t count = (size_t)results->plan.scene.count;
    float *rows = memory_zeroed((size_t)size.height + 1, sizeof *rows);
    for (int x = 0; x < size.width; x++) {
        memset(rows, 0, ((size_t)size.height + 1) * sizeof *rows);
        size_t marks = 0;
        for (size_t i = count * (size_t)x / (size_t)size.width;
             i < count * (size_t)(x + 1) / (size_t)size.width; i++) {
            marks += tally(rows, size.height, stand_in(results, i), limit);
        }
        for (int y = 0; y < size.height && marks > 0; y++) {
            if (rows[y] > 0) {
                const double density = rows[y] * (double)size.height / (double)marks;
                raster_blend(
                    raster_pixel(image, x, y),
                    color_mix(theme->a, theme->text, 1.3 * density / (density + 12) - 0.15),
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
        *limit = axes_round_up(largest_spin(results));
        paint(&raster->image, frame->theme, results, *limit);
    }
    const Axes axes = axes_draw(frame->ui, rect, x, (Axis){-*limit, *limit});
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
    double highest = 0.1;
    double previous = INFINITY;
    for (size_t i = 0; i < (size_t)scene->count; i++) {
        const double exponent = sweep_exponent(results, i);
        if (!isnan(exponent)) {
            // A lone peak, as of the pendulum balanced upright, may leave the plot.
            highest = fmax(highest, fmin(exponent, scene->count > 20 ? 1.3 * previous : INFINITY));
            lowest = fmin(lowest, exponent);
            previous = exponent;
        }
    }
    const Axis y = {lowest < -0.02 * highest ? -axes_round_up(-lowest) : 0, axes_round_up(highest)};
    const double shift = above->area.x - instrument_layout_area(frame, rect, above->x, y).x;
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

// Down both plots.
static void draw_upright(Frame *frame, const Axes axes[2], double value, Pen pen) {
    for (int i = 0; i < 2 && value >= axes->x.low && value <= axes->x.high; i++) {
        canvas_line(frame->canvas, axes_point(&axes[i], value, axes[i].y.low),
                    axes_point(&axes[i], value, axes[i].y.high), pen);
    }
}

static Text exponent_label(const Results *results, size_t index) {
    const double exponent = sweep_exponent(results, index);
    return isnan(exponent)
               ? (Text){""}
               : text_format("λ₁ = %s /s, %s", number_fixed(exponent, 2).s,
                             sweep_is_chaotic(results, index) ? "chaotic" : "no chaos seen");
}

static void take_pointer(Frame *frame, const Axes axes[2], const Results *results) {
    Ui *ui = frame->ui;
    const Scene *scene = &results->plan.scene;
    Rect both = axes[0].area;
    both.h = axes[1].area.y + axes[1].area.h - both.y;
    const Interaction interaction = ui_interact(ui, ui_id("bifurcation", 2), both);
    if (!interaction.hovered || scene->sweep != frame->scene->sweep) {
        return;
    }
    const size_t index = index_at(scene, (ui->pointer.x - both.x) / both.w);
    const double value = sweep_value(scene, index);
    draw_upright(frame, axes, value, (Pen){1, frame->theme->quiet});
    ui_bubble(
        ui, (Rect){ui->pointer.x, ui->pointer.y + 6}, both,
        text_format("%s\n%s", value_label(scene, value).s, exponent_label(results, index).s).s);
    if (interaction.clicked) {
        frame_act(frame,
                  (Action){ACTION_RELEASE, .scene = sweep_scene(&frame->experiment->scene, value)});
    }
}

static void draw_chart(Frame *frame, Rect rect, const Results *results) {
    Rect strip = rect_cut_bottom(&rect, clamp(0.25 * rect.h, 96, 170));
    Axes axes[2];
    axes[0] = draw_diagram(frame, rect, results);
    canvas_text_fit(frame->canvas, rect_cut_top(&strip, 20),
                    (TextStyle){UI_SMALL + 1, frame->theme->b},
                    "Largest Lyapunov exponent λ₁, per second");
    axes[1] = draw_exponents(frame, strip, axes, results);

    const double own = sweep_position(frame->scene);
    draw_upright(frame, axes, own, (Pen){1.3, frame->theme->text});
    if (own >= axes->x.low && own <= axes->x.high) {
        canvas_disc(frame->canvas, axes_point(axes, own, axes->y.high), 4, frame->theme->text);
    }
    const double onset = sweep_onset(results);
    if (!isnan(onset)) {
        draw_upright(frame, axes, onset, (Pen){2, frame->theme->bad});
        const Point top = axes_point(axes, onset, axes->y.high);
        const TextStyle style = {UI_SMALL + 1, frame->theme->bad, ALIGN_CENTRE};
        const double width = canvas_text_width(frame->canvas, style, "onset of chaos") + 8;
        const Rect box = {top.x - axes->area.x > width + 3 ? top.x - width - 3 : top.x + 3,
                          top.y + 6, width, 18};
        canvas_box(frame->canvas, box, 3, frame->theme->card);
        canvas_text_fit(frame->canvas, box, style, "onset of chaos");
    }
    take_pointer(frame, axes, results);
}

static void draw_findings(Frame *frame, Rect *body, const Results *results) {
    const Scene *scene = &results->plan.scene;
    const double onset = sweep_onset(results);
    canvas_text_fit(frame->canvas, rect_cut_top(body, 26),
                    (TextStyle){isnan(onset) ? UI_TEXT : UI_LARGE,
                                isnan(onset) ? frame->theme->text : frame->theme->bad,
                                .weight = WEIGHT_BOLD},
                    !isnan(onset)                  ? value_label(scene, onset).s
                    : sweep_is_chaotic(results, 0) ? "Chaotic from the first value"
                    : results->complete            ? "None seen in this range"
                                                   : "None so far");
    instrument_layout_line(frame, body, frame->theme->quiet,
                           text_format("%.0f value%s, %s s each", scene->count,
                                       scene->count == 1 ? "" : "s",
                                       number_short(results->plan.duration, 4).s)
                               .s);
    const Axis axis = axis_of(scene);
    const double own = sweep_position(frame->scene);
    const size_t index = index_at(scene, (own - axis.low) / (axis.high - axis.low));
    if (fabs(own - sweep_value(scene, index)) <= 1e-12 * fabs(own) &&
        results->traces[index].closed) {
        instrument_layout_line(frame, body, frame->theme->text,
                               text_format("Here %s", exponent_label(results, index).s).s);
    }
}

void bifurcation_view_draw(Frame *frame, Rect rect) {
    const InstrumentLayout layout = instrument_layout_draw(frame, rect, 3, 106);
    const Text across = text_format("%s%s", swept[frame->scene->sweep],
                                    frame->scene->sweep == SWEEP_G ? " in m/s²" : "");
    Card chart = instrument_layout_card(frame, layout.chart, "Bifurcation",
                                        text_format(layout.chart.w > 500
                                                        ? "ω₁ in rad/s where ω₂ turns, against %s"
                                                        : "ω₁ in rad/s against %s",
                                                    across.s)
                                            .s);
    instrument_layout_spins(frame, &chart.body);
    Card card = ui_card(frame->ui, layout.findings, "Onset of chaos");
    const Results *results = instrument_layout_results(frame, INSTRUMENT_SWEEP, chart.body);
    if (results) {
        draw_chart(frame, chart.body, results);
        draw_findings(frame, &card.body, results);
    }
    instrument_layout_foot(frame, card.body, INSTRUMENT_SWEEP, "Click to release from there.");
}
