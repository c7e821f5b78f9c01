// The Poincaré section of a driven pendulum, with the live pendulum's own points. It can be zoomed,
// and a click releases the pendulum from there.
#include "views/instruments/instrument_views.h"

#include "analysis/cycle_period.h"
#include "analysis/driven_section.h"
#include "base/number.h"
#include "views/instruments/driven_section_picture.h"
#include "views/instruments/instrument_card.h"
#include "views/instruments/instrument_layout.h"
#include "views/instruments/live_samples.h"

#define NARROWEST_ZOOM 1e-6 // ° or °/s

// What the chart showed, for the card.
typedef struct {
    size_t points, live_points;
} Counts;

static UiId chart_id(void) {
    return ui_id("driven section", 2);
}

static bool is_zoomed(const Scene *scene) {
    return scene->zoom.angle_from < scene->zoom.angle_to;
}

static void show_zoom(Frame *frame, Zoom zoom) {
    Action action = {.kind = ACTION_EDIT, .scene = frame->experiment->scene};
    action.scene.zoom = zoom;
    if (key_differs(&action.scene, &frame->experiment->scene, KEY_ZOOM)) {
        frame_act(frame, action);
    }
}

// The angle goes round, so its range may lie anywhere, but covers at most one turn.
static void choose_range(Frame *frame, ChartRange range, ChartRange whole) {
    const double width = fmin(360, range.x_to - range.x_from);
    const double middle = degrees(wrapped(radians(0.5 * (range.x_from + range.x_to))));
    Zoom zoom = {middle - 0.5 * width, middle + 0.5 * width, degrees(range.y_from),
                 degrees(range.y_to)};
    const bool holds_all = range.y_from <= whole.y_from && range.y_to >= whole.y_to;
    if (width == 360 && holds_all) {
        show_zoom(frame, (Zoom){0});
    } else if (fmin(width, zoom.spin_to - zoom.spin_from) > NARROWEST_ZOOM &&
               fmax(-zoom.spin_from, zoom.spin_to) < 0.5 * key_row(KEY_ZOOM)->max) {
        chart_gesture_round(&zoom.angle_from, &zoom.angle_to);
        chart_gesture_round(&zoom.spin_from, &zoom.spin_to);
        show_zoom(frame, zoom);
    }
}

// Enough to tell neighbouring pixels apart.
static int decimals_of(Axis axis) {
    return (int)clamp(3 - floor(log10(axis.high - axis.low)), 0, 12);
}

// A restart has the drive's start phase, at which all the points were taken.
static void offer_release(Frame *frame, const Axes *axes, bool clicked) {
    Ui *ui = frame->ui;
    const Point value = axes_value(axes, ui->pointer);
    const double angle = degrees(wrapped(radians(value.x)));
    ui_bubble(ui, (Rect){ui->pointer.x, ui->pointer.y + 6}, axes->area,
              text_format("θ₁ = %s°\nω₁ = %s rad/s", number_fixed(angle, decimals_of(axes->x)).s,
                          number_fixed(value.y, decimals_of(axes->y)).s)
                  .s);
    if (clicked) {
        const KeyRow *spin = key_row(KEY_OMEGA1);
        const double angle_parts = pow(10, decimals_of(axes->x));
        const double spin_parts = pow(10, decimals_of(axes->y) - 1);
        Action action = {.kind = ACTION_RELEASE, .scene = frame->experiment->scene};
        action.scene.theta[0] = round(angle * angle_parts) / angle_parts;
        action.scene.omega[0] =
            clamp(round(degrees(value.y) * spin_parts) / spin_parts, spin->min, spin->max);
        frame_act(frame, action);
    }
}

// Returns how many points it has made.
static size_t draw_live(Frame *frame, const Axes *axes) {
    const LiveSamples *live = live_samples_update(frame);
    const Theme *theme = frame->theme;
    const double now = frame->experiment->shown.moment.t;
    const size_t first = live->count > LIVE_SAMPLES ? live->count - LIVE_SAMPLES : 0;
    size_t end = first;
    while (end < live->count && live->points[end % LIVE_SAMPLES].t <= now) {
        end++;
    }
    // Many small ones leave the layers beneath them to be seen.
    const double radius = clamp(24 / sqrt((double)end + 1), 1.8, 3.2);
    for (size_t i = first; i < end; i++) {
        const DataPoint *point = &live->points[i % LIVE_SAMPLES];
        const Point at = driven_section_picture_place(axes, point);
        if (!rect_contains(axes->area, at)) {
            continue;
        }
        const bool is_latest = i + 1 == end;
        if (is_latest || theme->patterned) {
            canvas_disc(frame->canvas, at, (is_latest ? 5 : radius) + 2, theme->background);
        }
        canvas_disc(frame->canvas, at, is_latest ? 5 : radius, theme->a);
        const double age = (now - point->t) / (0.8 * frame->scene->speed);
        if (is_latest && age < 1) {
            canvas_ring(frame->canvas, at, 7 + 16 * age, (Pen){2, color_faded(theme->a, 1 - age)});
        }
    }
    return end;
}

