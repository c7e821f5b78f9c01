// The trebuchet on screen, on its field. The view opens out as the shot flies, so that the machine
// stays in it.
#include "views/systems/table.h"

#include "base/number.h"
#include "physics/systems/trebuchet.h"
#include "scene/hide.h"
#include "scene/systems/throw_verdict.h"
#include "views/systems/figure_parts.h"
#include "views/systems/hinged_drag.h"

enum { BEAM, SHOT }; // the bodies

static const Shot *shot_of(const Figure *figure) {
    return &figure_motion(figure)->memory.shot;
}

static Extent extent_of(const Scene *scene, const Run *run, const Sample *sample, Role role) {
    const Pendulum *pendulum = &run->pendulums[role];
    const Shot *shot = &sample->moment.motions[role].memory.shot;
    const Planar place = sample->readings[role].pose.place[SHOT];
    // Rounded up in steps, so that a longer arm looks longer.
    const double exact = bodies_reach(&pendulum->bodies);
    const double reach =
        hide_has(scene, HIDE_LENGTHS) ? exact : pow(1.325, ceil(log(exact) / log(1.325)));
    const double highest =
        shot->stage == SHOT_HELD ? place.y : trebuchet_highest(pendulum, shot, sample->moment.t);
    // The margins keep the shot in sight while the view eases after it.
    const double machine_top = fmax(0.6 * reach, pendulum->bodies.body[BEAM].length);
    const double top = fmax(machine_top, highest + fmax(0.3 * reach, 0.2 * highest));
    const double ground = -pendulum->constants.trebuchet.pivot_height;
    return (Extent){.left = fmin(-reach, 1.12 * place.x),
                    .right = fmax(reach, 1.12 * place.x),
                    .bottom = ground - 0.1 * (top - ground),
                    .top = top};
}

// A size in m as layout units, but about `least` where it would be too small to see.
static double visible_size(const Figure *figure, double metres, double least) {
    return fmax(metres * figure->camera.scale, least * fmin(1, figure->camera.zoom + 0.2));
}

// The weight's mass over the shot's, as far as their sizes may tell it.
static double shown_mass_ratio(const Figure *figure) {
    const Body *body = figure_bodies(figure)->body;
    return hide_has(figure->scene, HIDE_MASSES) ? 100 : body[BEAM].mass / body[SHOT].mass;
}

static double shot_radius(const Figure *figure) {
    const Body *body = figure_bodies(figure)->body;
    const double mass_ratio = clamp(1 / shown_mass_ratio(figure), 0.002, 0.2);
    return visible_size(figure, 0.3 * body[BEAM].length * cbrt(mass_ratio), 4.5);
}

static Grip grip_of(const Figure *figure, int body) {
    if (body == BEAM) {
        return (Grip){.at = figure_end(figure, BEAM), .radius = 5};
    }
    const bool held = shot_of(figure)->stage == SHOT_HELD;
    return (Grip){.at = figure_centre(figure, SHOT), .radius = held ? shot_radius(figure) : 0};
}

// The least of 1, 2 or 5 times a power of ten that is `least` or more.
static double round_step(double least) {
    static const double factors[] = {1, 2, 5};
    const double power = pow(10, floor(log10(least)));
    for (int i = 0; i < COUNT_OF(factors); i++) {
        if (factors[i] * power >= least) {
            return factors[i] * power;
        }
    }
    return 10 * power;
}

// Ticks along the ground, which lies at `ground` on the canvas.
static void draw_distances(const Figure *figure, double ground) {
    const Camera *camera = &figure->camera;
    const double step = round_step(70 / camera->scale); // m
    const Rect room = rect_inset(camera->area, 24, 0);
    const int first = (int)ceil(camera_metres(camera, rect_left(room)).x / step);
    for (int i = first; camera_point(camera, i * step, 0).x < room.x + room.w; i++) {
        const Point at = {camera_point(camera, i * step, 0).x, ground};
        canvas_rule(figure->canvas, at, point_moved(at, 0, 5), figure->theme->quiet);
        canvas_text_draw(figure->canvas, point_moved(at, 0, 14),
                         (TextStyle){UI_SMALL, figure->theme->quiet, ALIGN_CENTRE},
                         text_format("%s m", number_short(i * step, 4).s).s);
    }
}

