#include "views/systems/spring_figure.h"

#include "physics/polar.h"
#include "physics/systems/spring.h"
#include "views/common/coil.h"
#include "views/systems/figure_parts.h"
#include "views/systems/hinged_figure.h"

enum { MOST_TURNS = 22, LEAST_TURNS = 4 };

// A few sizes only, so that the view stays the same over a range of energies.
static double rounded_up(double distance, double natural) {
    const double factor = 1.08;
    return natural * pow(factor, ceil(log(distance / natural) / log(factor) - 1e-6));
}

// J. A cloud's members start at other angles, and so at other heights.
static double energy_to_show(const Scene *scene, const Pendulum *pendulum, const Moment *moment,
                             Role role) {
    const double energy = fmax(moment->energy_scales[role],
                               pendulum_energy_scale(pendulum, &moment->motions[role].state));
    if (scene->cloud == 0) {
        return energy;
    }
    const double rise = (scene->length[0] + scene->stretch) * fmin(2, radians(scene->spread) / 2);
    return energy + bodies_weight(&pendulum->bodies, 0) * rise;
}

Extent spring_figure_extent(const Scene *scene, const Run *run, const Sample *sample, Role role) {
    enum { DIRECTIONS = 48 };
    const Pendulum *pendulum = &run->pendulums[role];
    const Spring *spring = &pendulum->constants.spring;
    const double energy = energy_to_show(scene, pendulum, &sample->moment, role);
    const double depth = fmax(spring_longest(pendulum, energy, 0), 1.35 * spring->hanging);
    double side = 0.3 * depth;
    double top = 0.04 * depth;
    for (int i = 1; i <= DIRECTIONS; i++) {
        const double angle = PI * i / DIRECTIONS;
        // From the direction before, which reaches farther, so that none between is missed.
        const Planar end =
            planar_rod(spring_longest(pendulum, energy, angle - PI / DIRECTIONS), angle);
        side = fmax(side, end.x);
        top = fmax(top, end.y);
    }
    side = rounded_up(side, spring->natural);
    return (Extent){.left = -side,
                    .right = side,
                    .bottom = -rounded_up(depth, spring->natural),
                    .top = rounded_up(top, spring->natural)};
}

// In layout units.
static double natural_length(const Figure *figure) {
    return figure_bodies(figure)->body[0].length * figure->camera.scale;
}

// As the camera's zoom, but less for a spring that is short on the stage.
static double coil_zoom(const Figure *figure) {
    const double zoom = figure->camera.zoom;
    return clamp(natural_length(figure) / 120, 0.5 * zoom, zoom);
}

// Its turns follow the natural length, so they only spread as it stretches.
static Coil coil_of(const Figure *figure) {
    const double zoom = coil_zoom(figure);
    const Grip bob = hinged_figure_grip(figure, 0);
    return (Coil){.from = figure->camera.pivot,
                  .to = bob.at,
                  .radius = 11 * zoom,
                  .first_lead = 14 * zoom,
                  .last_lead = bob.radius + 8 * zoom,
                  .turns =
                      (int)clamp(natural_length(figure) / (12 * zoom), LEAST_TURNS, MOST_TURNS)};
}

// A stroke on each side of the coil, where the bob would be if nothing pulled it.
static void draw_natural_mark(const Figure *figure, double coil_radius) {
    const double zoom = figure->camera.zoom;
    const BodyAxes axes =
        body_axes_turned(figure->camera.pivot, figure_motion(figure)->state.q[POLAR_ANGLE], 1);
    const double along = natural_length(figure);
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(figure->canvas, body_axes_point(axes, along, side * (coil_radius + 4 * zoom)),
                    body_axes_point(axes, along, side * (coil_radius + 15 * zoom)),
                    (Pen){fmax(1, 1.8 * zoom), figure->theme->quiet});
    }
}

void spring_figure_draw(const Figure *figure) {
    const double zoom = figure->camera.zoom;
    const Coil coil = coil_of(figure);
    const Grip bob = hinged_figure_grip(figure, 0);
    draw_natural_mark(figure, coil.radius);
    coil_draw(figure->canvas, coil, (Pen){fmax(1, 1.8 * coil_zoom(figure)), figure->theme->text});
    figure_parts_axle(figure, figure->camera.pivot, 6.2 * zoom);
    hinged_figure_draw_bob(figure, 0);
    figure_parts_letter(figure, bob.at, bob.radius);
}

void spring_figure_outline(const Figure *figure, Pen pen, double margin) {
    const Grip bob = hinged_figure_grip(figure, 0);
    // Dashes would break the turns into specks.
    coil_draw(figure->canvas, coil_of(figure), (Pen){fmax(0.8, 0.6 * pen.width), pen.color});
    figure_parts_ring(figure, bob.at, bob.radius + margin, pen);
}
