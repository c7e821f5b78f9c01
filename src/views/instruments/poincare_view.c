// The Poincaré section, with the live pendulum's own crossings and a slider for the energy.
#include "views/instruments/instrument_views.h"

#include "analysis/section.h"
#include "base/number.h"
#include "scene/setup.h"
#include "views/common/palette.h"
#include "views/common/raster.h"
#include "views/instruments/instrument_layout.h"
#include "views/instruments/live_crossings.h"

static Point place_of(const Axes *axes, const DataPoint *mark) {
    return axes_point(axes, degrees(mark->values[SECTION_THETA2]), mark->values[SECTION_P2]);
}

static void draw_boundary(Frame *frame, const Axes *axes, const Shell *shell) {
    enum { POINTS = 61 };
    Point edges[2][POINTS];
    for (int i = 0; i < POINTS; i++) {
        // Closer together toward the ends, where the boundary is steep.
        const double theta2 = -shell->reach * cos(PI * i / (POINTS - 1));
        edges[0][i] = axes_point(axes, degrees(theta2), section_limit(shell, theta2));
        edges[1][i] = axes_point(axes, degrees(theta2), -section_limit(shell, theta2));
    }
    canvas_band(frame->canvas, edges[0], edges[1], POINTS, frame->theme->background);
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < POINTS; i++) {
            canvas_to(frame->canvas, edges[side][i], (Pen){1.3, frame->theme->quiet});
        }
        canvas_lift(frame->canvas);
    }
}

static void draw_orbits(Frame *frame, const Axes *axes, const Results *results) {
    Raster *raster = raster_of(frame, "section");
    const bool shapes = frame->canvas->use == CANVAS_VECTOR && results->marks <= 50000;
    if (shapes || raster_begin(raster, frame, results, raster_size(frame, axes->area))) {
        const Palette palette = palette_hues(frame->theme);
        const double scale = frame->canvas->scale;
        const double radius = clamp(0.2 * axes->area.w / sqrt((double)results->marks), 0.55, 1.15);
        // Orbit 0 last, so that it is on top.
        for (size_t orbit = results->plan.items; orbit-- > 0;) {
            const DataSeries *trace = &results->traces[orbit];
            const Color color =
                orbit ? palette_at(&palette, fmod(0.382 * (double)orbit, 1)) : frame->theme->text;
            for (size_t i = 0; i < trace->count; i++) {
                const Point at = place_of(axes, &trace->marks[i]);
                if (shapes) {
                    canvas_disc(frame->canvas, at, radius, color);
                } else {
                    raster_dot(
                        &raster->image,
                        (Point){(at.x - axes->area.x) * scale, (at.y - axes->area.y) * scale},
                        radius * scale, color);
                }
            }
        }
    }
    if (!shapes) {
        canvas_image(frame->canvas, &raster->image, axes->area, (Color){255, 255, 255, 255});
    }
}

// After a change in mid-swing the pendulum has another energy than its start.
static bool is_on_section(const Frame *frame) {
    return frame->experiment->run.origin == 0;
}

// Returns how many crossings it has made.
static size_t draw_live(Frame *frame, const Axes *axes) {
    const LiveCrossings *live = live_crossings(frame);
    const double now = frame->experiment->shown.moment.t;
    size_t i = live->count > LIVE_CROSSINGS ? live->count - LIVE_CROSSINGS : 0;
    for (; i < live->count && live->marks[i % LIVE_CROSSINGS].t <= now; i++) {
        const DataPoint *mark = &live->marks[i % LIVE_CROSSINGS];
        const Point at = place_of(axes, mark);
        canvas_disc(frame->canvas, at, 7, frame->theme->background);
        canvas_disc(frame->canvas, at, 5, frame->theme->a);
        const double age = (now - mark->t) / (0.8 * frame->scene->speed);
        if (age < 1) {
            canvas_ring(frame->canvas, at, 7 + 16 * age,
                        (Pen){2, color_faded(frame->theme->a, 1 - age)});
        }
    }
    return i;
}

static void take_pointer(Frame *frame, const Axes *axes) {
    Ui *ui = frame->ui;
    // What is shown is what is used.
    const Point exact = axes_value(axes, ui->pointer);
    const Point value = {number_rounded(exact.x, fabs(exact.x) < 100 ? 3 : 4),
                         number_rounded(exact.y, 3)};
    Action action = {ACTION_RELEASE, .scene = frame->experiment->scene};
    const bool inside = rect_contains(axes->area, ui->pointer) &&
                        ui->input.pressed != BUTTON_RIGHT &&
                        section_start_at(&action.scene, radians(value.x), value.y);
    const Interaction interaction = ui_grip(ui, ui_id("section", 1), inside);
    if (interaction.hovered) {
        ui_bubble(ui, (Rect){ui->pointer.x, ui->pointer.y + 6}, axes->area,
                  text_format("θ₂ = %s°\np₂ = %s J·s", number_short(value.x, 4).s,
                              number_short(value.y, 3).s)
                      .s);
    }
    if (interaction.clicked) {
        action.scene.theta2 = value.x;
        frame_act(frame, action);
    }
}

