// The speed of the step against a textbook RK4 and in a long chain, and the memory of `pendula
// run`.
#include "sim/run.h"
#include "bench/row.h"
#include "bench/textbook.h"
#include "support/check.h"
#include "support/cli.h"

enum { REPEATS = 15, STEPS = 200000 };

// In s, for STEPS steps shared among the scene's pendulums.
static double time_run(const Scene *scene, int pendulums) {
    Run run = run_start(scene, false);
    const double start = os_clock();
    assert_true(run_advance(&run, STEPS / pendulums));
    return os_clock() - start;
}

static double time_textbook(const Scene *scene) {
    const TextbookModel model = textbook_model(scene);
    const double start = os_clock();
    assert_true(isfinite(textbook_advance(&model, textbook_start(scene), scene->dt, STEPS).theta1));
    return os_clock() - start;
}

static void measure_steps(void) {
    const Scene one_pendulum = check_scene("dt = 0.001");
    const Scene two_pendulums = check_scene("dt = 0.001\ntwin = side");
    double ours = INFINITY;
    double textbook = INFINITY;
    double twins = INFINITY;
    // In turns, and the best of each, so that all meet the same machine.
    for (int i = 0; i < REPEATS; i++) {
        ours = fmin(ours, time_run(&one_pendulum, 1));
        textbook = fmin(textbook, time_textbook(&one_pendulum));
        twins = fmin(twins, time_run(&two_pendulums, 2));
    }
    row_print("Steps a second, one pendulum with its energy check", STEPS / ours / 1e6, "M", "");
    row_print("Steps a second, textbook RK4 on libm", STEPS / textbook / 1e6, "M", "");
    row_print("  ratio", textbook / ours, "x", "1.5 or more");
    row_print("Steps a second of twins together, which share one check", STEPS / twins / 1e6, "M",
              "");
}

// Twins and their check copies, which is the most that the physics thread has to step.
static void measure_chain(void) {
    const double duration = 2; // s, before the horizon retires the check copies
    Scene scene = check_scene("system = chain\nlinks = 10\ntwin = side");
    for (int i = 0; i < SCENE_BODIES; i++) {
        scene.length[i] = 0.2;
    }
    double best = INFINITY;
    for (int i = 0; i < REPEATS; i++) {
        Run run = run_start(&scene, true);
        const double start = os_clock();
        assert_true(run_advance(&run, run_tick_at(&run, duration)));
        best = fmin(best, os_clock() - start);
        assert_true(isinf(run.now.horizon));
    }
    row_print("Twins of ten 0.2 m links with their checks, against real time", duration / best, "x",
              "1 or more");
}

// The whole process. A regular motion keeps its check copy to the end.
static void measure_summary(const char *name, const char *const *arguments) {
    const Sandbox sandbox = sandbox_create();
    double best = INFINITY;
    for (int i = 0; i < REPEATS; i++) {
        const double start = os_clock();
        Outcome outcome = cli_ok(&sandbox, arguments);
        best = fmin(best, os_clock() - start);
        assert_string_not_equal(cli_text(&outcome, "horizon_kind").s, "estimated");
        outcome_destroy(&outcome);
    }
    sandbox_destroy(&sandbox);
    row_print(name, best, "s", "0.3 or less");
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
    textbook_verify();
    measure_steps();
    measure_chain();
    measure_summary("run --duration 60 --summary, with its check copy",
                    ARGS("run", "--duration=60", "--summary"));
    measure_summary("  of a regular swing, whose check never ends",
                    ARGS("run", "--duration=60", "--summary", "--theta1=75", "--theta2=75"));
    measure_summary("  with method = precise",
                    ARGS("run", "--duration=60", "--summary", "--method=precise"));
    const double brief = peak_mb("100");
    row_print("Peak memory of run for 100 s", brief, "MB", "");
    row_print("  for 1000 s, against that", peak_mb("1000") / brief, "x", "no growth");
    return 0;
}
