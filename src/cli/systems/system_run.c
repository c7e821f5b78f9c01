#include "cli/systems/system_run.h"

#include "base/number.h"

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
    *run = run_start(&alone, true);
    return true;
}

void system_run_warn(Text warning) {
    if (*warning.s) {
        fprintf(stderr, "pendula: warning: %s\n", warning.s);
    }
}

Text system_run_doubt(const Run *run) {
    if (run->now.energy_error > RUN_ENERGY_WARNING) {
        return text_format(
            "the energy error reached %.2g; the step dt = %g s is too large for this motion",
            run->now.energy_error, run->tick);
    }
    if (isfinite(run->now.horizon)) {
        return text_format("from %s s on, a run at half the step differs by over 1°, so what "
                           "follows is only typical of this start",
                           number_short(run->now.horizon, 3).s);
    }
    return (Text){""};
}
