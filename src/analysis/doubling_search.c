#include "analysis/doubling_search.h"

#include "analysis/sweep_range.h"
#include "base/util.h"
#include "scene/scene_build.h"

#include <string.h>

#define LONGEST_STRIDE (1.0 / 48)
#define SHORTEST_STRIDE 1e-7

// The doubled orbit is stable until the old one's multiplier is about −1.45. From this size on, a
// nudge grows into it within so many periods.
#define QUICK_MULTIPLIER 1.08
#define NUDGE 1e-5
enum { LEAVING_PERIODS = 160 };

// Rounding can make an orbit seem stable just after it has ceased to be, but never by this much.
#define STABLE_AGAIN 0.999

#define NEAR_RETURN 0.03 // the gap within which a period is worth trying

// Chaos is full of windows with doublings of their own. One that is narrower than this does not
// show in the diagram, and is passed over.
#define NARROWEST_WINDOW 0.002
enum { LONGEST_WINDOW_PERIOD = 8 };
#define FIRST_PART 0.05 // of the range, where a zoom may have begun on any period

enum { MOST_SETTLINGS = 800, STEPS_FOR_ALGEBRA = 64 }; // the first bounds the work

static double value_at(const DoublingSearch *search, double place) {
    const SweepRange range = sweep_range(&search->plan->scene);
    return lerp(range.from, range.to, search->downward ? 1 - place : place);
}

static Scene move_to(DoublingSearch *search, double place) {
    search->place = fmin(place, 1);
    const Scene scene = sweep_scene(&search->plan->scene, value_at(search, search->place));
    cycle_map_use(&search->map, &scene, search->plan->simd);
    return scene;
}

static void settle(DoublingSearch *search, const State *start, int cycles) {
    search->stage = STAGE_SETTLE;
    cycle_map_begin(&search->map, start, cycles, false);
}

// From the scene's own start, as the diagram does. What it finds begins a new run of doublings.
static void start_afresh(DoublingSearch *search, double place) {
    const Scene scene = move_to(search, place);
    const State start = scene_build_start(&scene);
    search->run = doublings_none();
    search->run_place = search->place;
    search->flip_value = NAN;
    settle(search, &start, search->settling_cycles);
}

static void keep_flip(DoublingSearch *search) {
    Doublings *run = &search->run;
    if (isnan(search->flip_value)) {
        return;
    }
    if (run->count == DOUBLINGS_MOST || search->flip_period != doublings_period(run, run->count)) {
        *run = doublings_none();
        run->first_period = search->flip_period;
    }
    run->values[run->count++] = search->flip_value;
    search->flip_value = NAN;
    const bool shows =
        run->first_period <= 2 || search->place - search->run_place > NARROWEST_WINDOW;
    if (shows && run->count > search->best.count) {
        search->best = *run;
    }
}

static bool has_enough(const DoublingSearch *search) {
    return search->best.count >= DOUBLINGS_REPORTED;
}

static void end_direction(DoublingSearch *search) {
    keep_flip(search);
    if (search->downward || has_enough(search)) {
        search->stage = STAGE_DONE;
        return;
    }
    search->downward = true;
    search->stride = LONGEST_STRIDE / 16;
    start_afresh(search, 0);
}

// With no orbit to follow, it looks again a little farther on each time.
static void look_farther(DoublingSearch *search) {
    search->flip_value = NAN;
    if (search->place >= 1 || has_enough(search)) {
        end_direction(search);
        return;
    }
    search->stride = clamp(2 * search->stride, LONGEST_STRIDE / 256, LONGEST_STRIDE);
    start_afresh(search, search->place + search->stride);
}

static int longest_period(const DoublingSearch *search) {
    const bool is_afresh = search->place == search->run_place;
    return is_afresh && search->place > FIRST_PART ? LONGEST_WINDOW_PERIOD : CYCLE_PERIOD_LONGEST;
}

static void try_next_period(DoublingSearch *search) {
    while (search->tried_period < longest_period(search)) {
        if (search->gaps[search->tried_period++] < NEAR_RETURN) {
            search->stage = STAGE_IDENTIFY;
            periodic_orbit_begin(&search->newton, &search->map, &search->settled,
                                 search->tried_period);
            return;
        }
    }
    look_farther(search);
}

static void take_stride(DoublingSearch *search, SearchStage stage) {
    if (search->orbit_place >= 1) {
        end_direction(search);
        return;
    }
    search->stage = stage;
    move_to(search, search->orbit_place + search->stride);
    double ahead[SQUARE_MATRIX_MOST];
    for (int i = 0; i < SQUARE_MATRIX_MOST; i++) {
        ahead[i] = search->drift[i] * (search->place - search->orbit_place);
    }
    const State guess = cycle_map_moved(&search->map, &search->orbit.state, ahead);
    periodic_orbit_begin(&search->newton, &search->map, &guess, search->orbit.period);
}

