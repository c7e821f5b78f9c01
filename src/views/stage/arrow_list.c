#include "views/stage/arrow_list.h"

#include "physics/methods/method.h"
#include "ui/axes.h"
#include "views/common/picked_link.h"
#include "views/common/quantity_style.h"
#include "views/common/wording.h"
#include "views/systems/table.h"

#include <string.h>

static const ArrowKindRow kinds[ARROW_KINDS] = {
    [ARROW_FORCE] = {SHOW_FORCES, QUANTITY_FORCE, " N", "tension T, weight mg"},
    [ARROW_VELOCITY] = {SHOW_VELOCITIES, QUANTITY_LENGTH, " m/s", "velocity v"},
    [ARROW_ACCELERATION] = {SHOW_ACCELERATIONS, QUANTITY_ACCELERATION, " m/s²", "acceleration a"},
};

// Of a long arrow: the length of every force where their lengths would compare hidden masses.
static const double hidden_force_share = 0.3;

const ArrowKindRow *arrow_list_kind(ArrowKind kind) {
    return &kinds[kind];
}

Color arrow_list_color(const Theme *theme, ArrowKind kind) {
    const Color colors[ARROW_KINDS] = {
        [ARROW_FORCE] = quantity_style_energy_color(theme, ENERGY_POTENTIAL),
        [ARROW_VELOCITY] = quantity_style_energy_color(theme, ENERGY_KINETIC),
        [ARROW_ACCELERATION] = theme->text};
    return colors[kind];
}

int arrow_list_kinds_shown(const Scene *scene) {
    int count = 0;
    for (ArrowKind kind = 0; kind < ARROW_KINDS; kind++) {
        count += word_list_has(scene->show, (int)kinds[kind].overlay) ? 1 : 0;
    }
    return count;
}

double arrow_list_bob_radius(const Figure *figure, int body) {
    const SystemView *view = system_view(figure->scene);
    const bool has_bob = view->has_bobs && body_is_point(&figure_bodies(figure)->body[body]);
    return has_bob ? view->grip(figure, body).radius : 0;
}

// The turning back of a small swing, or the whirling of a fast one; m/s².
static double large_acceleration(const Pendulum *pendulum, const double *spins) {
    double sum = 0;
    for (int body = 0; body < pendulum->bodies.count; body++) {
        sum += pendulum->bodies.body[body].length * spins[body] *
               fmax(0.7 * spins[body], pendulum->scales.swing_rate);
    }
    return sum;
}

// Of a bob that stretches its spring, m/s. Its spin, which has no limit at the pivot, says nothing.
static double stretching_speed(const Run *run) {
    return sqrt(2 * run->now.energy_scales[ROLE_A] /
                bodies_total_mass(&run->pendulums[ROLE_A].bodies));
}

static double stretching_acceleration(const Run *run) {
    return run->pendulums[ROLE_A].scales.swing_rate * stretching_speed(run);
}

// N.
static double large_force(const Run *run) {
    const Pendulum *pendulum = &run->pendulums[ROLE_A];
    const Bodies *bodies = &pendulum->bodies;
    const double shaking = bodies_total_mass(bodies) * drive_shake_acceleration(&pendulum->drive);
    if (pendulum_has_length(pendulum)) {
        return fmax(1.8 * bodies->g, bodies->g + stretching_acceleration(run)) *
               bodies_total_mass(bodies);
    }
    return 1.8 * (bodies_typical_force(bodies, run->now.energy_scales[ROLE_A]) + shaking);
}

// A speed or an acceleration, from the pivot.
static double large_motion(const Frame *frame, const Run *run, ArrowKind kind) {
    const Pendulum *pendulum = &run->pendulums[ROLE_A];
    if (pendulum_has_length(pendulum)) {
        return kind == ARROW_VELOCITY ? stretching_speed(run) : stretching_acceleration(run);
    }
    const double *spins = frame->experiment->largest[VARIABLE_RATE];
    return kind == ARROW_VELOCITY ? bodies_top_speed(&pendulum->bodies, spins)
                                  : large_acceleration(pendulum, spins);
}

