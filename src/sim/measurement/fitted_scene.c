#include "sim/measurement/fitted_scene.h"

#include "scene/scene_check.h"
#include "scene/value.h"

static bool is_fitted(Key key) {
    return key < KEY_RECORDING &&
           (key_row(key)->affects & (AFFECTS_SYSTEM | AFFECTS_BODIES | AFFECTS_START));
}

bool fitted_scene_release(Scene *scene, const Fit *fit, double t) {
    State state;
    if (!fit_state_at(fit, t, &state)) {
        return false;
    }
    const double most_spin = key_row(KEY_OMEGA1)->max;
    for (int rod = 0; rod < fit_result(fit)->rods; rod++) {
        scene->theta[rod] = degrees(wrapped(state.q[rod]));
        scene->omega[rod] = clamp(degrees(state.v[rod]), -most_spin, most_spin);
    }
    scene->recording.release = t;
    return true;
}

static bool release_from(Scene *scene, const Fit *fit, double t) {
    const Recording *recording = fit_recording(fit);
    if (fitted_scene_release(scene, fit, t)) {
        return true;
    }
    for (size_t i = recording_frame_at(recording, t); i < recording->count; i++) {
        if (fitted_scene_release(scene, fit, recording->frames[i].t)) {
            return true;
        }
    }
    return false;
}

Scene fitted_scene(const Scene *scene, const Fit *fit) {
    const FitResult *result = fit_result(fit);
    Scene fitted = *scene;
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (is_fitted(key)) {
            key_set(&fitted, key, key_get(&result->scene, key));
        }
    }
    fitted.recording.model = MODEL_SCENE;
    fitted.recording.release = result->released_at;
    if (scene->recording.release > result->released_at) {
        release_from(&fitted, fit, scene->recording.release);
    }
    // A step, a twin or a view that suited the pendulum before may not suit this one.
    Key blamed = 0;
    Error unused;
    while (!scene_check(&fitted, &blamed, &unused) && blamed < KEY_RECORDING &&
           !(key_row(blamed)->affects & AFFECTS_START) &&
           key_differs(&fitted, &result->scene, blamed)) {
        if (!value_parse(&fitted, blamed, value_text(&result->scene, blamed).s, &unused)) {
            break;
        }
    }
    return fitted;
}

bool fitted_scene_override(Scene *scene, const Overrides *overrides, Error *error) {
    Scene changed = *scene;
    Key key = 0;
    for (key = 0; key < KEY_COUNT; key++) {
        const char *text = overrides->texts[key];
        if (text && is_fitted(key) && !value_parse(&changed, key, text, error)) {
            break;
        }
    }
    if (key < KEY_COUNT || !scene_check(&changed, &key, error)) {
        return error_place(error, "--%s", key_option(key).s);
    }
    *scene = changed;
    return true;
}

bool fitted_scene_is_kept(const Scene *scene, const Fit *fit) {
    static const double slack = 1e-6; // of a value, which another build's fit may differ by
    const Scene fitted = fitted_scene(scene, fit);
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (is_fitted(key) && key_differs(scene, &fitted, key)) {
            const double wanted = key_get(&fitted, key);
            if (!(fabs(key_get(scene, key) - wanted) <= slack * fabs(wanted))) {
                return false;
            }
        }
    }
    return true;
}
