#include "views/chrome/drive_controls.h"

#include "base/number.h"
#include "scene/hide.h"
#include "scene/scene_build.h"

// The least of 1, 2 and 5 times a power of ten that reaches `size`.
static double round_end(double size) {
    const double power = pow(10, floor(log10(size)));
    const double digit = number_rounded(size / power, 6);
    double end = 10;
    if (digit <= 5) {
        end = digit <= 2 ? ceil(digit) : 5;
    }
    return number_rounded(end * power, 1);
}

static Slider from_zero(double reach, double steps) {
    const double high = round_end(reach);
    return (Slider){0, high, round_end(high / steps)};
}

// The torque can hold the pendulum level, and more. The frequencies run from a tenth of its own to
// a hundred times that, since only a fast shake holds it upright.
static Slider slider_of(Key key, const Bodies *bodies) {
    const double g = fmax(bodies->g, 1);
    const double length = bodies_reach(bodies);
    if (key == KEY_DRIVE_TORQUE) {
        return from_zero(1.25 * bodies_total_mass(bodies) * g * bodies->body[0].length, 250);
    }
    if (key == KEY_DRIVE_FREQUENCY) {
        const double low = round_end(sqrt(g / length) / (2 * PI) / 10);
        return (Slider){low, number_rounded(1000 * low, 1)};
    }
    return key == KEY_DRIVE_PHASE ? key_row(key)->slider : from_zero(length / 5, 100);
}

PanelGroup drive_controls(const Scene *scene) {
    static const Key keys[] = {KEY_DRIVE_FREQUENCY, KEY_DRIVE_TORQUE, KEY_SHAKE_X, KEY_SHAKE_Y,
                               KEY_DRIVE_PHASE};
    const Pendulum pendulum = scene_build_model(scene);
    PanelGroup group = {.title = "DRIVE", .folds = true, .in_use = drive_acts(&pendulum.drive)};
    for (int i = 0; i < COUNT_OF(keys) && pendulum_has(&pendulum, TRAIT_DRIVE); i++) {
        Control control = control_of(keys[i]);
        // A fitted range would tell of what is hidden.
        if (!hide_covers(scene, QUANTITY_PREDICTION)) {
            control.slider = slider_of(keys[i], &pendulum.bodies);
        }
        group.controls[group.count++] = control;
    }
    return group;
}