// A size that the run's longer arrows have, in SI units.
static double large_value(const Frame *frame, const Figure *figure, ArrowKind kind) {
    const Pendulum *pendulum = &figure->run->pendulums[ROLE_A];
    if (kind == ARROW_FORCE) {
        return large_force(figure->run);
    }
    // Many links never all reach their largest spins at once.
    const double share = fmin(1, sqrt(2.0 / pendulum->bodies.count));
    const double shaking = drive_shake_acceleration(&pendulum->drive);
    const double of_pivot = kind == ARROW_VELOCITY ? shaking / pendulum->drive.rate : shaking;
    const double large = fmax(1e-6, share * (large_motion(frame, figure->run, kind) + of_pivot));
    // Rounding keeps the scale steady, but would tell the size in SI units.
    return hide_covers(figure->scene, QUANTITY_PREDICTION) ? large : 0.75 * axes_round_up(large);
}

// In layout units.
static double long_arrow(Rect area) {
    return fmin(0.34 * fmin(area.w, area.h), 200);
}

double arrow_list_last_weight_length(const Frame *frame, Rect area) {
    const Run *run = &frame->experiment->run;
    const Bodies *bodies = &run->pendulums[ROLE_A].bodies;
    if (hide_has(frame->scene, HIDE_MASSES)) {
        return hidden_force_share * long_arrow(area);
    }
    return long_arrow(area) * bodies_weight(bodies, bodies->count - 1) / large_force(run);
}

double arrow_list_scale(const Frame *frame, const Figure *figure, ArrowKind kind) {
    return long_arrow(figure->camera.area) / large_value(frame, figure, kind);
}

// What an arrow stands for.
typedef struct {
    ArrowKind kind;
    int body;
    Point at;
    Planar vector; // SI units
    Color color;
    Text symbol;
    bool is_pull;
    bool pushes;   // a rod's tension is below zero
    bool reaction; // its value is that of another arrow
} Vector;

static bool repeats_a(const ArrowList *list, const Arrow *arrow) {
    enum { APART = 4 }; // layout units
    for (int i = 0; i < list->count; i++) {
        const Arrow *other = &list->arrows[i];
        if (other->role != arrow->role && other->kind == arrow->kind &&
            memcmp(&other->color, &arrow->color, sizeof(Color)) == 0 &&
            point_distance(other->at, arrow->at) < APART &&
            point_distance(other->vector, arrow->vector) < APART) {
            return true;
        }
    }
    return false;
}

static void add(ArrowList *list, const Frame *frame, const Figure *figure, const Vector *vector) {
    const ArrowKindRow *row = &kinds[vector->kind];
    const double size = hypot(vector->vector.x, vector->vector.y);
    double scale = arrow_list_scale(frame, figure, vector->kind);
    if (vector->kind == ARROW_FORCE && hide_has(figure->scene, HIDE_MASSES) &&
        size * scale > 1e-6) {
        scale = hidden_force_share * long_arrow(figure->camera.area) / size;
    }
    Arrow arrow = {.kind = vector->kind,
                   .body = vector->body,
                   .role = figure->role,
                   .at = vector->at,
                   .vector = {scale * vector->vector.x, -scale * vector->vector.y},
                   .rim = arrow_list_bob_radius(figure, vector->body),
                   .color = vector->color,
                   .is_pull = vector->is_pull};
    if (!isfinite(size * scale) || repeats_a(list, &arrow)) {
        return;
    }
    // A long chain has the pulls on its picked link alone, and labels on none of the others.
    if (!picked_link_marks(figure->scene, vector->body)) {
        if (!vector->is_pull) {
            list->arrows[list->count++] = arrow;
        }
        return;
    }
    const bool is_overlaid_b = figure->lettered && figure->role == ROLE_B;
    if (is_overlaid_b && figure_bodies(figure)->count > 2) {
        list->arrows[list->count++] = arrow; // its labels would bury A's
        return;
    }
    text_append(arrow.symbol, sizeof arrow.symbol, "%s%s", is_overlaid_b ? "B: " : "",
                vector->symbol.s);
    if (!vector->reaction && frame_shows_readouts(frame) &&
        !hide_covers(figure->scene, row->quantity)) {
        // The number of decimals would hint at how large it is going to be.
        const double digits_for = hide_covers(figure->scene, QUANTITY_PREDICTION)
                                      ? 10
                                      : 4 * large_value(frame, figure, vector->kind);
        text_append(arrow.value, sizeof arrow.value, "%s%s",
                    readout_value(vector->pushes ? -size : size, digits_for, row->unit).s,
                    vector->pushes ? ", pushes" : "");
    }
    list->arrows[list->count++] = arrow;
}

