// A bell in section, on its headstock and wheel. It is shaped around the clapper, so that the ball
// meets the sound bow exactly at the limit.
#include "views/systems/figures.h"

#include "physics/bell.h"

enum { KNOTS = 11, BOW = 8, PIECES = 3, HALF = (KNOTS - 1) * PIECES + 1, EDGE = 2 * HALF - 1 };

// From crown to lip: x in half-widths of the mouth, y in heights. Knot BOW inside is struck.
static const Point outside[KNOTS] = {{0, 0},         {0.24, 0.008}, {0.42, 0.045}, {0.515, 0.125},
                                     {0.55, 0.25},   {0.575, 0.42}, {0.63, 0.6},   {0.735, 0.755},
                                     {0.885, 0.875}, {0.975, 0.95}, {1, 1}};
static const Point inside[KNOTS] = {{0, 0.07},     {0.2, 0.075}, {0.35, 0.1},   {0.43, 0.16},
                                    {0.465, 0.27}, {0.49, 0.43}, {0.535, 0.61}, {0.61, 0.77},
                                    {0.72, 0.89},  {0.83, 0.96}, {0.94, 1}};

static const double widest = 1.1; // rad; a larger limit is shown by two stops
static const double flash_s = 0.35;

typedef struct {
    double crown, height, mouth; // m: depth of the top, from there to the lip, and half-width
    double ball;                 // m, radius
} Casting;

static Casting casting_of(const Pendulum *p) {
    const double limit = fmin(p->bell.limit, widest);
    const double l2 = p->bodies.l2;
    const double ball = 0.085 * l2;
    const double above = 0.13 * l2;
    return (Casting){p->bodies.l1 - above,
                     (above + BELL_BALL * l2 * cos(limit) - 0.4 * ball) / inside[BOW].y,
                     (BELL_BALL * l2 * sin(limit) + 0.92 * ball) / inside[BOW].x, ball};
}

static double reach_of(const Pendulum *p) {
    const Casting c = casting_of(p);
    return fmax(p->bodies.l1 + p->bodies.l2, hypot(c.crown + c.height, c.mouth));
}

// Room above the pivot only as far as the energy can lift the lip.
static Extent extent_of(const Run *run, const Sample *sample, Role role) {
    (void)sample;
    const Pendulum *p = &run->pendulums[role];
    const double reach = reach_of(p);
    const double swing =
        p->model.d > 0 ? acos(clamp(1 - run->energy_scale / p->model.d, -1, 1)) : PI;
    const bool high = swing + p->bell.limit > radians(112);
    return (Extent){-reach, reach, -1.04 * reach, (high ? 1 : 0.46) * reach};
}

static Rigid clapper_of(const Figure *figure) {
    const State state = bell_confined(&sketch_pendulum(figure)->bell, sketch_motion(figure)->state);
    const double scale = figure->camera.scale;
    return (Rigid){sketch_rigid(figure, 1).joint,
                   {scale * sin(state.theta2), scale * cos(state.theta2)}};
}

static Grip grip_of(const Figure *figure, Joint joint) {
    const Pendulum *p = sketch_pendulum(figure);
    const Casting c = casting_of(p);
    const double scale = figure->camera.scale;
    if (joint == JOINT_LOWER) {
        return (Grip){sketch_at(clapper_of(figure), BELL_BALL * p->bodies.l2, 0), c.ball * scale};
    }
    return (Grip){sketch_at(sketch_rigid(figure, 0), p->bodies.l1 + BELL_WAIST * p->bodies.l2, 0),
                  0.34 * p->bodies.l2 * scale};
}

