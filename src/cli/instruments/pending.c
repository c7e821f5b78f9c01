#include "cli/instruments/commands.h"
static bool pending(Request *request, Error *error) {
    return error_failed(error, "%s is not built yet", request->command->name);
}
const Command divergence_command = {"divergence", "", "", pending};
const Command lyapunov_command = {"lyapunov", "", "", pending};
const Command poincare_command = {"poincare", "", "", pending};
const Command bifurcation_command = {"bifurcation", "", "", pending};
const Command flipmap_command = {"flipmap", "", "", pending};
