#include "cli/snapshot.h"

static bool render_main(Request *request, Error *error) {
    const double at = request->numbers[OPTION_AT];
    const Run run = run_start(&request->scene, false);
    if (request->output_count == 0) {
        return error_input(error, "render needs -o FILE (allowed: %s)",
                           format_names(request->command->formats).s);
    }
    if (!run_check_length(&run, at, "--at", error)) {
        return false;
    }
    Delivery delivery;
    const bool ok =
        delivery_open(&delivery, request, error) && snapshot_deliver(&delivery, at, error);
    return delivery_finish(&delivery, ok, error);
}

const Command render_command = {
    .name = "render",
    .summary = "Draw a scene as a picture or a video",
    .examples = "pendula render twins --at 11.2 -o twins.png\n",
    .run = render_main,
    .options = OPTIONS_PICTURE | OPTION(AT) | OPTION(FPS) | OPTION(THREADS),
    .formats = FORMATS_PICTURE | FORMATS_VIDEO,
    .duration = 10,
    .scene = "twins",
};
