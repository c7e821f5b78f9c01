#include "views/plots/cursors.h"

#include "base/number.h"
#include "ui/target.h"
#include "views/plots/peaks.h"

enum { CURSORS = 2 };

// In layout units.
enum {
    ROW = 18,        // of the read-out
    DRAG_FROM = 6,   // a press that moves less is a click
    MOUSE_REACH = 8, // within which a cursor is grabbed, or a peak draws it
    FINGER_REACH = 16
};

typedef struct {
    CursorsState state;
    uint64_t starts; // of the experiment, when they were placed
    double times[CURSORS];
    int curve;
    Rect row; // of the read-out

    // Of the present press.
    Point pressed_at;
    double pressed_time; // s on the plot, which may move on under the pointer
    bool dragging;
    int dragged;
} Cursors;

// What a pass works with.
typedef struct {
    Frame *frame;
    UiId id;
    const Axes *axes;
    const CursorCurves *curves;
    Cursors *cursors;
} Pass;

static Cursors *cursors_of(const Frame *frame, UiId id) {
    Cursors *cursors =
        ui_memory(frame->ui, ui_id("cursors", (int)(id >> 1U)), sizeof *cursors, NULL);
    if (cursors->starts != frame->experiment->starts) {
        cursors->starts = frame->experiment->starts;
        cursors->state.placed = false;
    }
    return cursors;
}

CursorsState cursors_state(const Frame *frame, UiId id) {
    return cursors_of(frame, id)->state;
}

Axes cursors_draw_axes(Frame *frame, UiId id, Rect rect, Axis time, Axis values) {
    Cursors *cursors = cursors_of(frame, id);
    cursors->row = (Rect){0};
    if (cursors->state.placed) {
        cursors->row = rect_cut_top(&rect, ROW);
        values.title = NULL;
    }
    return axes_draw(frame->ui, rect, time, values);
}

static UiId part_id(const Pass *pass, const char *name) {
    return ui_id(name, (int)(pass->id >> 1U));
}

static double reach_of(const Ui *ui) {
    return ui->input.by_finger ? FINGER_REACH : MOUSE_REACH;
}

static double seconds_across(const Axes *axes, double width) {
    return width * (axes->x.high - axes->x.low) / axes->area.w;
}

static double value_at(const void *context, double t) {
    const Pass *pass = context;
    return pass->curves->value(pass->curves->context, pass->cursors->curve, t);
}

static PeakSearch search_of(const Pass *pass) {
    const Axes *axes = pass->axes;
    return (PeakSearch){.value = value_at,
                        .context = pass,
                        .from = axes->x.low,
                        .to = axes->x.high,
                        .step = RUN_SAMPLE_S * ceil(seconds_across(axes, 0.25) / RUN_SAMPLE_S),
                        .noise = 1e-7 * (axes->y.high - axes->y.low)};
}

// With Shift a cursor goes exactly where it is put.
static double settled(const Pass *pass, double t) {
    const Ui *ui = pass->frame->ui;
    const PeakSearch search = search_of(pass);
    const double reach = seconds_across(pass->axes, reach_of(ui));
    double peak = peaks_nearest(&search, t, reach);
    // A swing from rest starts on a crest, which the search misses, having no curve before it.
    if (isnan(peak) && search.from <= 0 && t <= reach) {
        peak = 0;
    }
    return ui->input.shift || isnan(peak) ? clamp(t, search.from, search.to) : peak;
}

static int nearest_curve(const Pass *pass, double t, double y) {
    const CursorCurves *curves = pass->curves;
    int nearest = 0;
    double least = INFINITY;
    for (int curve = 0; curve < curves->count; curve++) {
        // A steep curve passes near without being near at that very time.
        for (int aside = -DRAG_FROM; aside <= DRAG_FROM; aside++) {
            const double value =
                curves->value(curves->context, curve, t + seconds_across(pass->axes, aside));
            const double distance = hypot(aside, axes_point(pass->axes, t, value).y - y);
            if (distance < least - 1) {
                least = distance;
                nearest = curve;
            }
        }
    }
    return nearest;
}

