// The Poincaré section, with the live pendulum's own crossings and a slider for the energy.
#include "views/instruments/instrument_views.h"

#include "analysis/driven_section.h"
#include "analysis/section.h"
#include "base/number.h"
#include "scene/hide.h"
#include "scene/scene_build.h"
#include "views/common/palette.h"
#include "views/common/raster.h"
#include "views/instruments/instrument_card.h"
#include "views/instruments/instrument_layout.h"
#include "views/instruments/live_crossings.h"
#include "views/instruments/section_energy.h"
#include "views/instruments/start_marks.h"

static const Coordinate *coordinate_of(const Frame *frame, int index) {
    return &frame->experiment->run.pendulums[ROLE_A].coordinates.list[index];
}

// An angle is plotted in degrees, and a length as it is.
static Point place_at(const Axes *axes, double position, double momentum) {
    return axes_point(axes, axes->x.kind == AXIS_DEGREES ? degrees(position) : position, momentum);
}

static Point place_of(const Axes *axes, const DataPoint *point) {
    return place_at(axes, point->values[SECTION_POSITION], point->values[SECTION_MOMENTUM]);
}

static Axis position_axis(const Frame *frame, const EnergyShell *shell) {
    if (!coordinate_of(frame, SECTION_PLOTTED)->is_angle) {
        const double margin = 0.05 * shell->reach;
        return (Axis){fmax(0, shell->low - margin), shell->rest + shell->reach + margin,
                      .unnumbered = hide_covers(frame->scene, QUANTITY_LENGTH)};
    }
    const double widest = fmin(180, 1.05 * degrees(shell->reach));
    return (Axis){-widest, widest, AXIS_DEGREES};
}

static Axes draw_axes(Frame *frame, Rect rect, const EnergyShell *shell) {
    const Coordinate *plotted = coordinate_of(frame, SECTION_PLOTTED);
    const bool hidden = hide_covers(frame->scene, QUANTITY_FORCE);
    Text across = text_format("%s %s", plotted->is_angle ? "angle" : "length",
                              plotted->symbols[VARIABLE_POSITION]);
    Text up = text_format("momentum %s", plotted->symbols[VARIABLE_MOMENTUM]);
    if (!hidden) {
        text_append(up.s, sizeof up.s, " (%s)", plotted->units[VARIABLE_MOMENTUM]);
    }
    Axis x = position_axis(frame, shell);
    if (!plotted->is_angle && !x.unnumbered) {
        text_append(across.s, sizeof across.s, " (%s)", plotted->units[VARIABLE_POSITION]);
    }
    x.title = across.s;
    const double end = 1.05 * section_limit(shell, shell->rest);
    Axes axes =
        axes_draw(frame->ui, rect, x, (Axis){-end, end, .title = up.s, .unnumbered = hidden});
    axes.x.title = NULL; // the texts end here
    axes.y.title = NULL;
    return axes;
}

static void draw_boundary(Frame *frame, const Axes *axes, const EnergyShell *shell) {
    enum { POINTS = 61 };
    Point edges[2][POINTS];
    for (int i = 0; i < POINTS; i++) {
        // Closer together toward the ends, where the boundary is steep.
        const double position =
            lerp(shell->low, shell->rest + shell->reach, (1 - cos(PI * i / (POINTS - 1))) / 2);
        const double limit = section_limit(shell, position);
        edges[0][i] = place_at(axes, position, limit);
        edges[1][i] = place_at(axes, position, -limit);
    }
    canvas_band(frame->canvas, edges[0], edges[1], POINTS, frame->theme->background);
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < POINTS; i++) {
            canvas_to(frame->canvas, edges[side][i], (Pen){1.3, frame->theme->quiet});
        }
        canvas_lift(frame->canvas);
    }
}

// Draws a dot for each crossing: into `image`, which covers the axes, or as shapes if that is NULL.
static void draw_dots(Frame *frame, const Axes *axes, const Results *results, Image *image) {
    const Palette palette = palette_hues(frame->theme);
    const double scale = frame->canvas->scale;
    const bool print = frame->theme->patterned;
    const double usual =
        clamp(0.2 * axes->area.w / sqrt((double)results->point_count), print ? 0.7 : 0.55, 1.15);
    // The scene's own orbit last, so that it is on top.
    for (int orbit = (int)results->plan.series - 1; orbit >= 0; orbit--) {
        const DataSeries *series = &results->series[orbit];
        // Steps of the golden section keep neighbouring orbits' hues apart.
        const Color color =
            orbit == 0 ? frame->theme->text : palette_at(&palette, fmod(0.382 * orbit, 1));
        const double radius = print && orbit == 0 ? 2 * usual : usual;
        for (size_t i = 0; i < series->count; i++) {
            const Point at = place_of(axes, &series->points[i]);
            if (image) {
                const Point pixel = {(at.x - axes->area.x) * scale, (at.y - axes->area.y) * scale};
                raster_dot(image, pixel, radius * scale, color);
            } else {
                canvas_disc(frame->canvas, at, radius, color);
            }
        }
    }
}

