// A trebuchet on its field. The view opens out as the shot flies, so that the machine stays in it.
#include "views/systems/figures.h"

#include "base/number.h"
#include "physics/flight.h"

static Extent extent_of(const Run *run, const Sample *sample, Role role) {
    const Pendulum *p = &run->pendulums[role];
    const Shot *shot = &sample->moment.motions[role].shot;
    const Pose *pose = &sample->readings[role].pose;
    // In steps, so that a longer arm looks longer.
    const double reach = pow(1.325, ceil(log(sketch_reach(&p->bodies)) / log(1.325)));
    double highest = pose->y2;
    if (shot->stage != SHOT_HELD) {
        const Flight launch = flight_at(shot->flight, p->bodies.g, shot->release_at);
        const double apex = launch.t + fmax(0, launch.velocity.y) / p->bodies.g;
        highest = flight_at(launch, p->bodies.g, fmin(apex, sample->moment.t)).place.y;
    }
    // The margins keep the shot in sight while the view eases after it.
    const double top =
        fmax(fmax(0.6 * reach, p->bodies.l1), highest + fmax(0.3 * reach, 0.2 * highest));
    Extent extent = {fmin(-reach, 1.12 * pose->x2), fmax(reach, 1.12 * pose->x2),
                     -p->trebuchet.pivot_height, top};
    extent.bottom -= 0.1 * (extent.top - extent.bottom);
    return extent;
}

// A size in m as layout units, but never too small to see.
static double sized(const Figure *figure, double metres, double least) {
    return fmax(metres * figure->camera.scale, least * fmin(1, figure->camera.zoom + 0.2));
}

static double shot_radius(const Figure *figure) {
    const Bodies *b = &sketch_pendulum(figure)->bodies;
    return sized(figure, 0.3 * b->l1 * cbrt(clamp(b->m2 / b->m1, 0.002, 0.2)), 4.5);
}

static Grip grip_of(const Figure *figure, Joint joint) {
    if (joint == JOINT_UPPER) {
        return (Grip){sketch_rigid(figure, 1).joint, 5};
    }
    const bool held = sketch_motion(figure)->shot.stage == SHOT_HELD;
    return (Grip){sketch_centre(figure, 1), held ? shot_radius(figure) : 0};
}

static void draw_distances(const Figure *figure, double ground) {
    static const double factors[] = {10, 5, 2, 1};
    const Camera *camera = &figure->camera;
    const double least = 70 / camera->scale;
    double step = 0;
    for (int i = 0; i < COUNT_OF(factors); i++) {
        const double round = factors[i] * pow(10, floor(log10(least)));
        step = round >= least ? round : step;
    }
    const Rect room = rect_inset(camera->area, 24, 0);
    const int first = (int)ceil(camera_metres(camera, rect_left(room)).x / step);
    for (int i = first; camera_point(camera, i * step, 0).x < room.x + room.w; i++) {
        const Point at = {camera_point(camera, i * step, 0).x, ground};
        canvas_rule(figure->canvas, at, point_moved(at, 0, 5), figure->theme->quiet);
        // The stage's own scale has the corner.
        if (at.x > room.x + 150 || ground < room.y + room.h - 56) {
            canvas_text_draw(figure->canvas, point_moved(at, 0, 14),
                             (TextStyle){UI_SMALL, figure->theme->quiet, ALIGN_CENTRE},
                             text_format("%s m", number_short(i * step, 4).s).s);
        }
    }
}

static void draw_field(const Figure *figure) {
    Canvas *canvas = figure->canvas;
    const Theme *theme = figure->theme;
    const Camera *camera = &figure->camera;
    const Pendulum *p = sketch_pendulum(figure);
    const double height = p->trebuchet.pivot_height;
    const double ground = camera_point(camera, 0, -height).y;
    const Rect area = camera->area;
    canvas_rule(canvas, (Point){area.x, ground}, (Point){area.x + area.w, ground},
                color_mix(theme->line, theme->good, 0.6));
    if (area.h > 150) {
        draw_distances(figure, ground);
    }

    // A trestle: sill, king post, two legs, a tie and two braces.
    const Color timber = color_mix(theme->line, theme->quiet, 0.35);
    const double width = sized(figure, 0.055 * p->bodies.l1, 1.6);
    const double foot = 0.5 * height;
    const double sill = -height + 0.5 * width / camera->scale;
    for (int side = -1; side <= 1; side += 2) {
        const Point tie = camera_point(camera, side * 0.55 * foot, 0.55 * sill);
        canvas_line(canvas, camera->pivot, camera_point(camera, side * foot, sill),
                    (Pen){width, timber});
        canvas_line(canvas, tie, camera_point(camera, 0, 0.55 * sill), (Pen){0.6 * width, timber});
        canvas_line(canvas, tie, camera_point(camera, 0, sill), (Pen){0.5 * width, timber});
    }
    canvas_line(canvas, camera->pivot, camera_point(camera, 0, sill), (Pen){0.8 * width, timber});
    sketch_bar(canvas, camera_point(camera, -1.3 * foot, sill),
               camera_point(camera, 1.3 * foot, sill), (Pen){width, timber});
}

