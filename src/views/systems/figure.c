#include "views/systems/figure.h"

#include "views/systems/figures.h"

static const FigureRow *const rows[SYSTEM_COUNT] = {
    [SYSTEM_DOUBLE] = &pendulum_figure,
    [SYSTEM_SIMPLE] = &pendulum_figure,
    [SYSTEM_BELL] = &bell_figure,
    [SYSTEM_TREBUCHET] = &trebuchet_figure,
};

static const FigureRow *row_of(const Run *run) {
    return rows[run->pendulums[ROLE_A].system];
}

Extent figure_extent(const Run *run, const Sample *sample, bool *follow) {
    const Extent a = row_of(run)->extent(run, sample, ROLE_A);
    const Extent b = run_has_twin(run) ? row_of(run)->extent(run, sample, ROLE_B) : a;
    *follow = row_of(run)->follows;
    return (Extent){fmin(a.left, b.left), fmax(a.right, b.right), fmin(a.bottom, b.bottom),
                    fmax(a.top, b.top)};
}

Extent figure_close_up(const Scene *scene, const Run *run, Extent whole) {
    const Pendulum *p = &run->pendulums[ROLE_A];
    const bool studied = scene->view == VIEW_MODES || p->method == METHOD_LINEAR ||
                         run->pendulums[ROLE_B].method == METHOD_LINEAR;
    if (!studied || scene->system == SYSTEM_BELL || p->bodies.c1 < 0) {
        return whole;
    }
    // To second order, the farthest that the energy can carry the end to one side.
    const double lower = p->bodies.l2 > 0 ? p->bodies.l2 * p->bodies.l2 / p->model.e : 0;
    const double sway =
        sqrt(2 * run->energy_scale * (p->bodies.l1 * p->bodies.l1 / p->model.d + lower));
    const double half = (sway < 0.24 * whole.right ? 0.26 : 0.44) * whole.right;
    return sway < half ? (Extent){-half, half, 1.08 * whole.bottom, 0.05 * whole.top} : whole;
}

Grip figure_grip(const Figure *figure, Joint joint) {
    return row_of(figure->run)->grip(figure, joint);
}

void figure_backdrop(const Figure *figure) {
    row_of(figure->run)->backdrop(figure);
}

void figure_draw(const Figure *figure) {
    row_of(figure->run)->draw(figure);
    if (figure->lit != JOINT_NONE) {
        const Grip grip = figure_grip(figure, figure->lit);
        canvas_ring(figure->canvas, grip.at, grip.radius + 6, (Pen){1.6, sketch_color(figure)});
    }
}
