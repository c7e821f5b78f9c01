#include "cli/only_option.h"

#include "base/suggestion.h"
#include "scene/scene_check.h"

bool only_option_parse(const char *text, Part *part, Error *error) {
    Text typed = text_format("%s", text);
    Suggestion suggestion = {.typed = text_trim(typed.s)};
    Text allowed = {""};
    for (int i = 0; i < PART_CHOICES; i++) {
        *part = part_choice(i);
        const char *name = part_name(*part);
        if (text_same(name, suggestion.typed)) {
            return true;
        }
        suggestion_consider(&suggestion, name);
        text_append(allowed.s, sizeof allowed.s, "%s%s", i > 0 ? ", " : "", name);
    }
    const Text hint =
        suggestion.name ? text_format("; did you mean '%s'?", suggestion.name) : (Text){""};
    return error_input(error, "'%s' is not one part of a picture%s (allowed: %s)", text, hint.s,
                       allowed.s);
}

static bool apply_chart(Request *request, Error *error) {
    const Command *command = request->command;
    const Part part = request->only;
    if (command->view != VIEW_SWING) {
        if (part.view == VIEW_SWING || part.view == command->view) {
            return true;
        }
        return error_input(error, "'%s' does not draw %s; use 'pendula render --only %s'",
                           command_title(command).s, part_name(part), part_name(part));
    }
    const ViewKind view = part.view == VIEW_SWING ? request->scene.view : part.view;
    if (view == VIEW_SWING) {
        return error_input(error, "the swing view has no chart; name a plot or a view, as in "
                                  "--only phase or --only flipmap");
    }
    Key blamed = 0;
    request->scene.view = view;
    return scene_check_view(&request->scene, view, &blamed, error);
}

bool only_option_apply(Request *request, Error *error) {
    if (part_is_chart(request->only)) {
        return apply_chart(request, error) || error_place(error, "--only");
    }
    // An instrument that is not drawn need not be measured. The modes view sets a plot's span,
    // and a recording's stage is its film.
    const ViewKind view = request->scene.view;
    const bool is_film = view == VIEW_RECORDING && request->only.kind == PART_STAGE;
    if (request->only.kind != PART_ALL && view != VIEW_MODES && !is_film) {
        request->scene.view = VIEW_SWING;
    }
    return true;
}
