#include "filmed.h"

#include "support/check.h"

#include <stdio.h>

static const double patience_s = 120; // only ends a hang

SimulatedPlan filmed_plan(uint64_t seed, SimulatedAppearance look) {
    SimulatedPlan plan = simulated_random(seed);
    plan.look = look;
    plan.width = 320;
    plan.height = 300;
    plan.fps = 30;
    plan.duration = 2;
    plan.held = 0.2;
    plan.hidden_for = 0;
    return plan;
}

static void encode(const Filmed *filmed, const char *filter) {
    const SimulatedPlan *plan = &filmed->plan;
    const size_t pixels = (size_t)plan->width * (size_t)plan->height;
    FILE *raw = fopen(sandbox_path(&filmed->sandbox, "frames.rgba").s, "wb");
    assert_non_null(raw);
    for (int i = 0; i < simulated_frame_count(filmed->simulated); i++) {
        assert_int_equal(fwrite(simulated_draw(filmed->simulated, i), 4, pixels, raw), pixels);
    }
    assert_int_equal(fclose(raw), 0);
    const Text size = text_format("%dx%d", plan->width, plan->height);
    const Text rate = text_format("%g", plan->fps);
    Outcome outcome = subprocess_run(
        &filmed->sandbox,
        (Launch){.program = "ffmpeg",
                 .arguments =
                     ARGS("-loglevel", "error", "-f", "rawvideo", "-pix_fmt", "rgba", "-s", size.s,
                          "-r", rate.s, "-i", "frames.rgba", "-vf", filter, "-vsync", "passthrough",
                          "-c:v", "libx264", "-threads", "1", "-preset", "veryfast", "-crf", "24",
                          "-pix_fmt", "yuv420p", "film.mp4")});
    assert_exit(&outcome, 0);
    outcome_destroy(&outcome);
}

static Planar click(Planar place, uint64_t *seed) {
    place.x += check_random(seed, -2, 2);
    place.y += check_random(seed, -2, 2);
    return place;
}

Filmed filmed_create(const SimulatedPlan *plan, const char *filter) {
    Filmed filmed = {.sandbox = sandbox_create(),
                     .plan = *plan,
                     .simulated = simulated_create(plan),
                     .options = recording_options_none()};
    encode(&filmed, filter);
    uint64_t seed = plan->seed;
    const Marks marks = simulated_marks(filmed.simulated, 0);
    filmed.options.marks.pivot = click(marks.pivot, &seed);
    filmed.options.marks.elbow = click(marks.elbow, &seed);
    filmed.options.marks.tip = click(marks.tip, &seed);
    filmed.film = film_open(sandbox_path(&filmed.sandbox, "film.mp4").s, &filmed.error);
    assert_non_null(filmed.film);
    FilmFacts facts;
    assert_int_equal(film_facts(filmed.film, patience_s, &facts, &filmed.error), FILM_READY);
    return filmed;
}

void filmed_destroy(Filmed *filmed) {
    tracker_destroy(filmed->tracker);
    film_close(filmed->film);
    simulated_destroy(filmed->simulated);
    sandbox_destroy(&filmed->sandbox);
}

bool filmed_finish(Filmed *filmed) {
    TrackerState state = TRACKER_WORKING;
    while (state == TRACKER_WORKING) {
        state = tracker_work(filmed->tracker, patience_s, &filmed->error);
        assert_near(tracker_progress(filmed->tracker), 0.5, 0.5);
    }
    return state == TRACKER_DONE;
}

bool filmed_track(Filmed *filmed) {
    tracker_destroy(filmed->tracker);
    filmed->tracker = tracker_create(filmed->film, &filmed->options, &filmed->error);
    return filmed->tracker && filmed_finish(filmed);
}

const Recording *filmed_recording(Filmed *filmed) {
    if (!filmed_track(filmed)) {
        fail_msg("%s", filmed->error.message);
    }
    return tracker_recording(filmed->tracker);
}

double filmed_miss(const Filmed *filmed, const RecordedFrame *frame, double t) {
    const RecordedFrame truth = simulated_truth(filmed->simulated, t);
    double largest = 0;
    for (int rod = 0; rod < filmed->plan.rods; rod++) {
        const double miss = fabs(degrees(wrapped(frame->angles[rod] - truth.angles[rod])));
        if (isnan(miss)) {
            return NAN;
        }
        largest = fmax(largest, miss);
    }
    return largest;
}

double filmed_share_right(const Filmed *filmed) {
    const Recording *recording = tracker_recording(filmed->tracker);
    int right = 0;
    for (size_t i = 0; i < recording->count; i++) {
        right += filmed_miss(filmed, &recording->frames[i], recording->frames[i].t) <= 2;
    }
    return right / (double)recording->count;
}