// The cursor within reach of the time `t` (s), or −1.
static int cursor_near(const Pass *pass, double t) {
    const Cursors *cursors = pass->cursors;
    const int nearer = fabs(cursors->times[1] - t) <= fabs(cursors->times[0] - t) ? 1 : 0;
    const double reach = seconds_across(pass->axes, reach_of(pass->frame->ui));
    return cursors->state.placed && fabs(cursors->times[nearer] - t) <= reach ? nearer : -1;
}

// The run is paused, or the curve would carry the cursors out of view.
static void place(const Pass *pass, double first, double second) {
    Cursors *cursors = pass->cursors;
    cursors->times[0] = first;
    cursors->times[1] = second;
    cursors->state.placed = true;
    cursors->state.placings++;
    if (pass->frame->status->playing) {
        frame_act(pass->frame, (Action){.kind = ACTION_PLAY});
    }
    ui_animate(pass->frame->ui);
}

static void begin_drag(const Pass *pass) {
    Cursors *cursors = pass->cursors;
    cursors->dragging = true;
    cursors->dragged = cursor_near(pass, cursors->pressed_time);
    if (cursors->dragged < 0) {
        cursors->curve = nearest_curve(pass, cursors->pressed_time, cursors->pressed_at.y);
        cursors->dragged = 1;
        place(pass, settled(pass, cursors->pressed_time), cursors->pressed_time);
    }
}

static void follow_pointer(const Pass *pass) {
    Ui *ui = pass->frame->ui;
    Cursors *cursors = pass->cursors;
    const Interaction interaction = ui_interact(ui, pass->id, pass->axes->area);
    const double t = axes_value(pass->axes, ui->pointer).x;
    if (interaction.pressed) {
        cursors->pressed_at = ui->pointer;
        cursors->pressed_time = t;
    }
    cursors->dragging = cursors->dragging && interaction.held && !interaction.pressed;
    const bool tapping = ui_touched(ui) && !touch_has_moved(&ui->input.touch);
    if (interaction.held && !cursors->dragging && !tapping &&
        fabs(ui->pointer.x - cursors->pressed_at.x) > DRAG_FROM) {
        begin_drag(pass);
    }
    if (cursors->dragging) {
        cursors->times[cursors->dragged] = settled(pass, t);
        cursors->state.has_pointer = true;
    }
}

// On two successive crests, or else on the thirds of the plot.
static void place_on_crests(const Pass *pass) {
    pass->cursors->curve = 0;
    const PeakSearch search = search_of(pass);
    const double first = peaks_next_crest(&search, search.from);
    const double second = isnan(first) ? NAN : peaks_next_crest(&search, first + 2 * search.step);
    if (isnan(second)) {
        place(pass, lerp(search.from, search.to, 1 / 3.0), lerp(search.from, search.to, 2 / 3.0));
    } else {
        place(pass, first, second);
    }
}

static bool draw_button(const Pass *pass, Rect rect, ButtonSpec spec) {
    Ui *ui = pass->frame->ui;
    const UiId id = part_id(pass, "cursors button");
    const bool clicked = ui_button(ui, id, rect, spec);
    if (ui->active == id || ui_hovers(ui, target_around(ui, rect))) {
        pass->cursors->state.has_pointer = true;
    }
    return clicked;
}

// It shows where there is something to measure, once the run stands still or is pointed at.
static void draw_offer(const Pass *pass) {
    const Frame *frame = pass->frame;
    const Rect area = pass->axes->area;
    const bool pointed_at = frame->ui->input.inside &&
                            rect_contains(rect_inset(area, -UI_GAP, -ROW), frame->ui->pointer);
    const bool has_curve = experiment_latest_time(frame->experiment) > 0;
    if (frame->status->mode == MODE_PICTURE || !has_curve ||
        (frame->status->playing && !pointed_at)) {
        return;
    }
    const ButtonSpec spec = {.label = "Δt",
                             .tip = "Measure with two cursors\nOr drag across the plot",
                             .look = LOOK_SUNKEN};
    const double top = area.y - (pass->axes->y.title ? ROW : ROW / 2.0);
    if (draw_button(pass, (Rect){area.x + area.w - 22, top, 28, ROW - 1}, spec)) {
        place_on_crests(pass);
    }
}