// The frame stands still, and the wheel turns with the bell.
static void draw_frame(const Figure *figure) {
    enum { SPOKES = 8 };
    Canvas *canvas = figure->canvas;
    const Camera *camera = &figure->camera;
    const double reach = reach_of(sketch_pendulum(figure));
    const double width = 0.05 * reach * camera->scale;
    const Color timber = color_mix(figure->theme->background, figure->theme->line, 0.55);
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(canvas, camera->pivot, camera_point(camera, side * 0.66 * reach, -1.04 * reach),
                    (Pen){width, timber});
    }
    sketch_bar(canvas, camera_point(camera, -0.85 * reach, -1.04 * reach),
               camera_point(camera, 0.85 * reach, -1.04 * reach), (Pen){width, timber});

    const Rigid bell = sketch_rigid(figure, 0);
    const double radius = 0.43 * reach;
    for (int i = 0; i < SPOKES; i++) {
        const double angle = 2 * PI * (i + 0.5) / SPOKES;
        canvas_line(canvas, camera->pivot,
                    sketch_at(bell, radius * cos(angle), radius * sin(angle)),
                    (Pen){0.25 * width, figure->theme->line});
    }
    canvas_ring(canvas, camera->pivot, radius * camera->scale,
                (Pen){0.5 * width, figure->theme->line});
}

// From one lip over the crown to the other, on a Catmull–Rom curve through the knots.
static void trace_edge(Point edge[EDGE], const Point knots[KNOTS], Rigid bell, Casting c) {
    for (int i = 0; i < HALF; i++) {
        const int k = i == HALF - 1 ? KNOTS - 2 : i / PIECES;
        const double u = (double)i / PIECES - k;
        const Point before = k > 0 ? knots[k - 1] : (Point){-knots[1].x, knots[1].y};
        const Point from = knots[k];
        const Point to = knots[k + 1];
        const Point after = k + 2 < KNOTS ? knots[k + 2] : point_between(from, to, 2);
        const double x =
            cubic_between(from.x, (to.x - before.x) / 2, to.x, (after.x - from.x) / 2, 1, u).value;
        const double y =
            cubic_between(from.y, (to.y - before.y) / 2, to.y, (after.y - from.y) / 2, 1, u).value;
        edge[HALF - 1 + i] = sketch_at(bell, c.crown + y * c.height, x * c.mouth);
        edge[HALF - 1 - i] = sketch_at(bell, c.crown + y * c.height, -x * c.mouth);
    }
}

static void draw_body(const Figure *figure, Casting c, Color metal) {
    Canvas *canvas = figure->canvas;
    const Rigid bell = sketch_rigid(figure, 0);
    Point outer[EDGE];
    Point inner[EDGE];
    Point mirrored[HALF];
    trace_edge(outer, outside, bell, c);
    trace_edge(inner, inside, bell, c);
    for (int i = 0; i < HALF; i++) {
        mirrored[i] = inner[EDGE - 1 - i];
    }
    const Color hollow = color_mix(figure->theme->background, metal, 0.3);
    canvas_band(canvas, inner, mirrored, HALF, color_faded(hollow, figure->lettered ? 0.6 : 1));
    static const int wires[] = {11, 12, 21, 22}; // the moulded rings, as points down the edge
    for (int i = 0; i < COUNT_OF(wires); i++) {
        const int down = wires[i];
        canvas_line(canvas, inner[HALF - 1 - down], inner[HALF - 1 + down],
                    (Pen){1, color_mix(hollow, metal, 0.35)});
    }
    canvas_band(canvas, outer, inner, EDGE, metal);
    for (int i = 0; i <= 2 * EDGE; i++) {
        canvas_to(canvas,
                  i < EDGE       ? outer[i]
                  : i < 2 * EDGE ? inner[2 * EDGE - 1 - i]
                                 : outer[0],
                  (Pen){1.2, metal});
    }
    canvas_lift(canvas);
    canvas_line(canvas, outer[0], outer[EDGE - 1], (Pen){1.6, metal});
}

