// The flip map: a click releases the pendulum from a cell, the wheel or a pinch zooms, and a drag
// pans.
#include "views/instruments/instrument_views.h"

#include "analysis/flip_map.h"
#include "base/number.h"
#include "scene/auto_sizes.h"
#include "scene/scene_build.h"
#include "views/instruments/chart_gesture.h"
#include "views/instruments/flip_colors.h"
#include "views/instruments/flip_picture.h"
#include "views/instruments/flip_replay.h"
#include "views/instruments/instrument_card.h"
#include "views/instruments/instrument_layout.h"
#include "views/instruments/start_marks.h"

#define NARROWEST_DEG 1e-7

static const Region whole_map = {
    .theta1_from = -180, .theta1_to = 180, .theta2_from = -180, .theta2_to = 180};

typedef struct {
    int x, y;
} Cell;

// Moves a range of degrees to the one wanted. It stays within ±180°, or within what it covered
// before, and its ends are rounded to four digits of its width.
static void move_range(double *from, double *to, double start, double end) {
    if (end - start < NARROWEST_DEG && end - start < 0.999 * (*to - *from)) {
        return;
    }
    const double low = fmin(-180, *from);
    const double high = fmax(180, *to);
    const double span = fmin(end - start, high - low);
    const double parts = pow(10, 3 - floor(log10(span))); // of a degree
    const double width = round(span * parts);
    const double first = round(clamp(start, low, high - span) * parts);
    *from = fmax(low, first / parts);
    *to = fmin(high, (first + width) / parts);
}

static void show_region(Frame *frame, Region region) {
    Action action = {.kind = ACTION_EDIT, .scene = frame->experiment->scene};
    action.scene.region = region;
    if (key_differs(&action.scene, &frame->experiment->scene, KEY_REGION) &&
        region.theta1_from < region.theta1_to && region.theta2_from < region.theta2_to) {
        frame_act(frame, action);
    }
}

static void move_region(Frame *frame, ChartRange range) {
    Region region = frame->experiment->scene.region;
    move_range(&region.theta1_from, &region.theta1_to, range.x_from, range.x_to);
    move_range(&region.theta2_from, &region.theta2_to, range.y_from, range.y_to);
    show_region(frame, region);
}

static Cell cell_at(const Scene *scene, Point angles) {
    const Region r = scene->region;
    const double x = (angles.x - r.theta1_from) / (r.theta1_to - r.theta1_from);
    const double y = (angles.y - r.theta2_from) / (r.theta2_to - r.theta2_from);
    const double grid = auto_sizes_grid(scene);
    return (Cell){(int)clamp(x * grid, 0, grid - 1), (int)clamp(y * grid, 0, grid - 1)};
}

// As flip_map_time, for a start at the centre of a cell that is known; else 0.
static double mapped_time(const Results *results, const Scene *start) {
    const Cell cell = cell_at(start, (Point){start->theta[0], start->theta[1]});
    const Scene centre = flip_map_scene(start, cell.x, cell.y);
    if (!results || !plan_same(&flip_map_instrument, &results->plan.scene, start) ||
        centre.theta[0] != start->theta[0] || centre.theta[1] != start->theta[1] ||
        !flip_map_is_known(results, cell.x, cell.y)) {
        return 0;
    }
    return flip_map_time(results, cell.x, cell.y);
}

// What becomes of a start, as far as the map knows; empty if it does not.
static Text outcome_of(const Frame *frame, const Scene *start) {
    const Results *results = analyzer_results(frame->analyzer, INSTRUMENT_FLIP_MAP);
    const Pendulum pendulum = scene_build_model(start);
    const State state = scene_build_start(start);
    if (flip_map_spare_energy(&pendulum, &state) <= 0) {
        return text_format("lacks the energy to flip");
    }
    const double t = mapped_time(results, start);
    if (t == 0) {
        return (Text){""};
    }
    if (isnan(t)) {
        return text_format("is too fast for its step");
    }
    return isinf(t)
               ? text_format("does not flip in %s s", number_short(results->plan.duration, 4).s)
               : text_format("flips after %s s", number_fixed(t, 2).s);
}

