#include "cli/systems/commands.h"

#include "cli/snapshot.h"
#include "export/csv.h"
#include "physics/modes.h"
#include "physics/simple.h"
#include "scene/setup.h"

static void print_results(const Scene *scene) {
    const Model model = setup_model(scene);
    if (model_has_coupling(&model)) {
        fputs("pendula: note: these figures leave out friction and gyro\n", stderr);
    }
    if (scene->system == SYSTEM_SIMPLE) {
        csv_result(stdout, "period_s", simple_period(&model, setup_start(scene)));
        csv_result(stdout, "small_angle_period_s", simple_small_period(&model));
        return;
    }
    const Modes modes = modes_of(&model);
    for (int i = 0; i < MODE_COUNT; i++) {
        csv_result(stdout, text_format("mode%d_omega_rad_s", i + 1).s, modes.mode[i].omega);
        csv_result(stdout, text_format("mode%d_period_s", i + 1).s, modes.mode[i].period);
        csv_result(stdout, text_format("mode%d_ratio", i + 1).s, modes.mode[i].ratio);
    }
    csv_result(stdout, "beat_period_s", modes.beat_period);
}

static bool modes_main(Request *request, Error *error) {
    Key blamed = 0;
    if (!setup_check_view(&request->scene, VIEW_MODES, &blamed, error)) {
        return false;
    }
    request->scene.view = VIEW_MODES;
    // Long enough to fill the picture's plots, unless the step is tiny.
    const double shown = fmin(8, 1e6 * run_start(&request->scene, false).tick);
    Outputs outputs;
    const bool ok =
        outputs_open(&outputs, request, error) && snapshot_deliver(&outputs, shown, error);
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
};