// Two legs with a tie and two braces, a post under the pivot, and a sill on the ground.
static void draw_trestle(const Figure *figure, double height) {
    Canvas *canvas = figure->canvas;
    const Camera *camera = &figure->camera;
    const Color timber = figure_parts_grey(figure->theme, 0.35);
    const double beam_length = figure_bodies(figure)->body[BEAM].length;
    const double width = visible_size(figure, 0.055 * beam_length, 1.6);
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
    figure_parts_bar(canvas, camera_point(camera, -1.3 * foot, sill),
                     camera_point(camera, 1.3 * foot, sill), (Pen){width, timber});
}

static void draw_field(const Figure *figure) {
    const double height = figure_pendulum(figure)->constants.trebuchet.pivot_height;
    const double ground = camera_point(&figure->camera, 0, -height).y;
    const Rect area = figure->camera.area;
    canvas_rule(figure->canvas, (Point){area.x, ground}, (Point){area.x + area.w, ground},
                color_mix(figure->theme->line, figure->theme->good, 0.6));
    if (area.h > 150 && !figure->bare && !hide_covers(figure->scene, QUANTITY_LENGTH)) {
        draw_distances(figure, ground);
    }
    draw_trestle(figure, height);
}

enum { BOX_CORNERS = 4 };

// About half its side, in layout units.
static double counterweight_size(const Figure *figure) {
    const double mass_ratio = clamp(shown_mass_ratio(figure), 10, 300);
    return visible_size(figure, 0.036 * figure_bodies(figure)->body[BEAM].length * cbrt(mass_ratio),
                        3.5);
}

static void trace_counterweight(Point box[BOX_CORNERS], const Figure *figure, double size) {
    const BodyAxes beam = figure_axes(figure, BEAM);
    const double centre = figure_bodies(figure)->body[BEAM].centre;
    const double half = size / figure->camera.scale;
    box[0] = body_axes_point(beam, centre - 0.8 * half, -1.1 * half);
    box[1] = body_axes_point(beam, centre + 0.8 * half, -0.85 * half);
    box[2] = body_axes_point(beam, centre + 0.8 * half, 0.85 * half);
    box[3] = body_axes_point(beam, centre - 0.8 * half, 1.1 * half);
}

// A box with two bands, on the short arm.
static void draw_counterweight(const Figure *figure) {
    enum { BANDS = 2 };
    const Color color = run_has_twin(figure->run) ? figure_color(figure) : figure->theme->violet;
    const double size = counterweight_size(figure);
    Point box[BOX_CORNERS];
    trace_counterweight(box, figure, size);
    canvas_polygon(figure->canvas, box, BOX_CORNERS, color);
    if (size > 6) {
        const Pen pen = {0.09 * size, color_mix(color, figure->theme->background, 0.45)};
        for (int band = 0; band < BANDS; band++) {
            const double fraction = 0.18 + 0.64 * band;
            canvas_line(figure->canvas, point_between(box[0], box[1], fraction),
                        point_between(box[3], box[2], fraction), pen);
        }
    }
    figure_parts_letter(figure, figure_centre(figure, BEAM), 0.8 * size);
}

// A spar that tapers toward the sling.
static void draw_beam(const Figure *figure) {
    const Body *body = &figure_bodies(figure)->body[BEAM];
    const BodyAxes beam = figure_axes(figure, BEAM);
    const double thick = visible_size(figure, 0.036 * body->length, 1.2) / figure->camera.scale;
    const Point spar[] = {
        body_axes_point(beam, body->centre, -thick),
        body_axes_point(beam, 0, -thick),
        body_axes_point(beam, body->length, -0.35 * thick),
        body_axes_point(beam, body->length, 0.35 * thick),
        body_axes_point(beam, 0, thick),
        body_axes_point(beam, body->centre, thick),
    };
    canvas_polygon(figure->canvas, spar, COUNT_OF(spar), figure->theme->text);
    draw_counterweight(figure);
    figure_parts_axle(figure, beam.origin, 1.5 * thick * figure->camera.scale);
}

