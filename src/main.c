#include "analysis/simd.h"
#include "base/os/os.h"
#include "cli/help.h"
#include "cli/outputs.h"
#include "cli/request.h"

static bool carry_out(Request *request, Error *error) {
    const Command *command = request->command;
    if (request->given[OPTION_HELP]) {
        help_print(command);
        return true;
    }
    if (request->given[OPTION_VERSION]) {
        puts("pendula " PENDULA_VERSION);
        return true;
    }
    Simd simd;
    return simd_choose(&simd, error) &&
           (command->sceneless || command->opens_itself ||
            request_open(request, request->scene_name ? request->scene_name : command->scene,
                         error)) &&
           command->run(request, error);
}

int main(int argc, char **argv) {
    Request request;
    Error error = {ERROR_NONE};
    os_report_size_limits();
    const bool ok = request_parse(&request, argc, argv, &error) && carry_out(&request, &error) &&
                    outputs_check_stdout(&error);
    request_destroy(&request);
    if (!ok) {
        fprintf(stderr, "pendula: %s\n", error.message);
    }
    return ok ? 0 : (int)error.kind;
}
