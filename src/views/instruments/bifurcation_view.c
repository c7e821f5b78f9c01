// The bifurcation diagram, with the exponent in a strip below it.
#include "views/instruments/instrument_views.h"

#include "analysis/onset.h"
#include "analysis/sweep.h"
#include "base/number.h"
#include "scene/hide.h"
#include "views/instruments/instrument_card.h"
#include "views/instruments/instrument_layout.h"
#include "views/instruments/start_marks.h"
#include "views/instruments/sweep_picture.h"

static const char *const swept_symbols[] = {
    [SWEEP_THETA] = "θ₁ = θ₂",          [SWEEP_MASS_RATIO] = "m₂/m₁",
    [SWEEP_LENGTH_RATIO] = "l₂/l₁",     [SWEEP_G] = "g",
    [SWEEP_DRIVE_TORQUE] = "τ",         [SWEEP_SHAKE_X] = "sideways shake",
    [SWEEP_SHAKE_Y] = "vertical shake", [SWEEP_DRIVE_FREQUENCY] = "f"};

static const char *const swept_titles[] = {[SWEEP_THETA] = "start angle θ₁ = θ₂",
                                           [SWEEP_MASS_RATIO] = "mass ratio m₂/m₁",
                                           [SWEEP_LENGTH_RATIO] = "length ratio l₂/l₁",
                                           [SWEEP_G] = "gravity g (m/s²)",
                                           [SWEEP_DRIVE_TORQUE] = "drive torque τ (N·m)",
                                           [SWEEP_SHAKE_X] = "sideways shake (m)",
                                           [SWEEP_SHAKE_Y] = "vertical shake (m)",
                                           [SWEEP_DRIVE_FREQUENCY] = "drive frequency f (Hz)"};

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
    const Axis x = axis_of(scene);
    const double shift = above->area.x - instrument_layout_axes_area(frame, rect, x, y).x;
    const Axes axes =
        axes_draw(frame->ui, (Rect){rect.x + shift, rect.y, rect.w - shift, rect.h}, x, y);
    if (frame->status->sketch) {
        return axes;
    }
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
    Axes diagram;
    Axes exponents; // the diagram's again, where there is no room for them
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
        if (chart->exponents.area.y > chart->diagram.area.y) {
            draw_vertical_in(frame, &chart->exponents, value, pen);
        }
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
        text_format("%s\n%s", value_label(scene, value).s,
                    frame_shows_readouts(frame) ? exponent_label(results, index).s : "");
    ui_bubble(ui, (Rect){ui->pointer.x, ui->pointer.y + 6}, both, lines.s);
    if (interaction.clicked) {
        const Scene start = sweep_scene(&frame->experiment->scene, value);
        frame_act(frame, (Action){.kind = ACTION_RELEASE, .scene = start});
    }
}

static void draw_onset(Frame *frame, const Chart *chart, double onset) {
    const Axes *axes = &chart->diagram;
    const char *label = "onset of chaos";
    draw_vertical(frame, chart, onset,
                  (Pen){2, frame->theme->bad, frame->theme->patterned ? DASH_SHORT : DASH_NONE});
    const Point top = axes_point(axes, onset, axes->y.high);
    const TextStyle style = {UI_SMALL + 1, frame->theme->bad, ALIGN_CENTRE};
    const double width = canvas_text_width(frame->canvas, style, label) + 8;
    const bool fits_left = top.x - axes->area.x > width + 3;
    const Rect box = {fits_left ? top.x - width - 3 : top.x + 3, top.y + 6, width, 18};
    canvas_box(frame->canvas, box, 3, frame->theme->card);
    canvas_text_fit(frame->canvas, box, style, label);
}

// "ω₁ (rad/s) where ω₂ = 0".
static Text marks_title(const Frame *frame) {
    const Coordinates coordinates = frame->experiment->run.pendulums[ROLE_A].coordinates;
    const Coordinate *first = &coordinates.list[0];
    const Coordinate *last = &coordinates.list[coordinates.count - 1];
    return text_format("%s (%s) where %s = 0", first->symbols[VARIABLE_RATE],
                       first->units[VARIABLE_RATE], last->symbols[VARIABLE_RATE]);
}