// Returns the live pendulum's crossings.
static size_t draw_section(Frame *frame, Rect rect, const Results *results) {
    const Shell shell = section_shell(&results->plan.scene);
    if (shell.reach == 0) {
        frame_explain(
            frame, rect,
            "No crossings: the pendulum has too little energy to swing through the bottom.");
        return 0;
    }
    const double across = fmin(180, 1.05 * degrees(shell.reach));
    const double up = 1.05 * section_limit(&shell, 0);
    const Axes axes =
        axes_draw(frame->ui, rect, (Axis){-across, across, AXIS_DEGREES}, (Axis){-up, up});
    draw_boundary(frame, &axes, &shell);
    draw_orbits(frame, &axes, results);
    if (results->complete && results->marks == 0) {
        frame_explain(frame, axes.area, "No crossings in this time.");
    }
    const Rect outer = canvas_clip(frame->canvas, rect_inset(axes.area, -8, -8));
    const Scene *scene = frame->scene;
    if (scene->theta1 == 0 && scene->omega1 > 0) {
        const DataPoint start = section_mark(&shell.model, setup_start(scene), 0);
        instrument_layout_marker(frame, place_of(&axes, &start));
    }
    const size_t crossings = is_on_section(frame) ? draw_live(frame, &axes) : 0;
    canvas_unclip(frame->canvas, outer);
    take_pointer(frame, &axes);
    return crossings;
}

// Its travel goes as the root of the energy, to give the low energies room.
static void draw_slider(Frame *frame, Rect rect, const Shell *shell) {
    Ui *ui = frame->ui;
    const UiId id = ui_id("section energy", 0);
    const Model m = shell->model;
    const double most = m.d != 0 || m.e != 0 ? 4 * (fabs(m.d) + m.e) : 10 * (m.a + m.b);
    double fraction = sqrt(clamp(shell->energy / most, 0, 1));
    const int notches = ui_focusable(ui, id, rect_inset(rect, -4, 0)) ? ui_arrows(ui) : 0;
    ui_tip(ui, id, rect, "Moves the start to this energy\nArrows adjust, Shift is finer");
    const Interaction interaction = ui_track(ui, id + 1, rect, &fraction, frame->theme->a);
    if (!interaction.held && !notches) {
        return;
    }
    fraction = clamp(fraction + notches * (ui->input.shift ? 0.002 : 0.01), 0.01, 1);
    Action action = {ACTION_EDIT, .scene = frame->experiment->scene};
    Scene *scene = &action.scene;
    section_start_with(scene, most * fraction * fraction);
    scene->theta1 = scene->theta2 = round(10 * scene->theta1) / 10;
    scene->omega1 = scene->omega2 = number_rounded(scene->omega1, 4);
    frame_act(frame, action);
    ui->focus = id;
    if (interaction.held && !interaction.released) {
        frame_act(frame, (Action){ACTION_HOLD});
    }
}

static void draw_legend(Frame *frame, Rect *row, Color color, const char *label) {
    Rect own =
        rect_cut_left(row, canvas_text_width(frame->canvas, (TextStyle){UI_SMALL}, label) + 12.5);
    ui_legend(frame->ui, &own, color, label);
    rect_cut_left(row, UI_GAP);
}

static void draw_counts(Frame *frame, Rect *body, const Results *results, size_t live) {
    const Plan *plan = &results->plan;
    instrument_layout_line(frame, body, frame->theme->quiet,
                           text_format("%zu orbit%s of %s s, %zu points", plan->items,
                                       plan->items == 1 ? "" : "s",
                                       number_short(plan->duration, 4).s, results->marks)
                               .s);
    if (!is_on_section(frame)) {
        instrument_layout_line(frame, body, frame->theme->text, "Restart to add live points.");
        return;
    }
    Rect row = rect_cut_top(body, 19);
    draw_legend(frame, &row, frame->theme->text, "This start's orbit");
    if (live > 0) {
        draw_legend(frame, &row, frame->theme->a, text_format("%zu so far", live).s);
    }
}

void poincare_view_draw(Frame *frame, Rect rect) {
    const bool slides = frame->status->mode != MODE_PICTURE;
    const InstrumentLayout layout = instrument_layout_draw(frame, rect, 1.4, slides ? 102 : 82);
    const Card chart = instrument_layout_card(frame, layout.chart, "Poincaré section",
                                              layout.chart.w > 480
                                                  ? "p₂ in J·s against θ₂, where θ₁ = 0 and ω₁ > 0"
                                                  : "p₂ in J·s against θ₂");
    const Results *results = instrument_layout_results(frame, INSTRUMENT_SECTION, chart.body);
    const size_t live = results ? draw_section(frame, chart.body, results) : 0;

    const Shell shell = section_shell(frame->scene);
    Card card = ui_card(frame->ui, layout.findings, "Energy");
    canvas_text_fit(frame->canvas, card.header,
                    (TextStyle){UI_TEXT, frame->theme->text, ALIGN_RIGHT},
                    text_format("%s J", (fabs(shell.energy) >= 1 ? number_fixed(shell.energy, 1)
                                                                 : number_short(shell.energy, 2))
                                            .s)
                        .s);
    if (slides) {
        draw_slider(frame, rect_cut_top(&card.body, 22), &shell);
    }
    if (results) {
        draw_counts(frame, &card.body, results, live);
    }
    instrument_layout_foot(frame, card.body, INSTRUMENT_SECTION, "Click to release from there.");
}