static void read_out(Frame *frame, const Axes *axes, const Scene *start) {
    const double cell = (axes->x.high - axes->x.low) / auto_sizes_grid(start);
    const int decimals = (int)clamp(ceil(-log10(cell)), 1, 12);
    ui_bubble(frame->ui, (Rect){frame->ui->pointer.x, frame->ui->pointer.y + 6}, axes->area,
              text_format("θ₁ = %s°,  θ₂ = %s°\n%s", number_fixed(start->theta[0], decimals).s,
                          number_fixed(start->theta[1], decimals).s,
                          frame_shows_readouts(frame) ? outcome_of(frame, start).s : "")
                  .s);
}

static void take_pointer(Frame *frame, const Axes *axes) {
    const Scene *scene = &frame->experiment->scene;
    const ChartGesture gesture = chart_gesture_take(frame, ui_id("flip map", 0), axes, false);
    if (gesture.moving || gesture.chosen) {
        move_region(frame, gesture.range);
    } else if (gesture.hovered) {
        const Cell cell = cell_at(scene, axes_value(axes, frame->ui->pointer));
        const Scene start = flip_map_scene(scene, cell.x, cell.y);
        read_out(frame, axes, &start);
        if (gesture.clicked) {
            frame_act(frame, (Action){.kind = ACTION_RELEASE, .scene = start});
        }
    }
}

// The same direction, in the turn that is nearest the middle of the axis.
static double on_axis(Axis axis, double angle) {
    if (angle >= axis.low && angle <= axis.high) {
        return angle;
    }
    return angle - 360 * round((angle - (axis.low + axis.high) / 2) / 360);
}

static bool holds_start(const Scene *scene) {
    const Region r = scene->region;
    const double x = on_axis((Axis){r.theta1_from, r.theta1_to}, scene->theta[0]);
    const double y = on_axis((Axis){r.theta2_from, r.theta2_to}, scene->theta[1]);
    return x >= r.theta1_from && x <= r.theta1_to && y >= r.theta2_from && y <= r.theta2_to;
}

// Over the edge of the map that is farther from the ring, so that the map stays where it is.
static void note_horizon(Frame *frame, const Axes *axes, const Results *results, Point ring) {
    const double mapped = mapped_time(results, &frame->experiment->scene);
    if (mapped == 0 || isnan(mapped) || !frame_shows_readouts(frame)) {
        return;
    }
    const Text note = flip_replay_note(frame, mapped, results->plan.duration);
    if (!note.s[0]) {
        return;
    }
    const TextStyle style = {UI_SMALL + 1, frame->theme->text, ALIGN_CENTRE};
    Rect area = rect_inset(axes->area, 4, 4);
    const double height =
        UI_GAP + canvas_text_height(frame->canvas, area.w - 2 * UI_GAP, style, note.s);
    const Rect box =
        ring.y < rect_centre(area).y ? rect_cut_bottom(&area, height) : rect_cut_top(&area, height);
    canvas_box(frame->canvas, box, UI_ROUND, frame->theme->card);
    canvas_text_paragraph(frame->canvas, rect_inset(box, UI_GAP, UI_GAP / 2.0), style, note.s);
}

static void draw_map(Frame *frame, Rect rect, bool with_legend) {
    const Results *results = analyzer_results(frame->analyzer, INSTRUMENT_FLIP_MAP);
    const Region r = frame->scene->region;
    const Axis x = {r.theta1_from, r.theta1_to, AXIS_DEGREES, .title = "start θ₁"};
    const Axis y = {r.theta2_from, r.theta2_to, AXIS_DEGREES, .title = "start θ₂"};
    rect_cut_right(&rect, with_legend ? UI_GAP + FLIP_COLORS_UPRIGHT_WIDTH : 0);
    const Rect room = instrument_layout_axes_area(frame, rect, x, y);
    const double side = fmin(room.w, room.h);
    const Axes axes =
        axes_draw(frame->ui, rect_inset(rect, (room.w - side) / 2, (room.h - side) / 2), x, y);
    if (frame->status->sketch) {
        return;
    }
    flip_picture_draw(frame, &axes, results);
    if (with_legend) {
        const Rect beside = {axes.area.x + axes.area.w + UI_PAD, axes.area.y,
                             FLIP_COLORS_UPRIGHT_WIDTH, axes.area.h};
        flip_colors_draw_upright_legend(frame, beside, results);
    }
    if (holds_start(frame->scene)) {
        const Point ring = axes_point(&axes, on_axis(x, frame->scene->theta[0]),
                                      on_axis(y, frame->scene->theta[1]));
        start_marks_ring(frame, ring);
        note_horizon(frame, &axes, results, ring);
    }
    take_pointer(frame, &axes);
}

