// `pendula modes`: the normal modes, or the period of a pendulum that has an exact one.
#include "cli/scene_picture.h"
#include "export/csv.h"
#include "physics/modes.h"
#include "scene/scene_build.h"
#include "scene/scene_check.h"

// `mode1_ratio` is θ2/θ1. Further coordinates add their numbers, as in `mode1_ratio3`.
// A length has no ratio to an angle.
static void print_mode(const Modes *modes, Coordinates coordinates, int index) {
    const Mode *mode = &modes->mode[index];
    const int number = index + 1;
    csv_result(stdout, text_format("mode%d_omega_rad_s", number).s, mode->omega);
    csv_result(stdout, text_format("mode%d_period_s", number).s, mode->period);
    for (int i = 1; i < modes->count && coordinates.list[i].is_angle; i++) {
        const Text name = i == 1 ? text_format("mode%d_ratio", number)
                                 : text_format("mode%d_ratio%d", number, i + 1);
        csv_result(stdout, name.s, mode->shape[i]);
    }
}

static void print_results(const Scene *scene) {
    const Pendulum pendulum = scene_build_model(scene);
    const Modes modes = modes_of(&pendulum);
    if (modes_leave_out_forces(&pendulum)) {
        fputs("pendula: note: these figures leave out friction and gyro\n", stderr);
    }
    if (drive_acts(&pendulum.drive)) {
        fputs("pendula: note: these figures leave out the drive\n", stderr);
    }
    if (pendulum.system->exact_period) {
        const State start = scene_build_start(scene);
        csv_result(stdout, "period_s", pendulum.system->exact_period(&pendulum, &start));
        csv_result(stdout, "small_angle_period_s", modes.mode[0].period);
        return;
    }
    for (int i = 0; i < modes.count; i++) {
        print_mode(&modes, pendulum.coordinates, i);
    }
    csv_result(stdout, "beat_period_s", modes.beat_period);
}

static bool modes_main(Request *request, Error *error) {
    Key blamed = 0;
    if (!scene_check_view(&request->scene, VIEW_MODES, &blamed, error)) {
        return false;
    }
    request->scene.view = VIEW_MODES;
    // Long enough to fill the picture's plots, unless the step is tiny.
    const double shown = fmin(8, 1e6 * run_start(&request->scene, false).tick);
    Outputs outputs;
    const bool ok =
        outputs_open(&outputs, request, error) && scene_picture_write(&outputs, shown, error);
    if (!outputs_finish(&outputs, ok, error)) {
        return false;
    }
    print_results(&request->scene);
    return true;
}

const Command modes_command = {
    .name = "modes",
    .summary = "Find the normal modes, or a simple pendulum's period",
    .examples = "pendula modes golden -o golden.png\n"
                "pendula modes --system simple --theta1 170\n",
    .run = modes_main,
    .options = OPTIONS_PICTURE,
    .formats = FORMATS_PICTURE,
    .view = VIEW_MODES,
};
