#include "views/instruments/flip_replay.h"

#include "base/number.h"

enum { STEPS_A_FRAME = 10000 }; // of a double pendulum: a millisecond or two

typedef struct {
    Scene scene;
    Run run;
    bool begun;
    bool flipped; // in the run's last step
} Replay;

static bool has_flipped(const Replay *replay) {
    const State *state = &replay->run.now.motions[ROLE_A].state;
    for (int i = 0; i < replay->run.pendulums[ROLE_A].bodies.count; i++) {
        const double bottom = 360 * nearbyint(replay->scene.theta[i] / 360);
        if (state->q[i] < radians(bottom - 180) || state->q[i] > radians(bottom + 180)) {
            return true;
        }
    }
    return false;
}

// Goes on toward the first flip. False until it has flipped or reached `end` (s).
static bool play(Frame *frame, Replay *replay, double end) {
    Run *run = &replay->run;
    const double most =
        frame->canvas->use == CANVAS_LIVE ? STEPS_A_FRAME / run_tick_cost(run) : INFINITY;
    for (int64_t ticks = 0; !replay->flipped && run->now.t < end; ticks++) {
        if ((double)ticks > most) {
            ui_animate(frame->ui);
            return false;
        }
        if (!run_advance(run, run->now.ticks + 1)) {
            return false;
        }
        replay->flipped = has_flipped(replay);
    }
    return true;
}

static Text flip_time(double t, double duration, int decimals) {
    return isinf(t) ? text_format("not within %s s", number_short(duration, 4).s)
                    : text_format("%s s", number_fixed(t, decimals).s);
}

Text flip_replay_note(Frame *frame, double mapped, double duration) {
    Replay *replay = ui_memory(frame->ui, ui_id("flip replay", 0), sizeof *replay, NULL);
    Scene alone = frame->experiment->scene;
    alone.twin = TWIN_OFF;
    if (!replay->begun || keys_differ(&replay->scene, &alone, AFFECTS_MOTION)) {
        *replay = (Replay){.scene = alone, .run = run_start(&alone, false), .begun = true};
    }
    const double margin = 2.5 * replay->run.tick; // both times are whole steps
    if (!play(frame, replay, duration + margin)) {
        return (Text){""};
    }
    const double played = replay->flipped ? replay->run.now.t : INFINITY;
    // A flip at the very end of the duration may fall just inside it for one of them alone.
    const double apart = fabs(fmin(played, duration + margin) - fmin(mapped, duration));
    if (apart < margin || (isinf(mapped) && played > duration)) {
        return (Text){""};
    }
    const int decimals = (int)clamp(ceil(-log10(apart)), 2, 8);
    return text_format("This flip lies past the horizon: %s on the map, but %s as it plays.",
                       flip_time(mapped, duration, decimals).s,
                       flip_time(played, duration, decimals).s);
}