static void describe_start(Frame *frame, Rect *body) {
    const Text outcome = outcome_of(frame, frame->scene);
    if (outcome.s[0]) {
        instrument_card_line(frame, body, frame->theme->text,
                             text_format("This start %s.", outcome.s).s);
    } else {
        instrument_card_line(frame, body, frame->theme->quiet,
                             holds_start(frame->scene) ? "The ring marks this start."
                                                       : "This start is not on the map.");
    }
}

static const char *hint_of(const Ui *ui, double width) {
    if (width > 290) {
        return ui_hint(ui, "Click to release. Scroll to zoom, drag to pan.",
                       "Tap to release. Pinch to zoom, drag to pan.");
    }
    return ui_hint(ui, "Click to release. Scroll to zoom.", "Tap to release. Pinch to zoom.");
}

static void offer_whole_map(Frame *frame, Rect *header) {
    Scene unzoomed = *frame->scene;
    unzoomed.region = whole_map;
    if (key_differs(&unzoomed, frame->scene, KEY_REGION) &&
        instrument_card_button(frame, header, "Whole map", "Zoom all the way out")) {
        show_region(frame, whole_map);
    }
}

// The start angles that all cells share: "θ₃ to θ₅ = 120°".
static Text other_angles(const Scene *scene) {
    const int last = scene_build_body_count(scene) - 1;
    const char *third = key_row(key_of_body(KEY_THETA1, 2))->symbol;
    const Text angle = unit_join(number_short(scene->theta[2], 4), UNIT_DEGREE);
    if (last == 2) {
        return text_format("%s = %s", third, angle.s);
    }
    const Text text =
        text_format("%s to %s", third, key_row(key_of_body(KEY_THETA1, last))->symbol);
    for (int i = 3; i <= last; i++) {
        if (scene->theta[i] != scene->theta[2]) {
            return text_format("%s as set", text.s);
        }
    }
    return text_format("%s = %s", text.s, angle.s);
}

static void draw_chart(Frame *frame, Rect rect, bool brief) {
    Card chart = ui_card(frame->ui, rect, "Time to the first flip");
    if (brief) {
        offer_whole_map(frame, &chart.header);
        instrument_card_end_brief(frame, &chart, INSTRUMENT_FLIP_MAP, "");
    }
    if (scene_build_body_count(frame->scene) > SCENE_USUAL_BODIES) {
        instrument_card_note(frame, &chart,
                             text_format("of any link; %s", other_angles(frame->scene).s).s);
    }
    if (!instrument_layout_titles_axes(frame, chart.body)) {
        instrument_card_note(frame, &chart, "start θ₂ against start θ₁");
    }
    start_marks_spins(frame, &chart.body);
    if (analyzer_refusal(frame->analyzer, INSTRUMENT_FLIP_MAP)) {
        instrument_card_results(frame, INSTRUMENT_FLIP_MAP, chart.body);
    } else {
        draw_map(frame, chart.body, brief);
    }
}

void flipmap_view_draw(Frame *frame, Rect rect) {
    const InstrumentLayout layout = instrument_layout_draw(frame, rect, 1.02, 102);
    if (layout.chart.w > 0) {
        draw_chart(frame, layout.chart, layout.brief);
    }
    if (layout.results.w == 0) {
        return;
    }
    Card card = ui_card(frame->ui, layout.results, "Flips after");
    offer_whole_map(frame, &card.header);
    rect_cut_top(&card.body, 3);
    const Results *results = analyzer_results(frame->analyzer, INSTRUMENT_FLIP_MAP);
    flip_colors_draw_legend(frame, &card.body, results);
    // In a picture, the warning takes this line.
    if (frame->status->mode != MODE_PICTURE || !results || !results->blown_up) {
        describe_start(frame, &card.body);
    }
    instrument_card_foot(frame, card.body, INSTRUMENT_FLIP_MAP, hint_of(frame->ui, card.body.w));
}
