#include "sim/mechanics/throw.h"

#include "base/number.h"
#include "physics/aim.h"

double throw_patience(const Pendulum *pendulum) {
    return fmax(10, aim_span(pendulum));
}

bool throw_advance(Run *run, double duration) {
    const int64_t last = run_tick_at(run, duration);
    while (run->now.motions[ROLE_A].shot.stage == SHOT_HELD && run->now.ticks < last) {
        if (!run_advance(run, run->now.ticks + 1)) {
            return false;
        }
    }
    return true;
}

Text throw_warning(const Pendulum *pendulum, const Motion *motion, double waited) {
    const Shot *shot = &motion->shot;
    const double release = degrees(pendulum->trebuchet.release);
    Text text = {0};
    if (shot->stage == SHOT_HELD && isnan(release)) {
        text = text_format(
            "The shot never releases: the weight does not swing it into a forward throw.");
    } else if (shot->stage == SHOT_HELD && waited > 0) {
        text = text_format("The shot never releases in %s s: θ₂ − θ₁ does not fall to %s°.",
                           number_short(waited, 3).s, number_short(release, 4).s);
    }
    if (shot->fault != FAULT_NONE) {
        text_append(text.s, sizeof text.s, "%s%s, at %s s.", *text.s ? " " : "",
                    shot->fault == FAULT_SLACK ? "The sling would go slack"
                                               : "The shot would hit the ground first",
                    number_fixed(shot->fault_at, 2).s);
    }
    return text;
}