static void draw_orbits(Frame *frame, const Axes *axes, const Results *results) {
    if (frame->canvas->use == CANVAS_VECTOR && results->point_count <= 50000) {
        draw_dots(frame, axes, results, NULL);
        return;
    }
    Raster *raster = raster_of(frame, "section");
    if (raster_begin(raster, frame, results, raster_size(frame, axes->area))) {
        draw_dots(frame, axes, results, &raster->image);
    }
    canvas_image(frame->canvas, &raster->image, axes->area, (Color){255, 255, 255, 255});
}

// After a change in mid-swing it has not, and its crossings belong to another section.
static bool has_start_energy(const Frame *frame) {
    return frame->experiment->run.origin == 0;
}

// Returns how many crossings it has made.
static size_t draw_live(Frame *frame, const Axes *axes) {
    const LiveCrossings *live = live_crossings_update(frame);
    const double now = frame->experiment->shown.moment.t;
    size_t i = live->count > LIVE_CROSSINGS ? live->count - LIVE_CROSSINGS : 0;
    for (; i < live->count && live->points[i % LIVE_CROSSINGS].t <= now; i++) {
        const DataPoint *point = &live->points[i % LIVE_CROSSINGS];
        const Point at = place_of(axes, point);
        canvas_disc(frame->canvas, at, 7, frame->theme->background);
        canvas_disc(frame->canvas, at, 5, frame->theme->a);
        const double age = (now - point->t) / (0.8 * frame->scene->speed);
        if (age < 1) {
            canvas_ring(frame->canvas, at, 7 + 16 * age,
                        (Pen){2, color_faded(frame->theme->a, 1 - age)});
        }
    }
    return i;
}

// To about a thousandth of the axis, which for a length need not lie near zero.
static double rounded_position(const Axis *axis, double position) {
    if (axis->kind == AXIS_DEGREES) {
        return number_rounded(position, fabs(position) < 100 ? 3 : 4);
    }
    const double grain = pow(10, round(log10(axis->high - axis->low)) - 3);
    return number_rounded(grain * round(position / grain), 12);
}

static void take_pointer(Frame *frame, const Axes *axes) {
    Ui *ui = frame->ui;
    const Coordinate *plotted = coordinate_of(frame, SECTION_PLOTTED);
    // A click starts from the rounded values that the bubble shows.
    const Point exact = axes_value(axes, ui->pointer);
    const Point value = {rounded_position(&axes->x, exact.x), number_rounded(exact.y, 3)};
    const double position = plotted->is_angle ? radians(value.x) : value.x;
    Action action = {.kind = ACTION_RELEASE, .scene = frame->experiment->scene};
    const bool inside = rect_contains(axes->area, ui->pointer) &&
                        ui->input.pressed != BUTTON_RIGHT &&
                        section_start_at(&action.scene, position, value.y);
    const Interaction interaction = ui_interact_shape(ui, ui_id("section", 1), inside);
    if (interaction.hovered && !axes->x.unnumbered) {
        const Text unit = plotted->is_angle ? text_format("°")
                                            : text_format(" %s", plotted->units[VARIABLE_POSITION]);
        Text lines = text_format("%s = %s%s", plotted->symbols[VARIABLE_POSITION],
                                 number_short(value.x, plotted->is_angle ? 4 : 9).s, unit.s);
        if (!hide_covers(frame->scene, QUANTITY_FORCE)) {
            text_append(lines.s, sizeof lines.s, "\n%s = %s %s",
                        plotted->symbols[VARIABLE_MOMENTUM], number_short(value.y, 3).s,
                        plotted->units[VARIABLE_MOMENTUM]);
        }
        ui_bubble(ui, (Rect){ui->pointer.x, ui->pointer.y + 6}, axes->area, lines.s);
    }
    if (interaction.clicked) {
        if (plotted->is_angle) {
            action.scene.theta[SECTION_PLOTTED] = value.x; // exactly, not by way of radians
        }
        frame_act(frame, action);
    }
}

// Returns the live pendulum's crossings.
static size_t draw_section(Frame *frame, Rect rect, const Results *results) {
    const EnergyShell shell = section_shell(&results->plan.scene);
    if (shell.reach == 0) {
        frame_explain(
            frame, rect,
            "No crossings: the pendulum has too little energy to swing through the bottom.");
        return 0;
    }
    const Axes axes = draw_axes(frame, rect, &shell);
    draw_boundary(frame, &axes, &shell);
    if (frame->status->sketch) {
        return 0;
    }
    draw_orbits(frame, &axes, results);
    if (results->complete && results->point_count == 0) {
        frame_explain(frame, axes.area, "No crossings in this time.");
    }
    const Rect outer = canvas_clip(frame->canvas, rect_inset(axes.area, -8, -8));
    const State start = scene_build_start(frame->scene);
    if (section_contains(&start)) {
        const DataPoint point = section_point(&shell.pendulum, &start, 0);
        start_marks_ring(frame, place_of(&axes, &point));
    }
    const size_t crossings = has_start_energy(frame) ? draw_live(frame, &axes) : 0;
    canvas_unclip(frame->canvas, outer);
    take_pointer(frame, &axes);
    return crossings;
}

