#include "cli/systems/system_run.h"

#include <stdio.h>

bool system_run_start(Run *run, const Request *request, System system, Error *error) {
    if (request->scene.system != system) {
        const char *command = request->command->name;
        const char *wanted = system_words[system].name;
        return error_input(
            error, "%s needs a %s, and this scene has system = %s; try 'pendula %s %s'", command,
            wanted, system_words[request->scene.system].name, command, wanted);
    }
    Scene alone = request->scene;
    alone.twin = TWIN_OFF;
    *run = run_start(&alone, false);
    return true;
}

void system_run_warn_of_drift(const Run *run) {
    if (run->now.energy_error > RUN_ENERGY_WARNING) {
        fprintf(stderr,
                "pendula: warning: the energy error reached %.2g; the step dt = %g s is too large "
                "for this motion\n",
                run->now.energy_error, run->tick);
    }
}
