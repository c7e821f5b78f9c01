// The speed of the step against a textbook RK4, and the memory of `pendula run`.
#include "sim/run.h"
#include "bench/row.h"
#include "bench/textbook.h"
#include "scene/setup.h"
#include "support/check.h"
#include "support/cli.h"

enum { REPEATS = 15, STEPS = 200000 };

static void measure_steps(void) {
    const Scene scene = check_scene("twin = side");
    const Bodies bodies = setup_bodies(&scene);
    double ours = INFINITY;
    double textbook = INFINITY;
    // In turns, and the best of each, so that both meet the same machine.
    for (int i = 0; i < REPEATS; i++) {
        Run run = run_start(&scene, false);
        const double start = os_clock();
        assert_true(run_advance(&run, STEPS / 2)); // two pendulums
        const double middle = os_clock();
        assert_true(
            isfinite(textbook_advance(&bodies, setup_start(&scene), run.tick, STEPS).theta1));
        ours = fmin(ours, middle - start);
        textbook = fmin(textbook, os_clock() - middle);
    }
    row_print("Steps a second, with the run's energy and parting checks", STEPS / ours / 1e6, "M",
              "");
    row_print("Steps a second, textbook RK4 on libm", STEPS / textbook / 1e6, "M", "");
    row_print("  ratio", textbook / ours, "x", "1.5 or more");
}

static double peak_mb(const char *duration) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome = cli_ok(&sandbox, ARGS("run", "twins", "--duration", duration, "-o", "a.csv"));
    const double peak = outcome.peak_kb / 1024;
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
    return peak;
}

int main(void) {
    measure_steps();
    const double brief = peak_mb("100");
    row_print("Peak memory of run for 100 s", brief, "MB", "");
    row_print("  for 1000 s, against that", peak_mb("1000") / brief, "x", "no growth");
    return 0;
}
