#include "views/systems/bell_figure.h"

#include "physics/systems/bell.h"
#include "views/systems/figure_parts.h"

enum { BELL, CLAPPER }; // the bodies

enum {
    KNOTS = 11,
    STRUCK_KNOT = 8, // of those inside
    PIECES = 3,      // between two knots
    SIDE_POINTS = (KNOTS - 1) * PIECES + 1,
    EDGE_POINTS = 2 * SIDE_POINTS - 1, // both sides, which share the crown
};

// The profile from crown to lip: x in half-widths of the mouth, y in heights.
static const Point outside[KNOTS] = {{0, 0},         {0.24, 0.008}, {0.42, 0.045}, {0.515, 0.125},
                                     {0.55, 0.25},   {0.575, 0.42}, {0.63, 0.6},   {0.735, 0.755},
                                     {0.885, 0.875}, {0.975, 0.95}, {1, 1}};
static const Point inside[KNOTS] = {{0, 0.07},     {0.2, 0.075}, {0.35, 0.1},   {0.43, 0.16},
                                    {0.465, 0.27}, {0.49, 0.43}, {0.535, 0.61}, {0.61, 0.77},
                                    {0.72, 0.89},  {0.83, 0.96}, {0.94, 1}};

// Where the bell is held and where the clapper has its ball, in clapper lengths below the hinge.
static const double waist_depth = 0.25;
static const double ball_depth = 0.8;

static const double widest_limit = 1.1; // rad; a larger limit is shown by two stops
static const double flash_time = 0.35;  // s for which a strike shows

// All in m.
typedef struct {
    double crown;  // the depth of the top below the pivot
    double height; // from the crown to the lip
    double mouth;  // half the width at the lip
    double ball;   // the radius of the clapper's ball
} BellShape;

static BellShape shape_of(const Pendulum *pendulum) {
    const double limit = fmin(pendulum->constants.bell.limit, widest_limit);
    const double length = pendulum->bodies.body[CLAPPER].length;
    const double ball = 0.085 * length;
    const double above_hinge = 0.13 * length;
    const Point struck = inside[STRUCK_KNOT];
    return (BellShape){
        .crown = pendulum->bodies.body[BELL].length - above_hinge,
        .height = (above_hinge + ball_depth * length * cos(limit) - 0.4 * ball) / struck.y,
        .mouth = (ball_depth * length * sin(limit) + 0.92 * ball) / struck.x,
        .ball = ball,
    };
}

// The farthest (m) that the clapper or the lip gets from the pivot.
static double reach_of(const Pendulum *pendulum) {
    const BellShape shape = shape_of(pendulum);
    return fmax(bodies_total_length(&pendulum->bodies),
                hypot(shape.crown + shape.height, shape.mouth));
}

// Room above the pivot only as far as the energy can lift the lip.
Extent bell_figure_extent(const Scene *scene, const Run *run, const Sample *sample, Role role) {
    (void)scene;
    (void)sample;
    const Pendulum *pendulum = &run->pendulums[role];
    const double reach = reach_of(pendulum);
    const double swing = bell_widest_swing(pendulum, run->energy_scale);
    const bool swings_high = swing + pendulum->constants.bell.limit > radians(112);
    return (Extent){.left = -reach,
                    .right = reach,
                    .bottom = -1.04 * reach,
                    .top = (swings_high ? 1 : 0.46) * reach};
}

static BodyAxes clapper_axes(const Figure *figure) {
    const State state = bell_confined(figure_pendulum(figure), &figure_motion(figure)->state);
    return body_axes_turned(figure_joint(figure, CLAPPER), state.q[CLAPPER], figure->camera.scale);
}

Grip bell_figure_grip(const Figure *figure, int body) {
    const double hinge = figure_bodies(figure)->body[BELL].length;
    const double length = figure_bodies(figure)->body[CLAPPER].length;
    const double scale = figure->camera.scale;
    if (body == CLAPPER) {
        return (Grip){.at = body_axes_point(clapper_axes(figure), ball_depth * length, 0),
                      .radius = shape_of(figure_pendulum(figure)).ball * scale};
    }
    return (Grip){.at = body_axes_point(figure_axes(figure, BELL), hinge + waist_depth * length, 0),
                  .radius = 0.34 * length * scale};
}

// The frame stands still, and the wheel turns with the bell.
void bell_figure_backdrop(const Figure *figure) {
    enum { SPOKES = 8 };
    Canvas *canvas = figure->canvas;
    const Theme *theme = figure->theme;
    const Camera *camera = &figure->camera;
    const double reach = reach_of(figure_pendulum(figure));
    const double width = 0.05 * reach * camera->scale;
    const Pen timber = {width, theme->patterned ? figure_parts_grey(theme, 0)
                                                : color_mix(theme->background, theme->line, 0.55)};
    const double sill = -1.04 * reach;
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(canvas, camera->pivot, camera_point(camera, side * 0.66 * reach, sill), timber);
    }
    figure_parts_bar(canvas, camera_point(camera, -0.85 * reach, sill),
                     camera_point(camera, 0.85 * reach, sill), timber);

    const BodyAxes bell = figure_axes(figure, BELL);
    const double radius = 0.43 * reach;
    for (int i = 0; i < SPOKES; i++) {
        const double angle = 2 * PI * (i + 0.5) / SPOKES;
        canvas_line(canvas, camera->pivot,
                    body_axes_point(bell, radius * cos(angle), radius * sin(angle)),
                    (Pen){0.25 * width, theme->line});
    }
    canvas_ring(canvas, camera->pivot, radius * camera->scale, (Pen){0.5 * width, theme->line});
}

