#include "cli/systems/course.h"

#include <stdio.h>

bool course_check_system(const Request *request, System system, Error *error) {
    const Word *names = key_row(KEY_SYSTEM)->words;
    const char *wanted = names[system].name;
    return request->scene.system == system ||
           error_input(error, "%s needs a %s, and this scene has system = %s; try 'pendula %s %s'",
                       request->command->name, wanted, names[request->scene.system].name,
                       request->command->name, wanted);
}

Run course_run(const Request *request) {
    Scene alone = request->scene;
    alone.twin = TWIN_OFF;
    return run_start(&alone, false);
}

void course_warn_of_drift(const Run *run) {
    if (run->now.energy_error > RUN_ENERGY_WARNING) {
        fprintf(stderr,
                "pendula: warning: the energy error reached %.2g; the step dt = %g s is too large "
                "for this motion\n",
                run->now.energy_error, run->tick);
    }
}
