#include "views/made_race.h"

#include "base/memory.h"
#include "sim/measurement/fitted_scene.h"
#include "sim/run.h"
#include "support/check.h"

#include <stdlib.h>

SimulatedPlan made_race_plan(void) {
    SimulatedPlan plan = simulated_whirling();
    plan.width = 240;
    plan.height = 240;
    return plan;
}

static void measure(MadeRace *made, bool is_film) {
    made->measured = (Recording){.rods = made->plan.rods,
                                 .has_joints = is_film,
                                 .angle_unit = ANGLES_RADIANS,
                                 .down = is_film ? DOWN_PLUS_Y : DOWN_UNKNOWN};
    uint64_t seed = 1;
    for (int i = 0; i < simulated_frame_count(made->film); i++) {
        RecordedFrame *frame = recording_add(&made->measured, i / made->plan.fps, 0);
        const RecordedFrame truth = simulated_truth(made->film, frame->t);
        if (i == MADE_RACE_LOST || i == MADE_RACE_LOST + 1) {
            continue;
        }
        for (int rod = 0; rod < made->plan.rods; rod++) {
            frame->angles[rod] = truth.angles[rod] + check_random(&seed, -1e-3, 1e-3);
        }
        for (int joint = 0; joint <= made->plan.rods && is_film; joint++) {
            frame->joints[joint].x = truth.joints[joint].x + check_random(&seed, -0.05, 0.05);
            frame->joints[joint].y = truth.joints[joint].y + check_random(&seed, -0.05, 0.05);
        }
    }
}

void made_race_fit(MadeRace *made) {
    MeasurementState *measurement = &made->race.measurement;
    fit_destroy(made->fit);
    made->fit = fit_create(&made->measured, &measurement->options);
    FitState state = FIT_WORKING;
    while (state == FIT_WORKING) {
        state = fit_work(made->fit, &measurement->question, &measurement->problem);
    }
    if (state != FIT_DONE) {
        fail_msg("%s", measurement->problem.message);
    }
    measurement->fit = made->fit;
}

MadeRace *made_race_create(SimulatedPlan plan, bool is_film) {
    MadeRace *made = memory_zeroed(1, sizeof *made);
    made->plan = plan;
    made->film = simulated_create(&plan);
    measure(made, is_film);
    made->model = memory_zeroed(made->measured.count, sizeof *made->model);
    MeasurementState *measurement = &made->race.measurement;
    *measurement = (MeasurementState){.step = MEASUREMENT_FITTED,
                                      .name = text_format("%s", is_film ? "desk.mp4" : "desk.csv"),
                                      .is_film = is_film,
                                      .options = recording_options_none(),
                                      .measured = &made->measured};
    if (is_film) {
        measurement->facts =
            (FilmFacts){plan.width, plan.height, plan.duration, plan.fps, NAN, true};
        measurement->options.marks = simulated_marks(made->film, 0);
    }
    made_race_fit(made);
    made->race.duration = made->measured.frames[made->measured.count - 1].t;
    return made;
}

void made_race_destroy(MadeRace *made) {
    if (made) {
        fit_destroy(made->fit);
        recording_destroy(&made->measured);
        simulated_destroy(made->film);
        free(made->model);
        free(made);
    }
}

static void run_model(MadeRace *made, const Scene *scene) {
    Race *race = &made->race;
    Run run = run_start(scene, false);
    race->model = made->model;
    race->model_first = (size_t)ceil(race->released_at * made->plan.fps - 1e-6);
    race->model_end = made->measured.count;
    for (size_t i = race->model_first; i < race->model_end; i++) {
        run_advance(&run,
                    run_tick_at(&run, fmax(0, made->measured.frames[i].t - race->released_at)));
        for (int rod = 0; rod < MAX_RODS; rod++) {
            made->model[i].angles[rod] = run.now.motions[ROLE_A].state.q[rod];
        }
    }
    race->models++;
}

const Race *made_race_run(MadeRace *made, Scene *scene, double t) {
    Race *race = &made->race;
    if (scene->recording.model == MODEL_FITTED) {
        *scene = fitted_scene(scene, made->fit);
    }
    race->has_model = true;
    race->is_released = true;
    race->can_release = true;
    race->is_as_fitted = fitted_scene_is_kept(scene, made->fit);
    race->released_at = scene->recording.release;
    race->t = fmin(race->released_at + t, race->duration);
    race->frame = recording_frame_at(&made->measured, race->t);
    run_model(made, scene);
    if (race->measurement.is_film) {
        race->picture = (FilmFrame){race->t, made->plan.width, made->plan.height, 1,
                                    simulated_draw(made->film, (int)race->frame)};
        race->pictures++;
    }
    return race;
}

const Race *made_race_for(MadeRace **made, Scene *scene, double t) {
    if (!scene->recording.file[0]) {
        return NULL;
    }
    if (!*made) {
        *made = made_race_create(made_race_plan(), true);
    }
    return made_race_run(*made, scene, t);
}

Race made_race_at_step(const MadeRace *made, MeasurementStep step) {
    Race race = {.measurement = made->race.measurement};
    race.measurement.step = step;
    race.measurement.stopped_in = MEASUREMENT_FITTING;
    race.measurement.progress = 0.4;
    race.measurement.fit = NULL;
    if (step == MEASUREMENT_OPENING) {
        race.measurement.facts = (FilmFacts){0};
    } else if (race.measurement.is_film) {
        race.duration = made->plan.duration;
        race.picture =
            (FilmFrame){0, made->plan.width, made->plan.height, 1, simulated_draw(made->film, 0)};
        race.pictures = made->race.pictures + 1;
    }
    if (step <= MEASUREMENT_MARKING) {
        race.measurement.options = recording_options_none();
    }
    if (step <= MEASUREMENT_TRACKING) {
        race.measurement.measured = NULL;
    }
    return race;
}
