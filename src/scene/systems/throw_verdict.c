#include "scene/systems/throw_verdict.h"

#include "base/number.h"
#include "physics/systems/trebuchet.h"

double throw_verdict_wait(const Scene *scene, const Pendulum *pendulum) {
    return isnan(scene->duration) ? trebuchet_longest_wait(pendulum) : scene->duration;
}

static bool has_no_release(const Pendulum *pendulum, const Shot *shot) {
    return shot->stage == SHOT_HELD && isnan(pendulum->constants.trebuchet.release);
}

// A release under the ground has no range, and so no direction.
static bool went_backward(const Shot *shot) {
    const Throw result = trebuchet_throw(shot);
    return !isnan(result.range) && !trebuchet_is_forward(result.launch_angle, result.range);
}

ThrowVerdict throw_verdict_of(const Pendulum *pendulum, const Shot *shot) {
    if (shot->fault == FAULT_SLACK) {
        return THROW_SLACK;
    }
    // A weight that cannot throw lets the shot sink to the ground, which is then not the cause.
    const bool sank = has_no_release(pendulum, shot) && shot->fault_at > 0;
    if (shot->fault != FAULT_NONE && !sank) {
        return THROW_GROUND;
    }
    if (shot->stage == SHOT_HELD) {
        return THROW_UNRELEASED;
    }
    return went_backward(shot) ? THROW_BACKWARD : THROW_SOUND;
}

static Text release_warning(const Pendulum *pendulum, const Shot *shot, double waited) {
    if (has_no_release(pendulum, shot)) {
        return text_format(
            "The shot never releases: the weight does not swing it into a forward throw.");
    }
    if (shot->stage == SHOT_HELD && waited > 0) {
        return text_format("The shot never releases in %s s: θ₂ − θ₁ does not fall to %s°.",
                           number_short(waited, 3).s,
                           number_short(degrees(pendulum->constants.trebuchet.release), 4).s);
    }
    if (went_backward(shot)) {
        return text_format("This is no forward throw: the shot %s.",
                           shot->result.range > 0 ? "leaves backward" : "lands behind the pivot");
    }
    return (Text){""};
}

Text throw_verdict_warning(const Pendulum *pendulum, const Shot *shot, double waited) {
    static const char *const faults[] = {
        [FAULT_SLACK] = "The sling would go slack",
        [FAULT_SHOT_GROUND] = "The shot would hit the ground first",
        [FAULT_BEAM_GROUND] = "The beam would hit the ground first",
    };
    Text text = release_warning(pendulum, shot, waited);
    if (shot->fault != FAULT_NONE) {
        text_append(text.s, sizeof text.s, "%s%s, at %s s.", *text.s ? " " : "",
                    faults[shot->fault], number_fixed(shot->fault_at, 2).s);
    }
    return text;
}
