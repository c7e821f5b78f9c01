// Prints the man page, from the tables of commands, options, keys and actions.
#include "cli/command.h"
#include "scene/value.h"
#include "views/common/actions.h"

#include <stdio.h>
#include <string.h>

// One line of text that roff takes literally.
static void print_line(const char *text, size_t length) {
    fputs("\\&", stdout);
    for (const char *c = text; c < text + length; c++) {
        if (*c == '-') {
            fputs("\\-", stdout);
        } else if (*c == '\\') {
            fputs("\\e", stdout);
        } else if (*c == '\'') {
            fputs("\\(aq", stdout);
        } else {
            putchar(*c);
        }
    }
    putchar('\n');
}

static void print_text(const char *text) {
    print_line(text, strlen(text));
}

static void print_item(const char *name, const char *text) {
    fputs(".TP\n.B\n", stdout);
    print_text(name);
    print_text(text);
}

static void print_command(const Command *command) {
    print_item(command_title(command).s, text_format("%s.", command->summary).s);
    if (command->duration > 0) {
        print_text(text_format("The duration is %g s unless given.", command->duration).s);
    }
    if (command->formats) {
        print_text(text_format("Writes %s files.", format_names(command->formats).s).s);
    }
    puts(command->options ? ".br\nOptions:" : ".br");
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if ((command->options >> option) & 1U) {
            print_text(text_format("--%s", option_row(option)->name).s);
        }
    }
    puts(".IP\n.EX");
    for (const char *line = command->examples; *line; line += strcspn(line, "\n") + 1) {
        print_line(line, strcspn(line, "\n"));
    }
    puts(".EE");
}

static void print_options(void) {
    puts(".SH OPTIONS\nNames must be given in full.");
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const OptionRow *row = option_row(option);
        print_item(text_format("--%s %s", row->name, row->value ? row->value : "").s, row->help);
    }
}

static void print_keys(void) {
    puts(".SH SCENE KEYS\n"
         "Each is a line in a scene file, with _ for \\-, and an option that overrides the scene.\n"
         "A value may carry a unit, as in 50cm or 1.5rad.");
    for (Key key = 0; key < KEY_COUNT; key++) {
        const KeyRow *row = key_row(key);
        if (!key_is_listed(key)) {
            continue;
        }
        print_item(text_format("--%s", key_option(key).s).s, key_listed_help(key).s);
        print_text(text_format("(%s)", *row->initial ? row->initial : "none").s);
        puts(".br");
        print_text(value_allowed(key).s);
    }
}

static void print_shortcuts(void) {
    puts(".SH KEYS IN THE WINDOW");
    for (ActionKind kind = 0; kind < ACTION_COUNT; kind++) {
        if (action_row(kind)->shortcut) {
            print_item(action_row(kind)->shortcut, action_row(kind)->help);
        }
    }
}

int main(void) {
    puts(".\\\" -*- coding: utf-8 -*-\n"
         ".TH PENDULA 1 \"\" \"Pendula " PENDULA_VERSION "\"\n"
         ".nh\n.ad l\n"
         ".SH NAME\npendula \\- a double-pendulum laboratory\n"
         ".SH SYNOPSIS\n"
         "\\fBpendula\\fR [\\fISCENE\\fR] [\\fIOPTION\\fR]...\n.br\n"
         "\\fBpendula\\fR \\fICOMMAND\\fR [\\fISCENE\\fR] [\\fIOPTION\\fR]...\n"
         ".br\n\\fBpendula\\fR [\\fBtrack\\fR|\\fBfit\\fR] \\fIRECORDING\\fR [\\fIOPTION\\fR]...\n"
         ".SH DESCRIPTION\n"
         "Pendula simulates a double pendulum in real time, measures its chaos, and runs lessons.\n"
         "Without a command it opens a window; the commands need no display.\n.PP\n"
         "\\fISCENE\\fR is a name from \\fBpendula list\\fR, a scene or lesson file (.ini),\n"
         "or a PNG picture that Pendula made.\n"
         "\\fIRECORDING\\fR is a film of a real pendulum, a table of its angles or positions,\n"
         "or a project of Tracker (.trk). It is never changed.\n"
         ".SH COMMANDS");
    for (int i = 0; command_at(i); i++) {
        print_command(command_at(i));
    }
    print_options();
    print_keys();
    print_shortcuts();
    puts(".SH EXIT STATUS");
    print_item("0", "Done.");
    print_item("1", "Failed while working: no display, a write error, a motion that blew up.");
    print_item("2", "A bad option, value or file.");
    puts(".SH ENVIRONMENT");
    print_item("PENDULA_SIMD", "Caps the instruction set at scalar, sse2, avx2 or avx512.");
    puts(".SH FILES");
    print_item("~/Pendula/", "The scenes and exports that are saved from the window.");
    puts(".SH SEE ALSO\n.BR ffmpeg (1),\nwhich videos and films need.");
    return fflush(stdout) != 0;
}
