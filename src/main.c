#include "analysis/simd.h"
#include "app/message_box.h"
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

// A script that measures, records or times the window must not wait on a box.
static bool is_window_for_a_person(const Request *request) {
    const bool *given = request->given;
    const bool scripted = given[OPTION_STATS] || given[OPTION_RECORD] || given[OPTION_QUIT_AFTER] ||
                          given[OPTION_HELP] || given[OPTION_VERSION];
    return request->command == &window_command && !scripted;
}

int main(int argc, char **argv) {
    Request request;
    Error error = {ERROR_NONE};
    os_prepare_program();
    const bool parsed = request_parse(&request, argc, argv, &error);
    const bool for_a_person = parsed && is_window_for_a_person(&request);
    const bool stderr_is_lost = for_a_person && os_close_own_terminal();
    const bool from_a_menu = for_a_person && !os_stderr_is_terminal();
    const bool ok = parsed && carry_out(&request, &error) && outputs_check_stdout(&error);
    request_destroy(&request);
    if (!ok) {
        fprintf(stderr, "pendula: %s\n", error.message);
        // A bad file ends at once, as a script that checks the exit code expects, unless nobody
        // could learn why.
        if (stderr_is_lost || (from_a_menu && error.kind == ERROR_FAILED)) {
            message_box_show(&error);
        }
    }
    return ok ? 0 : (int)error.kind;
}
