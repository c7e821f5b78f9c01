#include "cli/mechanics/commands.h"
static bool pending(Request *request, Error *error) {
    return error_failed(error, "%s is not built yet", request->command->name);
}
const Command modes_command = {"modes", "", "", pending};
const Command ring_command = {"ring", "", "", pending};
const Command throw_command = {"throw", "", "", pending};