// Takes the strip for the exponents off the bottom. It is empty if the diagram would lose the
// titles of its axes.
static Rect cut_exponents(Frame *frame, Rect *rect) {
    const double height = clamp(0.25 * rect->h, 96, 170);
    const Rect rest = {rect->x, rect->y, rect->w, fmax(0, rect->h - height)};
    const bool fits = frame->ui->compact || instrument_layout_titles_axes(frame, rest);
    return rect_cut_bottom(rect, fits ? height : 0);
}

static void draw_chart(Frame *frame, Rect rect, const Results *results, double onset) {
    Rect strip = cut_exponents(frame, &rect);
    const Text title = marks_title(frame);
    Axis x = axis_of(&results->plan.scene);
    x.title = swept_titles[results->plan.scene.sweep];
    Chart chart = {.diagram = sweep_picture_draw(frame, rect, results, x, title.s)};
    chart.exponents = chart.diagram;
    if (strip.h > 0) {
        canvas_text_fit(frame->canvas, rect_cut_top(&strip, 20),
                        (TextStyle){UI_SMALL + 1, frame->theme->b},
                        strip.w < 270 ? "Lyapunov exponent λ₁, per second"
                                      : "Largest Lyapunov exponent λ₁, per second");
        chart.exponents = draw_exponents(frame, strip, &chart.diagram, results);
    }
    if (frame->status->sketch) {
        return;
    }

    const double own = sweep_position(frame->scene);
    if (is_on_axis(chart.diagram.x, own)) {
        draw_vertical(frame, &chart, own, (Pen){1.3, frame->theme->text});
        canvas_disc(frame->canvas, axes_point(&chart.diagram, own, chart.diagram.y.high), 4,
                    frame->theme->text);
    }
    if (!isnan(onset) && frame_shows_readouts(frame)) {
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

static void say_onset(Frame *frame, Card *chart, const Results *results, const Onset *onset) {
    if (isnan(onset->value)) {
        instrument_card_say(frame, chart, frame->theme->text, onset->headline);
    } else {
        const Text value = value_label(&results->plan.scene, onset->value);
        instrument_card_say(frame, chart, frame->theme->bad,
                            text_format("Chaos from %s", value.s).s);
    }
    instrument_card_end_brief(frame, chart, INSTRUMENT_SWEEP, onset->remark.s);
}

static void draw_chart_card(Frame *frame, const InstrumentLayout *layout, const Results *results,
                            const Onset *onset) {
    Card chart = ui_card(frame->ui, layout->chart, "Bifurcation");
    if (hide_covers_sweep(frame->scene)) {
        frame_explain(frame, chart.body, "This sweep varies a hidden value. Choose another.");
        return;
    }
    if (layout->brief && results) {
        say_onset(frame, &chart, results, onset);
    }
    Rect diagram = chart.body;
    cut_exponents(frame, &diagram);
    if (!instrument_layout_titles_axes(frame, diagram)) {
        const Text note =
            text_format("%s, against %s", marks_title(frame).s, swept_symbols[frame->scene->sweep]);
        instrument_card_note(frame, &chart, note.s);
    }
    start_marks_spins(frame, &chart.body);
    if (results) {
        draw_chart(frame, chart.body, results, onset->value);
    } else {
        instrument_card_results(frame, INSTRUMENT_SWEEP, chart.body);
    }
}

void bifurcation_view_draw(Frame *frame, Rect rect) {
    const bool hidden = hide_covers_sweep(frame->scene);
    const Results *results = hidden ? NULL : analyzer_results(frame->analyzer, INSTRUMENT_SWEEP);
    const Onset onset = results ? onset_find(results) : (Onset){.value = NAN};
    const InstrumentLayout layout =
        instrument_layout_draw_with_remark(frame, rect, 3, 106, onset.remark.s);
    if (layout.chart.w > 0) {
        draw_chart_card(frame, &layout, results, &onset);
    }
    if (layout.results.w == 0 || hidden) {
        return;
    }
    Card card = ui_card(frame->ui, layout.results, "Onset of chaos");
    if (results) {
        draw_results(frame, &card.body, results, &onset);
    }
    instrument_card_foot(
        frame, card.body, INSTRUMENT_SWEEP,
        ui_hint(frame->ui, "Click to release from there.", "Tap to release from there."));
}
