// The trebuchet on screen, on its field. The view opens out as the shot flies, so that the machine
// stays in it.
#include "views/systems/table.h"

#include "base/number.h"
#include "physics/systems/trebuchet.h"
#include "scene/systems/throw_verdict.h"
#include "views/systems/figure_parts.h"
#include "views/systems/hinged_drag.h"

enum { BEAM, SHOT }; // the bodies

static const Shot *shot_of(const Figure *figure) {
    return &figure_motion(figure)->memory.shot;
}

static Extent extent_of(const Run *run, const Sample *sample, Role role) {
    const Pendulum *pendulum = &run->pendulums[role];
    const Shot *shot = &sample->moment.motions[role].memory.shot;
    const Planar place = sample->readings[role].pose.place[SHOT];
    // Rounded up in steps, so that a longer arm looks longer.
    const double reach = pow(1.325, ceil(log(bodies_reach(&pendulum->bodies)) / log(1.325)));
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

static double shot_radius(const Figure *figure) {
    const Body *body = figure_bodies(figure)->body;
    const double mass_ratio = clamp(body[SHOT].mass / body[BEAM].mass, 0.002, 0.2);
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
        // The bottom left corner is left to the stage's scale bar.
        if (at.x > room.x + 150 || ground < room.y + room.h - 56) {
            canvas_text_draw(figure->canvas, point_moved(at, 0, 14),
                             (TextStyle){UI_SMALL, figure->theme->quiet, ALIGN_CENTRE},
                             text_format("%s m", number_short(i * step, 4).s).s);
        }
    }
}

// Two legs with a tie and two braces, a post under the pivot, and a sill on the ground.
static void draw_trestle(const Figure *figure, double height) {
    Canvas *canvas = figure->canvas;
    const Camera *camera = &figure->camera;
    const Color timber = color_mix(figure->theme->line, figure->theme->quiet, 0.35);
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
    if (area.h > 150) {
        draw_distances(figure, ground);
    }
    draw_trestle(figure, height);
}

// A box with two bands, on the short arm.
static void draw_counterweight(const Figure *figure) {
    enum { BANDS = 2 };
    const Body *body = figure_bodies(figure)->body;
    const BodyAxes beam = figure_axes(figure, BEAM);
    const double centre = body[BEAM].centre;
    const double mass_ratio = clamp(body[BEAM].mass / body[SHOT].mass, 10, 300);
    const double half = visible_size(figure, 0.036 * body[BEAM].length * cbrt(mass_ratio), 3.5) /
                        figure->camera.scale;
    const Point box[] = {
        body_axes_point(beam, centre - 0.8 * half, -1.1 * half),
        body_axes_point(beam, centre + 0.8 * half, -0.85 * half),
        body_axes_point(beam, centre + 0.8 * half, 0.85 * half),
        body_axes_point(beam, centre - 0.8 * half, 1.1 * half),
    };
    const Color color = run_has_twin(figure->run) ? figure_color(figure) : figure->theme->violet;
    const double size = half * figure->camera.scale;
    canvas_polygon(figure->canvas, box, COUNT_OF(box), color);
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

static void draw_range(const Figure *figure) {
    const Point at = figure_centre(figure, SHOT);
    // On a shared field, B's label goes above A's.
    const double lift = figure->lettered && figure->role == ROLE_B ? 36 : 18;
    const TextStyle style = {UI_TEXT, figure_color(figure), ALIGN_LEFT, WEIGHT_BOLD};
    const Text range = text_format("%s m", number_short(shot_of(figure)->flight.place.x, 4).s);
    const double width = canvas_text_width(figure->canvas, style, range.s) + 2;
    // Beyond the landing, clear of the trail.
    const double left = shot_of(figure)->flight.velocity.x < 0 ? at.x - 4 - width : at.x + 4;
    const Rect label = {left, at.y - lift - 9, width, 18};
    canvas_text_fit(figure->canvas, rect_kept_in(label, figure->camera.area), style, range.s);
}

static void draw_trebuchet(const Figure *figure) {
    const ShotStage stage = shot_of(figure)->stage;
    const double radius = shot_radius(figure);
    const double empty_pouch =
        0.02 * figure_bodies(figure)->body[BEAM].length * figure->camera.scale;
    draw_sling(figure, stage == SHOT_HELD ? radius + 1 : empty_pouch);
    draw_beam(figure);
    canvas_disc(figure->canvas, figure_centre(figure, SHOT), radius, figure_color(figure));
    if (stage == SHOT_LANDED && !isnan(shot_of(figure)->result.range)) {
        draw_range(figure);
    }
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
    const Pendulum *pendulum = figure_pendulum(figure);
    const double release = degrees(pendulum->constants.trebuchet.release);
    readout_add_number(readout, "Release at θ₂ − θ₁", release, 100, "°");
    if (shot_of(figure)->stage == SHOT_HELD) {
        const Planar velocity = figure_readings(figure)->pose.velocity[SHOT];
        readout_add_number(readout, "Speed", hypot(velocity.x, velocity.y), 100, " m/s");
        return;
    }
    const Throw result = trebuchet_throw(shot_of(figure));
    readout_add_number(readout, "Launch speed", result.speed, 100, " m/s");
    readout_add_number(readout, "Launch angle", degrees(result.launch_angle), 100, "°");
    readout_add_number(readout, "Range", result.range, 100, " m");
    readout_add_number(readout, "Efficiency", 100 * result.efficiency, 100, "%");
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
    .view_follows = true,
    .has_bobs = true,
    .add_controls = add_controls,
    .turn = hinged_drag_turn,
    .drag_hint = "Drag the beam's tip",
    .add_readouts = add_throw,
    .warning = warning_of,
    .thumbnail_time = 0.7,
    .thumbnail_trail = true,
    .body_names = {"beam", "sling"},
    .first_tension = SHOT, // the beam is loaded from both ends
    .plot_end = plot_end,
};