// A tapering spar, with a banded box of ballast on its short arm.
static void draw_beam(const Figure *figure) {
    Canvas *canvas = figure->canvas;
    const Bodies *b = &sketch_pendulum(figure)->bodies;
    const Rigid beam = sketch_rigid(figure, 0);
    const double thick = sized(figure, 0.036 * b->l1, 1.2) / figure->camera.scale;
    const Point spar[] = {sketch_at(beam, b->c1, -thick),
                          sketch_at(beam, 0, -thick),
                          sketch_at(beam, b->l1, -0.35 * thick),
                          sketch_at(beam, b->l1, 0.35 * thick),
                          sketch_at(beam, 0, thick),
                          sketch_at(beam, b->c1, thick)};
    canvas_polygon(canvas, spar, COUNT_OF(spar), figure->theme->text);

    const double half = sized(figure, 0.036 * b->l1 * cbrt(clamp(b->m1 / b->m2, 10, 300)), 3.5) /
                        figure->camera.scale;
    const Point box[] = {sketch_at(beam, b->c1 - 0.8 * half, -1.1 * half),
                         sketch_at(beam, b->c1 + 0.8 * half, -0.85 * half),
                         sketch_at(beam, b->c1 + 0.8 * half, 0.85 * half),
                         sketch_at(beam, b->c1 - 0.8 * half, 1.1 * half)};
    const Color ballast = run_has_twin(figure->run) ? sketch_color(figure) : figure->theme->violet;
    const double size = half * figure->camera.scale;
    canvas_polygon(canvas, box, COUNT_OF(box), ballast);
    for (int i = 0; i < 2 && size > 6; i++) {
        canvas_line(canvas, point_between(box[0], box[1], 0.18 + 0.64 * i),
                    point_between(box[3], box[2], 0.18 + 0.64 * i),
                    (Pen){0.09 * size, color_mix(ballast, figure->theme->background, 0.45)});
    }
    sketch_letter(figure, (Grip){sketch_centre(figure, 0), 0.8 * size});
    sketch_pin(figure, beam.joint, 1.5 * thick * figure->camera.scale);
}

// Two cords, and a pouch around the far side of the shot.
static void draw_sling(const Figure *figure, double radius) {
    enum { ARC = 10 };
    const Rigid sling = sketch_rigid(figure, 1);
    const double length = sketch_pendulum(figure)->bodies.l2;
    const double pouch = radius / figure->camera.scale;
    const Color color = figure->theme->quiet;
    canvas_line(figure->canvas, sling.joint, sketch_at(sling, length, pouch), (Pen){1.1, color});
    canvas_line(figure->canvas, sling.joint, sketch_at(sling, length, -pouch), (Pen){1.1, color});
    for (int i = 0; i <= ARC; i++) {
        const double angle = PI * i / ARC;
        canvas_to(figure->canvas, sketch_at(sling, length + pouch * sin(angle), pouch * cos(angle)),
                  (Pen){clamp(0.4 * radius, 1.1, 3), color});
    }
    canvas_lift(figure->canvas);
}

static void draw_trebuchet(const Figure *figure) {
    const Shot *shot = &sketch_motion(figure)->shot;
    const Bodies *b = &sketch_pendulum(figure)->bodies;
    const Point at = sketch_centre(figure, 1);
    const double radius = shot_radius(figure);
    draw_sling(figure, shot->stage == SHOT_HELD ? radius + 1 : 0.02 * b->l1 * figure->camera.scale);
    draw_beam(figure);
    canvas_disc(figure->canvas, at, radius, sketch_color(figure));
    if (shot->stage == SHOT_LANDED) {
        const double lift = 18 + 18 * (figure->lettered && figure->role == ROLE_B);
        const TextStyle style = {UI_TEXT, sketch_color(figure), ALIGN_LEFT, WEIGHT_BOLD};
        const Text range = text_format("%s m", number_short(shot->flight.place.x, 4).s);
        const Rect label = {at.x + 4, at.y - lift - 9,
                            canvas_text_width(figure->canvas, style, range.s) + 2, 18};
        canvas_text_fit(figure->canvas, rect_kept_in(label, figure->camera.area), style, range.s);
    }
}

const FigureRow trebuchet_figure = {extent_of, grip_of, draw_field, draw_trebuchet,
                                    .follows = true};