static Counts draw_section(Frame *frame, Rect rect, const DrivenSection *section) {
    const Zoom zoom = frame->scene->zoom;
    const bool zoomed = is_zoomed(frame->scene);
    ChartRange range = {zoom.angle_from, zoom.angle_to, radians(zoom.spin_from),
                        radians(zoom.spin_to)};
    if (!zoomed) {
        range = driven_section_picture_range(section);
    }
    chart_gesture_preview(frame, chart_id(), &range);
    const Axes axes = axes_draw(frame->ui, rect,
                                (Axis){range.x_from, range.x_to, AXIS_DEGREES, .title = "angle θ₁"},
                                (Axis){range.y_from, range.y_to, .title = "spin ω₁ (rad/s)"});
    if (frame->status->sketch) {
        return (Counts){0};
    }
    const Rect outer = canvas_clip(frame->canvas, rect_inset(axes.area, -8, -8));
    Counts counts = {.points = driven_section_picture_draw(frame, &axes, section)};
    counts.live_points = draw_live(frame, &axes);
    canvas_unclip(frame->canvas, outer);
    const ChartGesture gesture = chart_gesture_take(frame, chart_id(), &axes, !zoomed);
    if (gesture.chosen) {
        choose_range(frame, gesture.range, driven_section_picture_range(section));
    } else if (gesture.hovered) {
        offer_release(frame, &axes, gesture.clicked);
    }
    return counts;
}

static Text headline_of(const DrivenSection *section) {
    if (!section->orbits->complete) {
        return text_format("Measuring…");
    }
    if (section->period == CYCLE_PERIOD_NONE) {
        return text_format("%s", driven_section_is_too_short(section->orbits) ? "Too short to tell"
                                                                              : "Does not repeat");
    }
    return section->period == 1 ? text_format("Repeats every cycle")
                                : text_format("Repeats every %d cycles", section->period);
}

// The one of the two whose progress or warning is to be shown.
static InstrumentKind kind_at_work(const Frame *frame, const DrivenSection *section) {
    const bool has_ended = section->orbits && section->orbits->complete &&
                           !section->orbits->blown_up &&
                           analyzer_progress(frame->analyzer, INSTRUMENT_DRIVEN_SECTION) == 1;
    const bool has_attractor = analyzer_results(frame->analyzer, INSTRUMENT_ATTRACTOR) != NULL;
    return has_ended && has_attractor && section->period == CYCLE_PERIOD_NONE
               ? INSTRUMENT_ATTRACTOR
               : INSTRUMENT_DRIVEN_SECTION;
}

static Counts draw_chart(Frame *frame, Rect rect, bool brief, const DrivenSection *section) {
    Card chart = ui_card(frame->ui, rect, "Poincaré section");
    if (is_zoomed(frame->scene)) {
        if (instrument_card_button(frame, &chart.header, "Show all", "Zoom all the way out")) {
            show_zoom(frame, (Zoom){0});
        }
        rect_cut_right(&chart.header, UI_GAP);
    }
    if (brief && section->orbits) {
        instrument_card_say(frame, &chart, frame->theme->text, headline_of(section).s);
        instrument_card_end_brief(frame, &chart, kind_at_work(frame, section), "");
    }
    instrument_card_note(frame, &chart,
                         instrument_layout_titles_axes(frame, chart.body)
                             ? "one point in each cycle of the drive"
                             : "ω₁ in rad/s against θ₁, once a cycle");
    if (!instrument_card_results(frame, INSTRUMENT_DRIVEN_SECTION, chart.body)) {
        return (Counts){0};
    }
    return draw_section(frame, chart.body, section);
}

static void draw_results(Frame *frame, Rect *body, const DrivenSection *section, Counts counts) {
    const Theme *theme = frame->theme;
    const Plan *plan = &section->orbits->plan;
    canvas_text_fit(frame->canvas, rect_cut_top(body, 26),
                    (TextStyle){UI_TEXT, theme->text, .weight = WEIGHT_BOLD},
                    headline_of(section).s);
    Text extent = text_format("%zu cycles", section->orbits->series[0].count);
    if (plan->series > 1) {
        extent = text_format("%zu orbits of %s", plan->series, extent.s);
    }
    if (section->attractor && counts.points > 0) {
        extent = text_format("%zu points in view", counts.points);
    }
    instrument_card_line(frame, body, theme->quiet, extent.s);
    if (counts.live_points > 0) {
        const Text label = text_format("This pendulum: %zu so far", counts.live_points);
        Rect row = rect_cut_top(body, INSTRUMENT_CARD_LINE);
        row.w =
            fmin(row.w, canvas_text_width(frame->canvas, (TextStyle){UI_SMALL}, label.s) + 12.5);
        ui_legend(frame->ui, &row, theme->a, label.s);
    }
}

static const char *hint_of(const Frame *frame, double width) {
    if (width < 290) {
        return ui_hint(frame->ui, "Click to release. Scroll to zoom.",
                       "Tap to release. Pinch to zoom.");
    }
    return is_zoomed(frame->scene)
               ? ui_hint(frame->ui, "Click to release. Scroll to zoom, drag to pan.",
                         "Tap to release. Pinch to zoom, drag to pan.")
               : ui_hint(frame->ui, "Click to release. Scroll or drag to zoom.",
                         "Tap to release. Pinch or drag to zoom.");
}

void driven_section_view_draw(Frame *frame, Rect rect) {
    DrivenSection section;
    const bool has_results = driven_section_picture_gather(frame, &section);
    const InstrumentLayout layout = instrument_layout_draw(frame, rect, 1.4, 106);
    const Counts counts =
        layout.chart.w > 0 ? draw_chart(frame, layout.chart, layout.brief, &section) : (Counts){0};
    if (layout.results.w == 0) {
        return;
    }
    Card card = ui_card(frame->ui, layout.results, "Period");
    if (has_results) {
        draw_results(frame, &card.body, &section, counts);
    }
    instrument_card_foot(frame, card.body, kind_at_work(frame, &section),
                         hint_of(frame, card.body.w));
}
