#include "views/common/coil.h"

#include "views/common/body_axes.h"

enum { TURN_PIECES = 24 };

static const double most_leads = 0.6; // of the length
static const double tilt = 0.45;      // the width of a turn over its diameter

void coil_draw(Canvas *canvas, Coil coil, Pen pen) {
    const double length = point_distance(coil.from, coil.to);
    if (length < 1) {
        return;
    }
    const BodyAxes axes = {
        coil.from, {(coil.to.x - coil.from.x) / length, (coil.to.y - coil.from.y) / length}};
    const double shortened = fmin(1, most_leads * length / (coil.first_lead + coil.last_lead));
    const double first = shortened * coil.first_lead;
    const double wound = length - first - shortened * coil.last_lead;
    const double depth = fmin(tilt * coil.radius, 0.25 * wound);
    // Half a turn more leaves both ends on the axis, and neither inside a loop.
    const int pieces = coil.turns * TURN_PIECES + TURN_PIECES / 2;
    canvas_line(canvas, coil.from, body_axes_point(axes, first, 0), pen);
    for (int i = 0; i <= pieces; i++) {
        const double angle = 2 * PI * i / TURN_PIECES;
        const double along = (wound - 2 * depth) * i / pieces + depth * (1 - cos(angle));
        canvas_to(canvas, body_axes_point(axes, first + along, coil.radius * sin(angle)), pen);
    }
    canvas_line(canvas, body_axes_point(axes, first + wound, 0), coil.to, pen);
}
