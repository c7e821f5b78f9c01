#include "views/instruments/chart_gesture.h"

#include "base/util.h"

enum { LEAST_DRAG = 5, LEAST_BOX = 8, LEAST_SPREAD = 20 }; // layout units

// Where the chart is held: by the pointer, or by two fingers.
typedef struct {
    Point centre;     // on the canvas
    double spread;    // between the fingers, in layout units; 1 for the pointer alone
    unsigned partner; // the number of the second finger, or 0
} Grasp;

typedef struct {
    // As things were at the press, or when a second finger last came or went.
    Grasp grasp;
    Axes axes;
    bool moving, draws_box;
    ChartRange range; // where it has been moved to
} Drag;

static Grasp grasp_of(const Ui *ui, Rect area) {
    const double scale = ui->canvas->scale;
    const Rect pixels = {area.x * scale, area.y * scale, area.w * scale, area.h * scale};
    const Finger *partner = touch_partner(&ui->input.touch, pixels);
    if (!partner) {
        return (Grasp){.centre = ui->pointer, .spread = 1};
    }
    const Point other = {partner->at.x / scale, partner->at.y / scale};
    return (Grasp){.centre = point_between(ui->pointer, other, 0.5),
                   .spread = fmax(LEAST_SPREAD, point_distance(ui->pointer, other)),
                   .partner = partner->number};
}

// A finger that has been held first slides the read-out, and leaves the chart where it is.
static bool starts_moving(const Ui *ui, const Drag *drag) {
    const Touch *touch = &ui->input.touch;
    if (ui_touched(ui)) {
        return drag->grasp.partner || (touch_has_moved(touch) && !touch->rested);
    }
    return point_distance(drag->grasp.centre, ui->pointer) > LEAST_DRAG;
}

// The range, `factor` times as wide, in which the values at the point `from` lie at the point `to`.
static ChartRange moved(const Axes *axes, Point from, Point to, double factor) {
    const Point held = axes_value(axes, from);
    const Point place = axes_value(axes, to);
    return (ChartRange){.x_from = held.x + (axes->x.low - place.x) * factor,
                        .x_to = held.x + (axes->x.high - place.x) * factor,
                        .y_from = held.y + (axes->y.low - place.y) * factor,
                        .y_to = held.y + (axes->y.high - place.y) * factor};
}

static ChartGesture follow_box(Frame *frame, const Axes *axes, Point start, bool released) {
    const Rect area = axes->area;
    const Point end = {clamp(frame->ui->pointer.x, area.x, area.x + area.w),
                       clamp(frame->ui->pointer.y, area.y, area.y + area.h)};
    const Rect box = {fmin(start.x, end.x), fmin(start.y, end.y), fabs(end.x - start.x),
                      fabs(end.y - start.y)};
    canvas_box(frame->canvas, box, 0, color_faded(frame->theme->text, 0.1));
    canvas_outline(frame->canvas, box, 0, (Pen){1, frame->theme->text});
    frame->ui->cursor = CURSOR_CROSS;
    const Point low = axes_value(axes, (Point){box.x, box.y + box.h});
    const Point high = axes_value(axes, (Point){box.x + box.w, box.y});
    // A stroke along one axis leaves the other as it is.
    const bool wide = box.w >= LEAST_BOX;
    const bool tall = box.h >= LEAST_BOX;
    return (ChartGesture){.chosen = released && (wide || tall),
                          .range = {.x_from = wide ? low.x : axes->x.low,
                                    .x_to = wide ? high.x : axes->x.high,
                                    .y_from = tall ? low.y : axes->y.low,
                                    .y_to = tall ? high.y : axes->y.high}};
}

ChartGesture chart_gesture_take(Frame *frame, UiId id, const Axes *axes, bool drag_draws_box) {
    Ui *ui = frame->ui;
    Drag *drag = ui_memory(ui, id, sizeof *drag, NULL);
    const Interaction interaction = ui_interact(ui, id, axes->area);
    const Grasp grasp = grasp_of(ui, axes->area);
    if (interaction.pressed || grasp.partner != drag->grasp.partner) {
        *drag = (Drag){.grasp = grasp,
                       .axes = *axes,
                       .moving = drag->moving && !interaction.pressed,
                       .draws_box = interaction.pressed && !grasp.partner &&
                                    (drag_draws_box || ui->input.shift)};
    }
    const bool moving = interaction.held && (drag->moving || starts_moving(ui, drag));
    drag->moving = moving && !interaction.released;
    if (moving && drag->draws_box) {
        return follow_box(frame, axes, drag->grasp.centre, interaction.released);
    }
    if (moving) {
        ui->cursor = CURSOR_MOVE;
        ui_animate(ui); // a preview is one pass behind
        drag->range =
            moved(&drag->axes, drag->grasp.centre, grasp.centre, drag->grasp.spread / grasp.spread);
        return (ChartGesture){.moving = true, .chosen = interaction.released, .range = drag->range};
    }
    const double scrolled = interaction.held ? 0 : ui_wheel(ui, axes->area);
    if (scrolled != 0) {
        return (ChartGesture){.chosen = true,
                              .range = moved(axes, ui->pointer, ui->pointer, pow(0.8, scrolled))};
    }
    return (ChartGesture){.hovered = interaction.hovered,
                          .clicked = interaction.hovered && interaction.clicked};
}

void chart_gesture_preview(Frame *frame, UiId id, ChartRange *range) {
    const Drag *drag = ui_memory(frame->ui, id, sizeof *drag, NULL);
    if (drag->moving && !drag->draws_box && frame->ui->active == id) {
        *range = drag->range;
    }
}

void chart_gesture_round(double *from, double *to) {
    const double parts = pow(10, 3 - floor(log10(*to - *from)));
    *from = round(*from * parts) / parts;
    *to = round(*to * parts) / parts;
}