// The point `index` from the crown, on a Catmull–Rom curve through the knots.
static Point profile_point(const Point knots[KNOTS], int index) {
    const int knot = index == SIDE_POINTS - 1 ? KNOTS - 2 : index / PIECES;
    const double fraction = (double)index / PIECES - knot;
    const Point from = knots[knot];
    const Point to = knots[knot + 1];
    // The curve is mirrored at the crown, and runs straight on at the lip.
    const Point before = knot > 0 ? knots[knot - 1] : (Point){-to.x, to.y};
    const Point after = knot + 2 < KNOTS ? knots[knot + 2] : point_between(from, to, 2);
    const Cubic x =
        cubic_between(from.x, (to.x - before.x) / 2, to.x, (after.x - from.x) / 2, 1, fraction);
    const Cubic y =
        cubic_between(from.y, (to.y - before.y) / 2, to.y, (after.y - from.y) / 2, 1, fraction);
    return (Point){x.value, y.value};
}

// From one lip over the crown to the other.
static void trace_edge(Point edge[EDGE_POINTS], const Point knots[KNOTS], BodyAxes bell,
                       BellShape shape) {
    for (int i = 0; i < SIDE_POINTS; i++) {
        const Point point = profile_point(knots, i);
        const double depth = shape.crown + point.y * shape.height;
        edge[SIDE_POINTS - 1 + i] = body_axes_point(bell, depth, point.x * shape.mouth);
        edge[SIDE_POINTS - 1 - i] = body_axes_point(bell, depth, -point.x * shape.mouth);
    }
}

// The far half of the bell, seen from within, with its moulded rings.
static void draw_hollow(const Figure *figure, const Point inner[EDGE_POINTS], Color metal) {
    static const int rings[] = {11, 12, 21, 22}; // points from the crown
    Point other_side[SIDE_POINTS];
    for (int i = 0; i < SIDE_POINTS; i++) {
        other_side[i] = inner[EDGE_POINTS - 1 - i];
    }
    const double shade = figure->theme->patterned ? 0.1 : 0.3;
    const Color hollow = color_mix(figure->theme->background, metal, shade);
    // A twin on the same pivot must show through.
    canvas_band(figure->canvas, inner, other_side, SIDE_POINTS,
                figure->lettered ? color_faded(metal, 0.7 * shade) : hollow);
    const Point *crown = &inner[SIDE_POINTS - 1];
    for (int i = 0; i < COUNT_OF(rings); i++) {
        canvas_line(figure->canvas, crown[-rings[i]], crown[rings[i]],
                    (Pen){1, color_mix(hollow, metal, 0.35)});
    }
}

static void draw_section(const Figure *figure, BellShape shape, Color metal) {
    Canvas *canvas = figure->canvas;
    Point outer[EDGE_POINTS];
    Point inner[EDGE_POINTS];
    trace_edge(outer, outside, figure_axes(figure, BELL), shape);
    trace_edge(inner, inside, figure_axes(figure, BELL), shape);
    draw_hollow(figure, inner, metal);
    canvas_band(canvas, outer, inner, EDGE_POINTS, metal);

    // An outline smooths the band's rim.
    const Pen outline = {1.2, metal};
    for (int i = 0; i < EDGE_POINTS; i++) {
        canvas_to(canvas, outer[i], outline);
    }
    for (int i = EDGE_POINTS - 1; i >= 0; i--) {
        canvas_to(canvas, inner[i], outline);
    }
    canvas_to(canvas, outer[0], outline);
    canvas_lift(canvas);
    canvas_line(canvas, outer[0], outer[EDGE_POINTS - 1], (Pen){1.6, metal});
}

static void draw_headstock(const Figure *figure, BellShape shape) {
    const BodyAxes bell = figure_axes(figure, BELL);
    const double size = figure_bodies(figure)->body[CLAPPER].length;
    const double top = fmin(0, shape.crown) - 0.1 * size;
    const double bottom = fmax(0, shape.crown + 0.04 * shape.height);
    const Point corners[] = {
        body_axes_point(bell, top, -0.09 * size),
        body_axes_point(bell, top, 0.09 * size),
        body_axes_point(bell, bottom, 0.15 * size),
        body_axes_point(bell, bottom, -0.15 * size),
    };
    canvas_polygon(figure->canvas, corners, COUNT_OF(corners),
                   figure_parts_grey(figure->theme, 0.45));
}

