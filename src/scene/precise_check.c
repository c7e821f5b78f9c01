#include "scene/precise_check.h"

#include "physics/methods/precise/precise.h"
#include "scene/scene_build.h"
#include "scene/systems/table.h"

bool precise_check(const Scene *scene, const Pendulum *pendulum, Error *error) {
    if (!pendulum_has(pendulum, TRAIT_PRECISE)) {
        const char *noun = scene_system(scene->system)->noun;
        error_input(error,
                    "precise moves only a double or a simple pendulum, and this is %s "
                    "(allowed: rk4, half-step or euler)",
                    noun);
        return error_reword(
            error, "the method “Precise” moves only a double or a simple pendulum, and this is %s",
            noun);
    }
    if (drive_acts(&pendulum->drive)) {
        error_input(error, "precise cannot follow a drive (allowed: rk4 or half-step, or "
                           "drive_torque, shake_x and shake_y at 0)");
        return error_reword(error, "the method “Precise” cannot follow a drive; choose “RK4”, or "
                                   "turn the drive off");
    }
    const State start = scene_build_start(scene);
    const double dt = pendulum_auto_step(pendulum, &start);
    if (dt < PRECISE_SHORTEST_AUTO_STEP) {
        const char *cure =
            "make the masses more alike, the rods longer, or the spins and friction smaller";
        error_input(error,
                    "this pendulum is too quick for precise: dt = auto would be %.1e s (allowed: "
                    "%.1e s or more); use rk4, or %s",
                    dt, PRECISE_SHORTEST_AUTO_STEP, cure);
        return error_reword(
            error, "this pendulum is too quick for the method “Precise”; choose “RK4”, or %s",
            cure);
    }
    return true;
}
