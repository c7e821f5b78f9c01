// peer_engine TOLERANCE REPEATS: our side of peer.py. Reads lines of two start angles (rad), and
// prints the best time of one pass over them (s of this thread's processor), then both angles of
// each after 10 s.
#include "analysis/simd.h"
#include "physics/methods/taylor/engine.h"
#include "scene/scene_build.h"
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_STARTS = 8192, IDLE = -1 };
#define DURATION 10 // s

typedef struct {
    int count;
    State starts[MOST_STARTS], ends[MOST_STARTS];
} Motions;

static double processor_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static void move_all(const Pendulum *pendulum, Simd simd, double tolerance, Motions *motions) {
    TaylorLanes lanes;
    taylor_init(&lanes, pendulum);
    int items[LANE_COUNT];
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        items[lane] = IDLE;
    }
    for (int started = 0, ended = 0; ended < motions->count;) {
        for (int lane = 0; lane < LANE_COUNT && started < motions->count; lane++) {
            if (items[lane] == IDLE) {
                items[lane] = started++;
                taylor_load(&lanes, lane, pendulum, &motions->starts[items[lane]], DURATION,
                            tolerance);
            }
        }
        taylor_advance(&lanes, simd, LANE_COUNT, 1000);
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            if (items[lane] != IDLE && !(lanes.left[lane] > 0)) {
                motions->ends[items[lane]] = taylor_state(&lanes, lane);
                taylor_idle(&lanes, lane);
                items[lane] = IDLE;
                ended++;
            }
        }
    }
}

int main(int argc, char **argv) {
    assert_int_equal(argc, 3);
    Simd simd;
    Error error;
    assert_true(simd_choose(&simd, &error));
    Motions *motions = calloc(1, sizeof *motions);
    assert_non_null(motions);
    char line[128];
    while (motions->count < MOST_STARTS && fgets(line, sizeof line, stdin)) {
        State *start = &motions->starts[motions->count++];
        char *rest;
        start->q[0] = strtod(line, &rest);
        start->q[1] = strtod(rest, NULL);
    }

    const Scene scene = check_scene("format=1");
    const Pendulum pendulum = scene_build_model(&scene);
    double best = INFINITY;
    for (long i = 0; i < strtol(argv[2], NULL, 10); i++) {
        const double start = processor_clock();
        move_all(&pendulum, simd, strtod(argv[1], NULL), motions);
        best = fmin(best, processor_clock() - start);
    }
    printf("%.9g\n", best);
    for (int i = 0; i < motions->count; i++) {
        printf("%.17g %.17g\n", motions->ends[i].q[0], motions->ends[i].q[1]);
    }
    free(motions);
    return 0;
}
