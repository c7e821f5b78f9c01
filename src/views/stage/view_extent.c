#include "views/stage/view_extent.h"

#include "physics/modes.h"
#include "views/systems/table.h"

static Extent joined(Extent a, Extent b) {
    return (Extent){.left = fmin(a.left, b.left),
                    .right = fmax(a.right, b.right),
                    .bottom = fmin(a.bottom, b.bottom),
                    .top = fmax(a.top, b.top)};
}

static bool is_about_small_swings(const Scene *scene, const Run *run) {
    return scene->view == VIEW_MODES || run->pendulums[ROLE_A].method == METHOD_LINEAR ||
           run->pendulums[ROLE_B].method == METHOD_LINEAR;
}

static Extent close_up(const Run *run, Extent whole) {
    const Pendulum *pendulum = &run->pendulums[ROLE_A];
    if (pendulum->bodies.body[0].centre < 0) {
        return whole; // a mass above the pivot would be cut off
    }
    const Modes modes = modes_of(pendulum);
    const double sway = modes_sway(&modes, &pendulum->bodies, run->energy_scale);
    // Two widths only, so that the view stays the same over a range of small starts.
    const double half = (sway < 0.24 * whole.right ? 0.26 : 0.44) * whole.right;
    if (sway < half) {
        return (Extent){
            .left = -half, .right = half, .bottom = 1.08 * whole.bottom, .top = 0.05 * whole.top};
    }
    return whole;
}

Extent view_extent(const Scene *scene, const Run *run, const Sample *sample) {
    const SystemView *view = system_view(scene);
    Extent whole = view->extent(run, sample, ROLE_A);
    if (run_has_twin(run)) {
        whole = joined(whole, view->extent(run, sample, ROLE_B));
    }
    return view->close_up && is_about_small_swings(scene, run) ? close_up(run, whole) : whole;
}
