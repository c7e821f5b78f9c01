#include "views/stage/drive_marks.h"

#include "base/number.h"
#include "views/common/quantity_style.h"

// Layout units at a zoom of 1.
static const double slider_half = 9.5;
static const double rail_margin = 3;
static const double turn_radius = 27;

static const double longest_turn = 2.3; // rad, of the arrow at the torque's peak
static const double blurred_from = 4;   // cycles in a second on the screen

static double zoom_of(const Figure *figure) {
    return figure->camera.zoom;
}

static bool shakes(const Drive *drive) {
    return drive->shake.x != 0 || drive->shake.y != 0;
}

// Too fast for frames to show as a motion.
static bool is_blurred(const Figure *figure) {
    return figure->scene->speed / drive_period(&figure_pendulum(figure)->drive) > blurred_from;
}

// Along the rail from its middle, in layout units.
static BodyAxes rail_axes(const Figure *figure) {
    const Planar shake = figure_pendulum(figure)->drive.shake;
    return body_axes_turned(figure->camera.pivot, atan2(shake.x, -shake.y), 1);
}

// Of the pivot, to either side; layout units.
static double travel_of(const Figure *figure) {
    const Planar shake = figure_pendulum(figure)->drive.shake;
    return hypot(shake.x, shake.y) * figure->camera.scale;
}

static double rail_half_length(const Figure *figure) {
    return travel_of(figure) + (slider_half + rail_margin) * zoom_of(figure);
}

static void fill_block(Canvas *canvas, BodyAxes axes, double along, double across, Color color) {
    const Point corners[] = {
        body_axes_point(axes, -along, -across), body_axes_point(axes, along, -across),
        body_axes_point(axes, along, across), body_axes_point(axes, -along, across)};
    canvas_polygon(canvas, corners, COUNT_OF(corners), color);
}

static void draw_rail(const Figure *figure) {
    Canvas *canvas = figure->canvas;
    const Theme *theme = figure->theme;
    const Color color = quantity_style_drive_color(theme);
    const double zoom = zoom_of(figure);
    const double half = slider_half * zoom;
    const double end = rail_half_length(figure);
    const Pen pen = {fmax(1.2, 2 * zoom), theme->quiet};
    BodyAxes axes = rail_axes(figure);
    if (is_blurred(figure)) {
        const double strength = theme->patterned ? 0.15 : 0.3;
        fill_block(canvas, axes, travel_of(figure) + half, half,
                   color_mix(theme->background, color, strength));
    }
    canvas_line(canvas, body_axes_point(axes, -end, 0), body_axes_point(axes, end, 0), pen);
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(canvas, body_axes_point(axes, side * end, -1.25 * half),
                    body_axes_point(axes, side * end, 1.25 * half), pen);
    }
    axes.origin = figure_on_pivot(*figure).camera.pivot;
    fill_block(canvas, axes, half, half, color);
    if (theme->patterned) {
        fill_block(canvas, axes, half - 1.4, half - 1.4, theme->background);
    }
}

// An arc over the pivot, whose length and sense are the torque's, on a track as long as its peak.
static void draw_torque(const Figure *figure) {
    enum { PIECES = 32 };
    Canvas *canvas = figure->canvas;
    const Drive *drive = &figure_pendulum(figure)->drive;
    const Point pivot = figure_on_pivot(*figure).camera.pivot;
    const double radius = turn_radius * zoom_of(figure);
    const Pen pen = {fmax(1.6, 3.2 * zoom_of(figure)), quantity_style_drive_color(figure->theme)};
    for (int i = -PIECES; i <= PIECES; i++) {
        const BodyAxes axes = body_axes_turned(pivot, PI + longest_turn * i / PIECES, 1);
        canvas_to(canvas, body_axes_point(axes, radius, 0), (Pen){1, color_faded(pen.color, 0.4)});
    }
    canvas_lift(canvas);

    const double share = drive_torque(drive, figure->sample->moment.t) / fabs(drive->torque);
    const double turn = longest_turn * share;
    const double head = fmin(3.4 * pen.width, fabs(turn) * radius); // layout units
    const double shaft = turn - copysign(head / radius, turn);
    if (head < 1) {
        return;
    }
    BodyAxes axes = {0};
    for (int i = 0; i <= PIECES; i++) {
        axes = body_axes_turned(pivot, PI + shaft * i / PIECES, 1);
        canvas_to(canvas, body_axes_point(axes, radius, 0), pen);
    }
    canvas_lift(canvas);
    const Point corners[] = {body_axes_point(body_axes_turned(pivot, PI + turn, 1), radius, 0),
                             body_axes_point(axes, radius + 0.5 * head, 0),
                             body_axes_point(axes, radius - 0.5 * head, 0)};
    canvas_polygon(canvas, corners, COUNT_OF(corners), pen.color);
}

void drive_marks_draw(const Figure *figure) {
    const Drive *drive = &figure_pendulum(figure)->drive;
    if (shakes(drive)) {
        draw_rail(figure);
    }
    if (drive->torque != 0) {
        draw_torque(figure);
    }
}

void drive_marks_draw_label(const Figure *figure, const LabelSpace *space) {
    const Drive *drive = &figure_pendulum(figure)->drive;
    if (!drive_acts(drive) || !is_blurred(figure) || figure->bare) {
        return;
    }
    const double marks =
        (drive->torque != 0 ? turn_radius + 6 : 1.5 * slider_half) * zoom_of(figure);
    const double beside = marks + fabs(drive->shake.x) * figure->camera.scale;
    const LabelWish wish = {.anchor = point_moved(figure->camera.pivot, beside, 0),
                            .toward = {1, 0}};
    const TextStyle style = {UI_SMALL, quantity_style_drive_color(figure->theme)};
    label_space_draw(space, wish, style,
                     text_format("%s Hz", number_short(1 / drive_period(drive), 3).s).s,
                     LABEL_ON_LINE);
}

Extent drive_marks_extent(const Drive *drive, Extent extent) {
    const double x = fabs(drive->shake.x);
    const double y = fabs(drive->shake.y);
    return (Extent){.left = extent.left - x,
                    .right = extent.right + x,
                    .bottom = extent.bottom - y,
                    .top = extent.top + y};
}
