#include "cli/help.h"

#include "scene/value.h"

#include <stdio.h>
#include <string.h>

static void print_options(const Command *command) {
    puts("\nOptions:");
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const OptionRow *row = option_row(option);
        if (command_takes(command, option)) {
            const Text usage = text_format("--%s %s", row->name, row->value ? row->value : "");
            const int padding = 22 - (int)text_count(usage.s);
            if (padding < 0) {
                printf("  %s\n  %-22s %s\n", usage.s, "", row->help);
            } else {
                printf("  %s%*s %s\n", usage.s, padding, "", row->help);
            }
        }
        if (option == OPTION_OUTPUT && command->formats) {
            const bool pipes = (command->formats & FORMATS_PIPED) != 0;
            printf("  %-22s %s%s\n", "", format_names(command->formats).s,
                   pipes ? ", or - for standard output" : "");
        }
    }
    if (command->duration > 0) {
        printf("  %-22s how long to follow the motion (%g)\n", "--duration SECONDS",
               command->duration);
    }
}

static void print_keys(void) {
    puts("\nScene keys, as options that override the scene. A value may carry a unit, as in 50cm:");
    for (Key key = 0; key < KEY_COUNT; key++) {
        const KeyRow *row = key_row(key);
        if (key_is_listed(key)) {
            printf("  --%-20s %s (%s)\n  %-22s   %s\n", key_option(key).s, key_listed_help(key).s,
                   *row->initial ? row->initial : "none", "", value_allowed(key).s);
        }
    }
}

void help_print(const Command *command) {
    if (command->recording) {
        printf("Usage: %s %s [OPTION]...\n", command_title(command).s, command->recording);
    } else {
        printf("Usage: %s%s\n", command_title(command).s,
               command->sceneless ? "" : " [SCENE] [OPTION]...");
    }
    if (command == &window_command) {
        printf("       pendula RECORDING [OPTION]...\n");
        printf("       pendula COMMAND [SCENE] [OPTION]...\n");
    }
    printf("\n%s.\n", command->summary);
    if (!command->sceneless) {
        printf("SCENE is a built-in name (see 'pendula list'), or an .ini or .png file. Without "
               "one: %s.\n",
               command->scene ? command->scene : "the defaults");
    }
    if (command == &window_command || command_takes(command, OPTION_COLUMNS)) {
        puts(
            "RECORDING is a film, a table of angles or positions, or a project of Tracker (.trk).");
    }
    if (command == &window_command) {
        puts("\nCommands, which need no display (each has its own --help):");
        for (int i = 1; command_at(i); i++) {
            printf("  %-13s %s\n", command_at(i)->name, command_at(i)->summary);
        }
    }
    puts("\nExamples:");
    for (const char *line = command->examples; *line; line += strcspn(line, "\n") + 1) {
        printf("  %.*s\n", (int)strcspn(line, "\n"), line);
    }
    print_options(command);
    if (!command->sceneless) {
        print_keys();
    }
}