// Two cords, and a pouch of this `radius` (layout units) around the far side of the shot.
static void draw_sling(const Figure *figure, double radius) {
    enum { ARC_PIECES = 10 };
    Canvas *canvas = figure->canvas;
    const BodyAxes sling = figure_axes(figure, SHOT);
    const double length = figure_bodies(figure)->body[SHOT].length;
    const double pouch = radius / figure->camera.scale;
    const Pen cord = {1.1, figure->theme->quiet};
    const Pen leather = {clamp(0.4 * radius, 1.1, 3), figure->theme->quiet};
    canvas_line(canvas, sling.origin, body_axes_point(sling, length, pouch), cord);
    canvas_line(canvas, sling.origin, body_axes_point(sling, length, -pouch), cord);
    for (int i = 0; i <= ARC_PIECES; i++) {
        const double angle = PI * i / ARC_PIECES;
        canvas_to(canvas, body_axes_point(sling, length + pouch * sin(angle), pouch * cos(angle)),
                  leather);
    }
    canvas_lift(canvas);
}

static void draw_trebuchet(const Figure *figure) {
    const ShotStage stage = shot_of(figure)->stage;
    const double radius = shot_radius(figure);
    const double empty_pouch =
        0.02 * figure_bodies(figure)->body[BEAM].length * figure->camera.scale;
    draw_sling(figure, stage == SHOT_HELD ? radius + 1 : empty_pouch);
    draw_beam(figure);
    canvas_disc(figure->canvas, figure_centre(figure, SHOT), radius, figure_color(figure));
}

static void outline_trebuchet(const Figure *figure, Pen pen, double margin) {
    Canvas *canvas = figure->canvas;
    const Point shot = figure_centre(figure, SHOT);
    Point box[BOX_CORNERS];
    trace_counterweight(box, figure, counterweight_size(figure) + 1.2 * margin);
    figure_parts_loop(canvas, box, BOX_CORNERS, pen);
    canvas_line(canvas, point_between(box[1], box[2], 0.5), figure_end(figure, BEAM), pen);
    if (shot_of(figure)->stage == SHOT_HELD) {
        canvas_line(canvas, figure_end(figure, BEAM), shot, (Pen){1.1, pen.color, pen.dash});
    }
    figure_parts_ring(figure, shot, shot_radius(figure) + margin, pen);
}

static bool find_flight(const Pendulum *pendulum, const Motion *motion, FlightPath *path) {
    const Shot *shot = &motion->memory.shot;
    if (isnan(trebuchet_throw(shot).range)) {
        return false;
    }
    path->g = pendulum->bodies.g;
    path->launch = flight_at(shot->flight, path->g, shot->result.time);
    path->landing =
        shot->stage == SHOT_LANDED ? shot->flight : trebuchet_landing(pendulum, shot->flight);
    return true;
}

// A throw that was made before the last change in mid-swing was kept at that change.
static bool has_thrown(const Experiment *experiment) {
    const Moment latest = experiment_latest(experiment);
    const Throw result = trebuchet_throw(&latest.motions[ROLE_A].memory.shot);
    return !isnan(result.range) && result.time > experiment->origin.t;
}

