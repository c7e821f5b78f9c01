#include "physics/systems/double.h"

#include "physics/methods/method.h"
#include "physics/two_link/kernel.h"
#include "physics/two_link/section.h"
#include "physics/two_link/system.h"
#include "physics/two_link/tangent.h"

static void read_double(const Pendulum *pendulum, const Motion *motion, double t,
                        Readings *readings) {
    two_link_system_read(pendulum, motion, t, readings);
    const MethodRow *method = method_row(pendulum->method);
    if (method->tensions) {
        method->tensions(pendulum, motion, t, readings->tensions);
    }
}

const SystemType double_system = {
    .traits = TRAIT_MODES | TRAIT_CHAOS | TRAIT_SECTION | TRAIT_FLIPS | TRAIT_MIRROR | TRAIT_DRIVE |
              TRAIT_TAYLOR | TRAIT_PRECISE,
    .prepare = two_link_system_prepare,
    .rates = two_link_system_rates,
    .begin = method_begin,
    .step = method_step,
    .auto_step = two_link_system_auto_step,
    .energy_scale = two_link_system_energy_scale,
    .energy = two_link_system_energy,
    .pose = two_link_system_pose,
    .read = read_double,
    .rk4 = two_link_system_rk4,
    .kernels = &two_link_kernels,
    .modes = two_link_system_modes,
    .tangent = &two_link_tangent,
    .section = &two_link_section,
};
