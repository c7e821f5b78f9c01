#include "views/instruments/sweep_chart.h"

#include "analysis/sweep.h"
#include "views/instruments/cascade_marks.h"
#include "views/instruments/cascade_picture.h"
#include "views/instruments/cascade_zoom.h"
#include "views/instruments/instrument_layout.h"
#include "views/instruments/sweep_labels.h"
#include "views/instruments/sweep_picture.h"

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
    const Axis x = {above->x.low, above->x.high, above->x.kind};
    const double shift = above->area.x - instrument_layout_axes_area(frame, rect, x, y).x;
    const Axes axes =
        axes_draw(frame->ui, (Rect){rect.x + shift, rect.y, rect.w - shift, rect.h}, x, y);
    if (frame->status->sketch) {
        return axes;
    }
    if (y.low < 0 && sweep_is_driven(scene)) {
        canvas_rule(frame->canvas, axes_point(&axes, x.low, 0), axes_point(&axes, x.high, 0),
                    frame->theme->quiet);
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

static void read_out(Frame *frame, const Chart *chart, Rect both, const Results *results,
                     bool clicked) {
    const Ui *ui = frame->ui;
    const Scene *scene = &results->plan.scene;
    const size_t index = sweep_labels_index(scene, axes_value(&chart->diagram, ui->pointer).x);
    const double value = sweep_value(scene, index);
    draw_vertical(frame, chart, value, (Pen){1, frame->theme->quiet});
    const Text lines =
        text_format("%s\n%s", sweep_labels_value(scene, value).s,
                    frame_shows_readouts(frame) ? sweep_labels_finding(results, index).s : "");
    ui_bubble(frame->ui, (Rect){ui->pointer.x, ui->pointer.y + 6}, both, lines.s);
    if (clicked) {
        const Scene start = sweep_scene(&frame->experiment->scene, value);
        frame_act(frame, (Action){.kind = ACTION_RELEASE, .scene = start});
    }
}

static void take_pointer(Frame *frame, const Chart *chart, const Results *results, bool zooms) {
    Rect both = chart->diagram.area;
    both.h = chart->exponents.area.y + chart->exponents.area.h - both.y;
    Rect plain = both;
    ChartGesture gesture = {0};
    if (zooms) {
        gesture = cascade_zoom_take(frame, &chart->diagram);
        rect_cut_top(&plain, chart->diagram.area.h);
    }
    const Interaction interaction = ui_interact(frame->ui, ui_id("bifurcation", 2), plain);
    if ((interaction.hovered || gesture.hovered) &&
        results->plan.scene.sweep == frame->scene->sweep) {
        read_out(frame, chart, both, results, interaction.clicked || gesture.clicked);
    }
}

// Returns the place of its label.
static Rect draw_onset(Frame *frame, const Chart *chart, double onset, bool prefers_right) {
    const Axes *axes = &chart->diagram;
    const bool is_small = prefers_right && axes->area.w < 400; // a long label would cover branches
    const char *label = is_small ? "chaos" : "onset of chaos";
    draw_vertical(frame, chart, onset,
                  (Pen){2, frame->theme->bad, frame->theme->patterned ? DASH_SHORT : DASH_NONE});
    const Point top = axes_point(axes, onset, axes->y.high);
    const TextStyle style = {UI_SMALL + 1, frame->theme->bad, ALIGN_CENTRE};
    const double width = canvas_text_width(frame->canvas, style, label) + 8;
    const bool fits_left = top.x - axes->area.x > width + 3;
    const bool fits_right = axes->area.x + axes->area.w - top.x > width + 3;
    const Rect box = {fits_left && !(prefers_right && fits_right) ? top.x - width - 3 : top.x + 3,
                      top.y + 6, width, 18};
    canvas_box(frame->canvas, box, 3, frame->theme->card);
    canvas_text_fit(frame->canvas, box, style, label);
    return box;
}

// Takes the strip for the exponents off the bottom. It is empty if the diagram would lose the
// titles of its axes or, on a phone, if a cascade would be left lower than the strip.
static Rect cut_exponents(Frame *frame, Rect *rect) {
    const double height = clamp(0.25 * rect->h, 96, 170);
    const Rect rest = {rect->x, rect->y, rect->w, fmax(0, rect->h - height)};
    const bool fits = frame->ui->compact ? !sweep_is_driven(frame->scene) || rest.h >= height
                                         : instrument_layout_titles_axes(frame, rest);
    return rect_cut_bottom(rect, fits ? height : 0);
}

bool sweep_chart_has_titles(Frame *frame, Rect rect) {
    cut_exponents(frame, &rect);
    return instrument_layout_titles_axes(frame, rect);
}

static Axes draw_diagram(Frame *frame, Rect rect, const Results *results, bool zooms) {
    const Scene *scene = &results->plan.scene;
    const Text title = sweep_labels_marks(scene);
    Axis x = sweep_labels_axis(scene);
    x.title = sweep_labels_title(scene);
    if (!sweep_is_driven(scene)) {
        return sweep_picture_draw(frame, rect, results, x, title.s);
    }
    Axis y = cascade_picture_extent(frame, results);
    y.title = title.s;
    if (zooms) {
        cascade_zoom_apply(frame, &x, &y);
    }
    return cascade_picture_draw(frame, rect, results, x, y);
}

static void draw_marks(Frame *frame, const Chart *chart, const Results *results, double onset) {
    const Axes *axes = &chart->diagram;
    const bool driven = sweep_is_driven(&results->plan.scene);
    const double own = sweep_position(frame->scene);
    if (is_on_axis(axes->x, own)) {
        draw_vertical(frame, chart, own, (Pen){1.3, frame->theme->text});
        canvas_disc(frame->canvas, axes_point(axes, own, axes->y.high), 4, frame->theme->text);
        if (driven) {
            cascade_marks_live(frame, axes, own);
        }
    }
    if (!frame_shows_readouts(frame)) {
        return;
    }
    const Rect taken =
        is_on_axis(axes->x, onset) ? draw_onset(frame, chart, onset, driven) : (Rect){0};
    if (driven) {
        cascade_marks_doublings(frame, axes, results, taken);
    }
}

void sweep_chart_draw(Frame *frame, Rect rect, const Results *results, double onset) {
    // For a moment after a change, the results may be of another kind of sweep.
    const Scene *measured = &results->plan.scene;
    const bool zooms = cascade_zoom_is_possible(frame->scene) && sweep_is_driven(measured) &&
                       measured->sweep == frame->scene->sweep;
    Rect strip = cut_exponents(frame, &rect);
    Chart chart = {.diagram = draw_diagram(frame, rect, results, zooms)};
    chart.exponents = chart.diagram;
    if (strip.h > 0) {
        canvas_text_fit(frame->canvas, rect_cut_top(&strip, 20),
                        (TextStyle){UI_SMALL + 1, frame->theme->b},
                        strip.w < 270 ? "Lyapunov exponent λ₁, per second"
                                      : "Largest Lyapunov exponent λ₁, per second");
        chart.exponents = draw_exponents(frame, strip, &chart.diagram, results);
    }
    if (!frame->status->sketch) {
        draw_marks(frame, &chart, results, onset);
        take_pointer(frame, &chart, results, zooms);
    }
}