static void add_controls(PanelRows *rows, const Scene *scene) {
    panel_groups_add_slider(rows, KEY_THETA1, "Beam angle", (Slider){-120, 0, 1});
    panel_groups_add_slider(rows, KEY_THETA2, "Sling angle", (Slider){-30, 120, 1});

    panel_groups_begin(rows, "TREBUCHET");
    panel_groups_add_named(rows, KEY_RELEASE, "Release");
    panel_groups_add_slider(rows, KEY_M1, "Weight", (Slider){50, 5000});
    panel_groups_add_slider(rows, KEY_M2, "Shot", (Slider){0.5, 50});
    panel_groups_add_slider(rows, KEY_C1, "Short arm", (Slider){-3, -0.2, 0.05});
    panel_groups_add_slider(rows, KEY_L1, "Long arm", (Slider){1, 8, 0.1});
    panel_groups_add_slider(rows, KEY_L2, "Sling", (Slider){0.5, 6, 0.1});

    panel_groups_add_twin(rows, scene);

    panel_groups_begin_folded(rows, "FRAME AND FRICTION");
    panel_groups_add(rows, KEY_PIVOT_HEIGHT);
    panel_groups_add_slider(rows, KEY_I1, "Beam inertia", (Slider){0, 1000, 10});
    panel_groups_add_slider(rows, KEY_FRICTION1, "Pivot friction", (Slider){0, 500, 5});
    panel_groups_add_slider(rows, KEY_G, "Gravity", (Slider){0.5, 25, 0.1});
}

static void add_throw(Readout *readout, const Figure *figure) {
    const Scene *scene = figure->scene;
    const Shot *shot = shot_of(figure);
    const bool shows_lengths = !hide_covers(scene, QUANTITY_LENGTH);
    const bool predicts = !hide_covers(scene, QUANTITY_PREDICTION);
    const double release = degrees(figure_pendulum(figure)->constants.trebuchet.release);
    // Until it happens, the best release is computed from the ratio of the masses.
    if (shot->stage != SHOT_HELD || !isnan(scene->release) || !hide_has(scene, HIDE_MASSES)) {
        readout_add_number(readout, "Release at θ₂ − θ₁", release, 100, "°");
        readout_mark_detail(readout);
    }
    if (shot->stage == SHOT_HELD) {
        const Planar velocity = figure_readings(figure)->pose.velocity[SHOT];
        if (shows_lengths) {
            readout_add_number(readout, "Speed", hypot(velocity.x, velocity.y), 100, " m/s");
        }
        return;
    }
    const Throw result = trebuchet_throw(shot);
    if (shows_lengths) {
        readout_add_number(readout, "Launch speed", result.speed, 100, " m/s");
        readout_mark_detail(readout);
    }
    readout_add_number(readout, "Launch angle", degrees(result.launch_angle), 100, "°");
    readout_mark_detail(readout);
    if (shows_lengths) {
        const bool known = predicts || shot->stage == SHOT_LANDED;
        readout_add_number(readout, "Range", known ? result.range : NAN, 100, " m");
    }
    if (predicts) {
        readout_add_number(readout, "Efficiency", 100 * result.efficiency, 100, "%");
    }
}

static Text warning_of(const Figure *figure) {
    const Pendulum *pendulum = figure_pendulum(figure);
    const double wait = throw_verdict_wait(figure->scene, pendulum);
    const double waited = figure->sample->moment.t > wait ? wait : 0;
    return throw_verdict_warning(pendulum, shot_of(figure), waited);
}

// The plots stay on the throw.
static double plot_end(const Experiment *experiment) {
    const Moment *moment = &experiment->shown.moment;
    const Shot *shot = &moment->motions[ROLE_A].memory.shot;
    const double held_until = shot->stage == SHOT_HELD ? moment->t : shot->result.time;
    return fmax(0.3 * trebuchet_throw_time(&experiment->run.pendulums[ROLE_A]), 1.1 * held_until);
}

const SystemView trebuchet_view = {
    .extent = extent_of,
    .grip = grip_of,
    .backdrop = draw_field,
    .draw = draw_trebuchet,
    .outline = outline_trebuchet,
    .flight = find_flight,
    .view_follows = true,
    .marks_distances = true,
    .has_bobs = true,
    .add_controls = add_controls,
    .write_equations = trebuchet_equations,
    .turn = hinged_drag_turn,
    .drag_hint = "Drag the beam's tip",
    .add_readouts = add_throw,
    .warning = warning_of,
    .keeps_itself = has_thrown,
    .thumbnail_time = 0.7,
    .thumbnail_trail = true,
    .body_names = {"beam", "sling"},
    .first_tension = SHOT, // the beam is loaded from both ends
    .plot_end = plot_end,
};