void arrow_list_add_weights(ArrowList *list, const Frame *frame, const Figure *figure) {
    const Bodies *bodies = figure_bodies(figure);
    for (int body = 0; body < bodies->count; body++) {
        add(list, frame, figure,
            &(Vector){.kind = ARROW_FORCE,
                      .body = body,
                      .at = figure_centre(figure, body),
                      .vector = {0, -bodies_weight(bodies, body)},
                      .color = arrow_list_color(figure->theme, ARROW_FORCE),
                      .symbol = text_format("%sg", wording_body_symbol("m", body).s)});
    }
}

// A method that finds the tensions itself finds them as multipliers times lengths.
static Text tension_symbol(const Figure *figure, int body) {
    if (method_row(figure_pendulum(figure)->method)->tensions) {
        return text_format("%s%s", wording_body_symbol("λ", body).s,
                           wording_body_symbol("l", body).s);
    }
    return wording_body_symbol("T", body);
}

// The pull of a rod on its own body and on the one above. A thin rod pulls on the bob at its end,
// and a solid body is pulled at its joint.
static void add_tension(ArrowList *list, const Frame *frame, const Figure *figure, int body) {
    const bool is_point = body_is_point(&figure_bodies(figure)->body[body]);
    const double tension = figure_readings(figure)->tensions[body];
    const double angle = figure_motion(figure)->state.q[body];
    Vector pull = {.kind = ARROW_FORCE,
                   .body = body,
                   .at = is_point ? figure_end(figure, body) : figure_joint(figure, body),
                   .vector = planar_rod(-tension, angle),
                   .color = figure_body_color(figure, body),
                   .symbol = tension_symbol(figure, body),
                   .is_pull = true,
                   .pushes = tension < -1e-9 * large_value(frame, figure, ARROW_FORCE)};
    add(list, frame, figure, &pull);
    if (body > 0) {
        pull.body = body - 1;
        pull.at = figure_joint(figure, body);
        pull.vector = planar_rod(tension, angle);
        pull.reaction = picked_link_marks(figure->scene, body);
        add(list, frame, figure, &pull);
    }
}

// One for each body: the velocity of its end, or the acceleration of its centre. `vectors` are
// from the pivot, and the arrows are in the room, where the forces drawn add up to m a.
static void add_each(ArrowList *list, const Frame *frame, const Figure *figure, ArrowKind kind,
                     const Planar *vectors) {
    const bool is_velocity = kind == ARROW_VELOCITY;
    const Drive *drive = &figure_pendulum(figure)->drive;
    const double t = figure->sample->moment.t;
    const Planar of_pivot =
        is_velocity ? drive_pivot_velocity(drive, t) : drive_pivot_acceleration(drive, t);
    for (int body = 0; body < figure_bodies(figure)->count; body++) {
        add(list, frame, figure,
            &(Vector){.kind = kind,
                      .body = body,
                      .at = is_velocity ? figure_end(figure, body) : figure_centre(figure, body),
                      .vector = planar_moved(vectors[body], of_pivot, 1),
                      .color = arrow_list_color(figure->theme, kind),
                      .symbol = wording_body_symbol(is_velocity ? "v" : "a", body)});
    }
}

void arrow_list_add(ArrowList *list, const Frame *frame, const Figure *figure) {
    const WordList show = figure->scene->show;
    const Readings *readings = figure_readings(figure);
    if (word_list_has(show, SHOW_FORCES)) {
        for (int body = system_view(figure->scene)->first_tension; body < readings->attached;
             body++) {
            add_tension(list, frame, figure, body);
        }
        arrow_list_add_weights(list, frame, figure);
    }
    if (word_list_has(show, SHOW_VELOCITIES)) {
        add_each(list, frame, figure, ARROW_VELOCITY, readings->pose.velocity);
    }
    if (word_list_has(show, SHOW_ACCELERATIONS)) {
        Planar accelerations[MAX_BODIES];
        pendulum_centre_accelerations(figure_pendulum(figure), figure_motion(figure), readings,
                                      accelerations);
        add_each(list, frame, figure, ARROW_ACCELERATION, accelerations);
    }
}