static void draw_headstock(const Figure *figure, Casting c) {
    const Rigid bell = sketch_rigid(figure, 0);
    const double size = sketch_pendulum(figure)->bodies.l2;
    const double top = fmin(0, c.crown) - 0.1 * size;
    const double bottom = fmax(0, c.crown + 0.04 * c.height);
    const Point corners[] = {sketch_at(bell, top, -0.09 * size), sketch_at(bell, top, 0.09 * size),
                             sketch_at(bell, bottom, 0.15 * size),
                             sketch_at(bell, bottom, -0.15 * size)};
    canvas_polygon(figure->canvas, corners, COUNT_OF(corners),
                   color_mix(figure->theme->line, figure->theme->quiet, 0.45));
}

static void draw_clapper(const Figure *figure, Casting c) {
    Canvas *canvas = figure->canvas;
    const Pendulum *p = sketch_pendulum(figure);
    const Rigid clapper = clapper_of(figure);
    const Grip ball = grip_of(figure, JOINT_LOWER);
    const Color iron = figure->theme->text;
    for (int side = -1; side <= 1 && p->bell.limit > widest; side += 2) {
        const double angle = p->bell.limit + 0.15;
        const double arm = BELL_BALL * p->bodies.l2;
        canvas_disc(canvas,
                    sketch_at(sketch_rigid(figure, 0), p->bodies.l1 + arm * cos(angle),
                              side * arm * sin(angle)),
                    0.4 * ball.radius, figure->theme->quiet);
    }
    canvas_line(canvas, clapper.joint, ball.at, (Pen){0.42 * ball.radius, iron});
    const double l2 = p->bodies.l2;
    const Point flight[] = {sketch_at(clapper, BELL_BALL * l2, -0.2 * c.ball),
                            sketch_at(clapper, BELL_BALL * l2, 0.2 * c.ball),
                            sketch_at(clapper, l2, 0.42 * c.ball),
                            sketch_at(clapper, l2, -0.42 * c.ball)};
    canvas_polygon(canvas, flight, COUNT_OF(flight), iron);
    canvas_disc(canvas, ball.at, ball.radius, iron);
    sketch_letter(figure, ball);
    sketch_pin(figure, clapper.joint, 0.5 * ball.radius);
}

// Rings of sound spread from where the ball struck.
static void draw_sound(const Figure *figure, Casting c, Strike strike, double age, Color color) {
    enum { RINGS = 3, ARC = 12 };
    const Rigid bell = sketch_rigid(figure, 0);
    for (int ring = 0; ring < RINGS; ring++) {
        const double radius = c.height * (0.24 + 0.09 * ring + 0.2 * age);
        const Pen pen = {2.4 * figure->camera.zoom,
                         color_faded(color, (1 - age) * (1 - 0.25 * ring))};
        for (int i = 0; i <= ARC; i++) {
            const double angle = lerp(-0.85, 0.45, (double)i / ARC);
            canvas_to(figure->canvas,
                      sketch_at(bell, c.crown + inside[BOW].y * c.height + radius * sin(angle),
                                strike.side * (inside[BOW].x * c.mouth + radius * cos(angle))),
                      pen);
        }
        canvas_lift(figure->canvas);
    }
}

static void draw_bell(const Figure *figure) {
    const Casting casting = casting_of(sketch_pendulum(figure));
    const Clapper *clapper = &sketch_motion(figure)->clapper;
    const double age =
        clapper->strikes ? (figure->sample->moment.t - clapper->last.t) / flash_s : 1;
    const double glow = clamp(1 - age, 0, 1) * clamp(clapper->last.speed, 0.4, 1);
    // Bronze, unless there is a twin to tell it from.
    const Color metal = run_has_twin(figure->run) ? sketch_color(figure) : figure->theme->b;
    draw_headstock(figure, casting);
    draw_body(figure, casting, color_mix(metal, (Color){255, 244, 200, 255}, 0.65 * glow * glow));
    draw_clapper(figure, casting);
    sketch_pin(figure, figure->camera.pivot, 0.6 * casting.ball * figure->camera.scale);
    if (age < 1) {
        draw_sound(figure, casting, clapper->last, fmax(0, age), metal);
    }
}

const FigureRow bell_figure = {extent_of, grip_of, draw_frame, draw_bell};