static void draw_stops(const Figure *figure) {
    const Pendulum *pendulum = figure_pendulum(figure);
    const double hinge = pendulum->bodies.body[BELL].length;
    const double arm = ball_depth * pendulum->bodies.body[CLAPPER].length;
    const double angle = pendulum->constants.bell.limit + 0.15;
    for (int side = -1; side <= 1; side += 2) {
        const Point at = body_axes_point(figure_axes(figure, BELL), hinge + arm * cos(angle),
                                         side * arm * sin(angle));
        canvas_disc(figure->canvas, at, 0.4 * bell_figure_grip(figure, CLAPPER).radius,
                    figure->theme->quiet);
    }
}

static void draw_clapper(const Figure *figure, BellShape shape) {
    Canvas *canvas = figure->canvas;
    const BodyAxes clapper = clapper_axes(figure);
    const double length = figure_bodies(figure)->body[CLAPPER].length;
    const Grip ball = bell_figure_grip(figure, CLAPPER);
    const Color iron = figure->theme->text;
    const Point tail[] = {
        body_axes_point(clapper, ball_depth * length, -0.2 * shape.ball),
        body_axes_point(clapper, ball_depth * length, 0.2 * shape.ball),
        body_axes_point(clapper, length, 0.42 * shape.ball),
        body_axes_point(clapper, length, -0.42 * shape.ball),
    };
    canvas_line(canvas, clapper.origin, ball.at, (Pen){0.42 * ball.radius, iron});
    canvas_polygon(canvas, tail, COUNT_OF(tail), iron);
    canvas_disc(canvas, ball.at, ball.radius, iron);
    figure_parts_letter(figure, ball.at, ball.radius);
    figure_parts_axle(figure, clapper.origin, 0.5 * ball.radius);
}

// Rings of sound spread from where the ball struck, as `age` goes from 0 to 1.
static void draw_sound(const Figure *figure, BellShape shape, int side, double age, Color color) {
    enum { RINGS = 3, ARC_PIECES = 12 };
    const BodyAxes bell = figure_axes(figure, BELL);
    const double along = shape.crown + inside[STRUCK_KNOT].y * shape.height;
    const double across = inside[STRUCK_KNOT].x * shape.mouth;
    for (int ring = 0; ring < RINGS; ring++) {
        const double radius = shape.height * (0.24 + 0.09 * ring + 0.2 * age);
        const Pen pen = {2.4 * figure->camera.zoom,
                         color_faded(color, (1 - age) * (1 - 0.25 * ring))};
        for (int i = 0; i <= ARC_PIECES; i++) {
            const double angle = lerp(-0.85, 0.45, (double)i / ARC_PIECES);
            const Point at = body_axes_point(bell, along + radius * sin(angle),
                                             side * (across + radius * cos(angle)));
            canvas_to(figure->canvas, at, pen);
        }
        canvas_lift(figure->canvas);
    }
}

void bell_figure_draw(const Figure *figure) {
    const Pendulum *pendulum = figure_pendulum(figure);
    const BellShape shape = shape_of(pendulum);
    const Clapper *clapper = &figure_motion(figure)->memory.clapper;
    const double age =
        clapper->strikes > 0 ? (figure->sample->moment.t - clapper->last.t) / flash_time : 1;
    const double glow = clamp(1 - age, 0, 1) * clamp(clapper->last.speed, 0.4, 1);
    // Bronze, unless there is a twin to tell it from.
    const Color metal = run_has_twin(figure->run) ? figure_color(figure) : figure->theme->b;
    const Color flash = figure->theme->patterned ? metal : (Color){255, 244, 200, 255};

    draw_headstock(figure, shape);
    draw_section(figure, shape, color_mix(metal, flash, 0.65 * glow * glow));
    if (pendulum->constants.bell.limit > widest_limit) {
        draw_stops(figure);
    }
    draw_clapper(figure, shape);
    figure_parts_axle(figure, figure->camera.pivot, 0.6 * shape.ball * figure->camera.scale);
    if (age < 1 && !figure->bare) {
        draw_sound(figure, shape, clapper->last.side, fmax(0, age), metal);
    }
}

void bell_figure_outline(const Figure *figure, Pen pen, double margin) {
    BellShape shape = shape_of(figure_pendulum(figure));
    const double extra = margin / figure->camera.scale;
    shape.crown -= extra;
    shape.height += 2 * extra;
    shape.mouth += 2 * extra; // the waist is half as wide
    Point edge[EDGE_POINTS];
    trace_edge(edge, outside, figure_axes(figure, BELL), shape);
    figure_parts_loop(figure->canvas, edge, EDGE_POINTS, pen);
    const Grip ball = bell_figure_grip(figure, CLAPPER);
    canvas_line(figure->canvas, figure->camera.pivot, edge[SIDE_POINTS - 1], pen);
    canvas_line(figure->canvas, figure_joint(figure, CLAPPER), ball.at, pen);
    figure_parts_ring(figure, ball.at, ball.radius + margin, pen);
}

double bell_figure_length_for_grip(const Scene *scene, int body, double distance) {
    if (body == CLAPPER) {
        return distance / ball_depth;
    }
    return distance - waist_depth * scene->length[CLAPPER];
}
