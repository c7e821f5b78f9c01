#include "cli/command.h"

static const Command *const commands[] = {
    &window_command,      &run_command,         &render_command,     &handout_command,
    &list_command,        &save_command,        &divergence_command, &lyapunov_command,
    &poincare_command,    &bifurcation_command, &flipmap_command,    &modes_command,
    &frequencies_command, &resonance_command,   &ring_command,       &throw_command,
    &track_command,       &fit_command,
};

const Command *command_at(int index) {
    return index < COUNT_OF(commands) ? commands[index] : NULL;
}

const Command *command_find(const char *name) {
    for (int i = 1; i < COUNT_OF(commands); i++) {
        if (text_same(commands[i]->name, name)) {
            return commands[i];
        }
    }
    return NULL;
}

bool command_takes(const Command *command, Option option) {
    return ((command->options | OPTIONS_ALWAYS) & ((OptionSet)1 << option)) != 0;
}

Text command_title(const Command *command) {
    return text_format("pendula%s%s", *command->name ? " " : "", command->name);
}