// "Δθ = 3.2°", or with `brief` "3.2°". Empty where it is unknown or hidden.
static Text difference_of(const Pass *pass, double from, double to, bool brief) {
    const CursorCurves *curves = pass->curves;
    const Axis axis = pass->axes->y;
    const double difference = value_at(pass, to) - value_at(pass, from);
    if (axis.unnumbered || isnan(difference)) {
        return (Text){""};
    }
    if (axis.kind == AXIS_DECADES) {
        return text_format("%s%s× %s", brief ? "" : curves->symbol, brief ? "" : " ",
                           number_short(pow(10, difference), 3).s);
    }
    const int decimals = (int)clamp(3 - floor(log10(axis.high - axis.low)), 0, 12);
    const Text name = text_format("Δ%s = ", curves->symbol);
    return text_format("%s%s%s", brief ? "" : name.s, number_fixed(difference, decimals).s,
                       curves->unit);
}

static void draw_read_out(const Pass *pass, Rect row) {
    Canvas *canvas = pass->frame->canvas;
    const double from = fmin(pass->cursors->times[0], pass->cursors->times[1]);
    const double to = fmax(pass->cursors->times[0], pass->cursors->times[1]);
    const TextStyle style = {UI_SMALL, pass->frame->theme->text, .weight = WEIGHT_BOLD};
    const Text span = text_format("Δt = %s s", number_fixed(to - from, 3).s);
    rect_cut_left(&row, UI_GAP + canvas_text_fit(canvas, row, style, span.s));
    Text difference = difference_of(pass, from, to, false);
    if (canvas_text_width(canvas, style, difference.s) > row.w) {
        difference = difference_of(pass, from, to, true);
    }
    if (canvas_text_width(canvas, style, difference.s) <= row.w) {
        canvas_text_draw(canvas, rect_left(row), style, difference.s);
    }
}

// A thin line with a handle on top, and a ring where it meets the curve.
static void draw_cursor(const Pass *pass, int cursor) {
    Ui *ui = pass->frame->ui;
    const Axes *axes = pass->axes;
    double *t = &pass->cursors->times[cursor];
    if (*t < axes->x.low || *t > axes->x.high) {
        return;
    }
    const Point top = axes_point(axes, *t, axes->y.high);
    const UiId id = part_id(pass, cursor == 0 ? "first cursor" : "second cursor");
    if (ui_focusable(ui, id, rect_around(top, 10, 10))) {
        const double step = ui->input.shift ? RUN_SAMPLE_S / 10 : search_of(pass).step;
        *t = clamp(*t + ui_arrows(ui) * step, axes->x.low, axes->x.high);
    }
    const bool pointed_at =
        ui_hovers(ui, axes->area) && cursor_near(pass, axes_value(axes, ui->pointer).x) == cursor;
    const bool lit = pointed_at || (pass->cursors->dragging && pass->cursors->dragged == cursor);
    const Color color = pass->frame->theme->text;
    canvas_line(ui->canvas, top, point_moved(top, 0, axes->area.h), (Pen){lit ? 1.8 : 1, color});
    canvas_disc(ui->canvas, top, lit ? 5.5 : 4.5, color);
    const Point on_curve = axes_point(axes, *t, value_at(pass, *t));
    if (rect_contains(rect_inset(axes->area, -1, -1), on_curve)) {
        canvas_ring(ui->canvas, on_curve, 4.5, (Pen){1.3, color});
    }
}

void cursors_draw(Frame *frame, UiId id, const Axes *axes, const CursorCurves *curves) {
    Cursors *cursors = cursors_of(frame, id);
    const Pass pass = {frame, id, axes, curves, cursors};
    cursors->state.has_pointer = false;
    if (cursors->curve >= curves->count) {
        cursors->curve = 0;
    }
    Rect row = cursors->row;
    const ButtonSpec remove = {.icon = ICON_CLOSE, .tip = "Remove the cursors", .look = LOOK_BARE};
    if (row.w == 0) {
        draw_offer(&pass);
    } else if (draw_button(&pass, rect_inset(rect_cut_right(&row, 14), -5, -1), remove)) {
        cursors->state.placed = false;
        ui_animate(frame->ui);
    }
    follow_pointer(&pass);
    if (cursors->state.placed && cursors->row.w > 0) {
        for (int cursor = 0; cursor < CURSORS; cursor++) {
            draw_cursor(&pass, cursor);
        }
        draw_read_out(&pass, row);
    }
}
