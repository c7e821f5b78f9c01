#include "views/chrome/small_sliders.h"

#include "base/number.h"
#include "scene/hide.h"
#include "scene/scene_build.h"

static const double short_length = 0.3; // m

// `size` is about 1 for a kilogram on a metre. Down to a tenth of that, the usual range will do.
static double power_of_ten_for(double size) {
    return size >= 0.1 ? 1 : pow(10, floor(log10(size)));
}

// What the usual range and step are multiplied by.
static double factor_of(const Scene *scene, Key key) {
    const int joint = key == KEY_FRICTION1 ? 0 : scene_build_body_count(scene) - 1;
    const int body = key_body(key) >= 0 ? key_body(key) : joint;
    const double mass = scene->mass[body];
    const double length = scene->length[body];
    if (key == key_of_body(KEY_C1, body)) {
        return length <= short_length ? 0.2 : 1;
    }
    if (key == key_of_body(KEY_I1, body)) {
        return power_of_ten_for(2 * mass * length * length);
    }
    // The friction that stops a swing in so many periods goes as its inertia over its period.
    return key_row(key)->unit == UNIT_FRICTION ? power_of_ten_for(mass * pow(length, 1.5)) : 1;
}

static void fit(Control *control, const Scene *scene) {
    const Slider usual = key_row(control->key)->slider;
    const double factor = factor_of(scene, control->key);
    Slider *slider = &control->slider;
    if (factor < 1 && slider->high == usual.high && slider->step == usual.step) {
        slider->low = number_rounded(factor * slider->low, 6);
        slider->high = number_rounded(factor * slider->high, 6);
        slider->step = number_rounded(factor * slider->step, 6);
    }
}

void small_sliders_fit(PanelRows *rows, const Scene *scene) {
    if (hide_has(scene, HIDE_MASSES) || hide_has(scene, HIDE_LENGTHS)) {
        return; // a range would tell of them
    }
    for (int group = 0; group < rows->count; group++) {
        for (int i = 0; i < rows->groups[group].count; i++) {
            fit(&rows->groups[group].controls[i], scene);
        }
    }
}