static void draw_legend(Frame *frame, Rect *row, Color color, const char *label) {
    Rect own =
        rect_cut_left(row, canvas_text_width(frame->canvas, (TextStyle){UI_SMALL}, label) + 12.5);
    ui_legend(frame->ui, &own, color, label);
    rect_cut_left(row, UI_GAP);
}

static void draw_counts(Frame *frame, Rect *body, const Results *results, size_t live) {
    const Plan *plan = &results->plan;
    const Text extent =
        text_format("%zu orbit%s of %s s, %zu points", plan->series, plan->series == 1 ? "" : "s",
                    number_short(plan->duration, 4).s, results->point_count);
    instrument_card_line(frame, body, frame->theme->quiet, extent.s);
    if (!has_start_energy(frame)) {
        instrument_card_line(frame, body, frame->theme->text, "Restart to add live points.");
        return;
    }
    Rect row = rect_cut_top(body, INSTRUMENT_CARD_LINE);
    if (frame->theme->patterned) {
        canvas_text_fit(frame->canvas, row, (TextStyle){UI_SMALL, frame->theme->quiet},
                        "Bold dots are this start's orbit.");
        return;
    }
    draw_legend(frame, &row, frame->theme->text, "This start's orbit");
    if (live > 0) {
        draw_legend(frame, &row, frame->theme->a, text_format("%zu so far", live).s);
    }
}

// Where the section cuts; or what is plotted, if the axes have no titles to say so.
static Text chart_note(Frame *frame, Rect body) {
    const Coordinate *plotted = coordinate_of(frame, SECTION_PLOTTED);
    const Coordinate *watched = coordinate_of(frame, SECTION_WATCHED);
    if (instrument_layout_titles_axes(frame, body)) {
        return text_format("where %s = 0 and %s > 0", watched->symbols[VARIABLE_POSITION],
                           watched->symbols[VARIABLE_RATE]);
    }
    return text_format("%s in %s against %s", plotted->symbols[VARIABLE_MOMENTUM],
                       plotted->units[VARIABLE_MOMENTUM], plotted->symbols[VARIABLE_POSITION]);
}

// With no card of its own, the energy stands beside the title.
static void draw_brief_energy(Frame *frame, Card *chart) {
    enum { VALUE_WIDTH = 62, LEAST_TRACK = 70, MOST_TRACK = 200 };
    const Text energy = section_energy_text(frame);
    if (section_energy_slides(frame) && chart->header.w >= VALUE_WIDTH + LEAST_TRACK) {
        const TextStyle style = {UI_SMALL + 1, frame->theme->text, ALIGN_RIGHT};
        const double width = canvas_text_fit(frame->canvas, chart->header, style, energy.s);
        rect_cut_right(&chart->header, fmax(VALUE_WIDTH, width + UI_PAD));
        const Rect track = rect_cut_right(&chart->header, MOST_TRACK);
        section_energy_draw_slider(frame, rect_inset(track, 6, 3));
    } else if (!hide_covers(frame->scene, QUANTITY_FORCE)) {
        instrument_card_say(frame, chart, frame->theme->text, text_format("Energy %s", energy.s).s);
    }
    instrument_card_end_brief(frame, chart, INSTRUMENT_SECTION, "");
}

// Returns the live pendulum's crossings.
static size_t draw_chart(Frame *frame, Rect rect, bool brief) {
    Card chart = ui_card(frame->ui, rect, "Poincaré section");
    if (brief) {
        draw_brief_energy(frame, &chart);
    }
    instrument_card_note(frame, &chart, chart_note(frame, chart.body).s);
    if (analyzer_refusal(frame->analyzer, INSTRUMENT_SECTION)) {
        section_energy_offer_no_friction(frame, &chart.body);
    }
    const Results *results = instrument_card_results(frame, INSTRUMENT_SECTION, chart.body);
    return results ? draw_section(frame, chart.body, results) : 0;
}

void poincare_view_draw(Frame *frame, Rect rect) {
    if (driven_section_applies(&frame->experiment->scene)) {
        driven_section_view_draw(frame, rect);
        return;
    }
    const bool slides = section_energy_slides(frame);
    const InstrumentLayout layout = instrument_layout_draw(frame, rect, 1.4, slides ? 102 : 82);
    const size_t live = layout.chart.w > 0 ? draw_chart(frame, layout.chart, layout.brief) : 0;
    if (layout.results.w == 0) {
        return;
    }

    Card card = ui_card(frame->ui, layout.results, "Energy");
    canvas_text_fit(frame->canvas, card.header,
                    (TextStyle){UI_TEXT, frame->theme->text, ALIGN_RIGHT},
                    section_energy_text(frame).s);
    if (slides) {
        section_energy_draw_slider(frame, rect_cut_top(&card.body, 22));
    }
    const Results *results = analyzer_results(frame->analyzer, INSTRUMENT_SECTION);
    if (results) {
        draw_counts(frame, &card.body, results, live);
    }
    instrument_card_foot(
        frame, card.body, INSTRUMENT_SECTION,
        ui_hint(frame->ui, "Click to release from there.", "Tap to release from there."));
}
