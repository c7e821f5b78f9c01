#include "views/stage/view_extent.h"

#include "physics/modes.h"
#include "scene/hide.h"
#include "views/stage/drive_marks.h"
#include "views/systems/table.h"

// Whether each body hangs stably, and has its mass between its joint and its end.
static bool hangs_plainly(const Bodies *bodies, const Modes *modes) {
    for (int i = 0; i < bodies->count; i++) {
        const Body *body = &bodies->body[i];
        if (body->centre < 0 || body->centre > body->length || !(modes->stiffness[i][i] > 0)) {
            return false;
        }
    }
    return true;
}

// Whether `energy` (J) can lift the end of any body above the pivot. Turning body i lifts it by
// l (1 − cos θ), at a cost of its stiffness × (1 − cos θ).
static bool can_rise_above_pivot(const Bodies *bodies, const Modes *modes, double energy) {
    double depth = 0;     // m
    double per_joule = 0; // m
    for (int i = 0; i < bodies->count; i++) {
        depth += bodies->body[i].length;
        per_joule = fmax(per_joule, bodies->body[i].length / modes->stiffness[i][i]);
        if (energy * per_joule > 0.97 * depth) {
            return true;
        }
    }
    return false;
}

// The most that it has had or has now, J, since a crude method adds to it.
static double energy_of(const Run *run, const Sample *sample, Role role) {
    const Energy now = sample->readings[role].energy;
    const double start = role == ROLE_A ? run->energy_scale : run->twin_energy_scale;
    return fmax(start, now.kinetic + now.potential);
}

static Extent close_up(const Pendulum *pendulum, double energy, Extent whole) {
    // A few widths only, so that the view stays the same over a range of starts.
    static const double widths[] = {0.26, 0.44, 0.72};
    const Modes modes = modes_of(pendulum);
    if (!hangs_plainly(&pendulum->bodies, &modes) ||
        can_rise_above_pivot(&pendulum->bodies, &modes, energy)) {
        return whole;
    }
    const double sway = modes_sway(&modes, &pendulum->bodies, energy);
    for (int i = 0; i < COUNT_OF(widths); i++) {
        const double half = widths[i] * whole.right;
        if (sway < 0.97 * half) {
            return (Extent){.left = -half,
                            .right = half,
                            .bottom = 1.04 * whole.bottom,
                            .top = 0.05 * whole.top};
        }
    }
    return whole;
}

static Extent extent_of_role(const Scene *scene, const Run *run, const Sample *sample, Role role) {
    const SystemView *view = system_view(scene);
    const Pendulum *pendulum = &run->pendulums[role];
    const Extent whole = view->extent(scene, run, sample, role);
    if (drive_acts(&pendulum->drive)) { // which may lift it to any height
        return drive_marks_extent(&pendulum->drive, whole);
    }
    // How far it can swing depends on the ratios of its masses, and a cloud starts elsewhere.
    const bool tells_masses = hide_has(scene, HIDE_MASSES) && pendulum->bodies.count > 1;
    // One that stretches has fitted its extent to its energy already.
    if (!view->close_up || pendulum_has_length(pendulum) || tells_masses || scene->cloud > 0) {
        return whole;
    }
    return close_up(pendulum, energy_of(run, sample, role), whole);
}

Extent view_extent(const Scene *scene, const Run *run, const Sample *sample) {
    const Extent a = extent_of_role(scene, run, sample, ROLE_A);
    return run_has_twin(run) ? camera_joined(a, extent_of_role(scene, run, sample, ROLE_B)) : a;
}

// With some room, below for the vertical from which an angle is measured.
static Extent around(Planar point, double reach) {
    return (Extent){.left = point.x - 0.1 * reach,
                    .right = point.x + 0.1 * reach,
                    .bottom = point.y - 0.2 * reach,
                    .top = point.y + 0.04 * reach};
}

Extent view_extent_of_pose(const Scene *scene, const Run *run, const Sample *sample) {
    const Bodies *bodies = &run->pendulums[ROLE_A].bodies;
    const double reach = bodies_reach(bodies);
    if (!system_view(scene)->close_up || scene->cloud > 0 || run_is_driven(run) ||
        reach > bodies_total_length(bodies) || bodies->body[0].centre < 0) {
        return view_extent(scene, run, sample);
    }
    Extent extent = around((Planar){0, 0}, reach);
    for (Role role = 0; role < run_shown_count(run); role++) {
        for (int body = 0; body < bodies->count; body++) {
            extent = camera_joined(extent, around(sample->readings[role].pose.place[body], reach));
        }
    }
    return extent;
}
