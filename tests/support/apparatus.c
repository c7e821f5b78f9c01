#include "support/apparatus.h"

#include "recording/simulated/simulated.h"
#include "support/check.h"
#include "support/subprocess.h"

#include <stdio.h>

static SimulatedPlan apparatus_plan(void) {
    SimulatedPlan plan = simulated_whirling();
    plan.width = 320;
    plan.height = 320;
    plan.fps = 60;
    plan.duration = 5;
    plan.held = 0;
    plan.hidden_for = 0;
    plan.roll = 0;
    return plan;
}

double apparatus_length(void) {
    return apparatus_plan().lengths[0];
}

RecordedFrame apparatus_truth(double t) {
    const SimulatedPlan plan = apparatus_plan();
    SimulatedFilm *film = simulated_create(&plan);
    const RecordedFrame truth = simulated_truth(film, t);
    simulated_destroy(film);
    return truth;
}

static FILE *create(const Path *path) {
    FILE *file = fopen(path->s, "wb");
    assert_non_null(file);
    return file;
}

void apparatus_write_film(const Sandbox *sandbox, const char *name) {
    const SimulatedPlan plan = apparatus_plan();
    SimulatedFilm *film = simulated_create(&plan);
    const Path raw = path_join(sandbox->root.s, "frames.rgba");
    FILE *file = create(&raw);
    for (int i = 0; i < simulated_frame_count(film); i++) {
        fwrite(simulated_draw(film, i), 4, (size_t)plan.width * (size_t)plan.height, file);
    }
    assert_int_equal(fclose(file), 0);
    simulated_destroy(film);

    const Text size = text_format("%dx%d", plan.width, plan.height);
    const Text rate = text_format("%g", plan.fps);
    Outcome outcome = subprocess_run(
        sandbox,
        (Launch){"ffmpeg", ARGS("-v", "error", "-f", "rawvideo", "-pix_fmt", "rgba", "-s", size.s,
                                "-r", rate.s, "-i", raw.s, "-c:v", "mpeg4", "-q:v", "2", name)});
    assert_exit(&outcome, 0);
    outcome_destroy(&outcome);
    remove(raw.s);
}

void apparatus_write_table(const Sandbox *sandbox, const char *name, bool with_times) {
    const SimulatedPlan plan = apparatus_plan();
    SimulatedFilm *film = simulated_create(&plan);
    const Path path = sandbox_path(sandbox, name);
    FILE *file = create(&path);
    fprintf(file, "%stheta1 (rad),theta2 (rad)\n", with_times ? "t (s)," : "");
    for (int i = 0; i < simulated_frame_count(film); i++) {
        const RecordedFrame truth = simulated_truth(film, i / plan.fps);
        if (with_times) {
            fprintf(file, "%.6f,", i / plan.fps);
        }
        fprintf(file, "%.4f,%.4f\n", truth.angles[0], truth.angles[1]);
    }
    assert_int_equal(fclose(file), 0);
    simulated_destroy(film);
}

void apparatus_write_noise(const Sandbox *sandbox, const char *name) {
    const Path path = sandbox_path(sandbox, name);
    FILE *file = create(&path);
    uint64_t seed = 1;
    fprintf(file, "t (s),theta1 (rad),theta2 (rad)\n");
    for (int i = 0; i < 300; i++) {
        const double upper = check_random(&seed, -1, 1);
        fprintf(file, "%.6f,%.4f,%.4f\n", i / 60.0, upper, check_random(&seed, -1, 1));
    }
    assert_int_equal(fclose(file), 0);
}