// Takes the orbit that Newton's method has found as the one to follow.
static void accept_orbit(DoublingSearch *search) {
    const PeriodicOrbit *found = &search->newton.orbit;
    memset(search->drift, 0, sizeof search->drift);
    if (search->stage != STAGE_IDENTIFY) {
        cycle_map_difference(&search->map, &found->state, &search->orbit.state, search->drift);
        for (int i = 0; i < SQUARE_MATRIX_MOST; i++) {
            search->drift[i] /= search->place - search->orbit_place;
        }
    }
    search->orbit = *found;
    search->orbit_place = search->place;
}

static void after_identifying(DoublingSearch *search) {
    const PeriodicOrbit *found = &search->newton.orbit;
    if (!periodic_orbit_is_stable(found)) {
        try_next_period(search);
        return;
    }
    // An orbit can also flip and leave the motion to fall onto some other attractor.
    if (found->period == 2 * search->flip_period) {
        keep_flip(search);
    }
    search->flip_value = NAN;
    accept_orbit(search);
    search->stride = fmin(search->stride, LONGEST_STRIDE);
    take_stride(search, STAGE_FOLLOW);
}

// The orbit is stable at `orbit_place`, and the one just found, a very short stride on, is not.
static void lose_stability(DoublingSearch *search) {
    const PeriodicOrbit *found = &search->newton.orbit;
    if (found->flip_margin <= 0) {
        const double before = search->orbit.flip_margin;
        const double share = before / (before - found->flip_margin);
        search->flip_value = value_at(search, lerp(search->orbit_place, search->place, share));
        search->flip_period = found->period;
        if (search->run.count == DOUBLINGS_MOST - 1 || 2 * found->period > CYCLE_PERIOD_LONGEST) {
            keep_flip(search);
            look_farther(search);
            return;
        }
    }
    accept_orbit(search);
    take_stride(search, STAGE_OVERSHOOT);
}

static void after_following(DoublingSearch *search) {
    const PeriodicOrbit *found = &search->newton.orbit;
    if (periodic_orbit_is_stable(found)) {
        accept_orbit(search);
        search->stride = fmin(1.3 * search->stride, LONGEST_STRIDE);
        take_stride(search, STAGE_FOLLOW);
    } else if (search->stride > SHORTEST_STRIDE) {
        search->stride *= 0.4;
        take_stride(search, STAGE_FOLLOW);
    } else if (found->period == search->orbit.period) {
        lose_stability(search);
    } else {
        look_farther(search); // the orbit ends here, as where a resonance jumps
    }
}

static void after_overshooting(DoublingSearch *search) {
    const PeriodicOrbit *found = &search->newton.orbit;
    const bool is_same = found->period == search->orbit.period;
    if (is_same) {
        accept_orbit(search);
    }
    if (is_same && found->multiplier < STABLE_AGAIN) {
        keep_flip(search);
        take_stride(search, STAGE_FOLLOW);
    } else if (is_same && found->multiplier < QUICK_MULTIPLIER) {
        search->stride = fmin(2 * search->stride, LONGEST_STRIDE);
        take_stride(search, STAGE_OVERSHOOT);
    } else {
        double nudge[SQUARE_MATRIX_MOST];
        for (int i = 0; i < SQUARE_MATRIX_MOST; i++) {
            nudge[i] = NUDGE / (i + 1);
        }
        const State start = cycle_map_moved(&search->map, &search->orbit.state, nudge);
        settle(search, &start, search->settling_cycles + LEAVING_PERIODS * search->orbit.period);
    }
}

static void after_settling(DoublingSearch *search) {
    CycleMap *map = &search->map;
    if (map->failed) {
        look_farther(search);
    } else if (search->stage == STAGE_SETTLE) {
        search->stage = STAGE_WATCH;
        search->settled = map->end;
        cycle_map_begin(map, &search->settled, longest_period(search), false);
    } else {
        memcpy(search->gaps, map->gaps, sizeof search->gaps);
        search->tried_period = 0;
        try_next_period(search);
    }
}

// Each stage gives the map its next task, or ends the search.
static void after_map(DoublingSearch *search) {
    if (search->stage == STAGE_SETTLE || search->stage == STAGE_WATCH) {
        after_settling(search);
        return;
    }
    if (!periodic_orbit_improve(&search->newton, &search->map)) {
        return;
    }
    if (search->stage == STAGE_IDENTIFY) {
        after_identifying(search);
    } else if (search->stage == STAGE_FOLLOW) {
        after_following(search);
    } else {
        after_overshooting(search);
    }
}

void doubling_search_begin(DoublingSearch *search, const Plan *plan, int settling_cycles) {
    *search = (DoublingSearch){.plan = plan,
                               .settling_cycles = settling_cycles,
                               .cycles_left = MOST_SETTLINGS * settling_cycles,
                               .stride = LONGEST_STRIDE / 16,
                               .best = doublings_none()};
    start_afresh(search, 0);
}

bool doubling_search_work(DoublingSearch *search, int steps) {
    while (search->stage != STAGE_DONE && cycle_map_work(&search->map, &steps)) {
        search->cycles_left -= search->map.cycle;
        after_map(search);
        steps -= STEPS_FOR_ALGEBRA;
        if (search->cycles_left <= 0) {
            search->stage = STAGE_DONE;
        }
    }
    return search->stage == STAGE_DONE;
}
