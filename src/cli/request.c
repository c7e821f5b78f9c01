#include "cli/request.h"

#include "base/os/os.h"
#include "cli/only_option.h"
#include "cli/option_value.h"
#include "cli/recording_request.h"
#include "scene/key_hint.h"
#include "scene/value.h"
#include "sim/measurement/comparison.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <string.h>

// The long names are numbered by one index: the options, and then the keys.
enum { NAME_COUNT = OPTION_COUNT + KEY_COUNT };

// What getopt returns: for a word that is no option, and for the long name with index 0.
enum { CODE_WORD = 1, CODE_FIRST_NAME = 256 };

typedef struct {
    Text names[NAME_COUNT];
    struct option rows[NAME_COUNT + 1];
} LongOptions;

static bool is_key(int index) {
    return index >= OPTION_COUNT;
}

static bool accepts(const Command *command, int index) {
    return is_key(index) ? !command->sceneless : command_takes(command, (Option)index);
}

// getopt is given only those that the command accepts, since --g is both an option and a key.
static void list_options(const Command *command, LongOptions *options) {
    int count = 0;
    for (int i = 0; i < NAME_COUNT; i++) {
        bool has_value = true;
        if (is_key(i)) {
            options->names[i] = key_option((Key)(i - OPTION_COUNT));
        } else {
            options->names[i] = text_format("%s", option_row((Option)i)->name);
            has_value = option_row((Option)i)->value != NULL;
        }
        if (accepts(command, i)) {
            options->rows[count++] =
                (struct option){.name = options->names[i].s,
                                .has_arg = has_value ? required_argument : no_argument,
                                .val = CODE_FIRST_NAME + i};
        }
    }
    options->rows[count] = (struct option){0};
}

// "; did you mean --theta1?", or nothing if no option of the command is near.
static Text hint_for(const Command *command, const LongOptions *options, const char *typed) {
    Suggestion suggestion = {.typed = typed};
    for (int i = 0; i < NAME_COUNT; i++) {
        const char *name = options->names[i].s;
        if (accepts(command, i) && is_key(i)) {
            key_hint_consider(&suggestion, (Key)(i - OPTION_COUNT), name);
        } else if (accepts(command, i)) {
            suggestion_consider(&suggestion, name);
        }
    }
    return key_hint_text(&suggestion, "--", "");
}

// Puts the name in `word`, which starts with "--", in lower case and with `-` for `_`.
static Text normalize_name(char *word) {
    char *name = word + 2;
    const int length = (int)strcspn(name, "=");
    for (int i = 0; i < length; i++) {
        name[i] = (char)(name[i] == '_' ? '-' : tolower((unsigned char)name[i]));
    }
    return text_format("%.*s", length, name);
}

// getopt would take the start of a name for the whole, and a later option could break that.
static bool check_name(const Command *command, const LongOptions *options, const char *typed,
                       Error *error) {
    const Text title = command_title(command);
    bool is_known = false;
    for (int i = 0; i < NAME_COUNT; i++) {
        if (strcmp(options->names[i].s, typed) == 0) {
            if (accepts(command, i)) {
                return true;
            }
            is_known = true;
        }
    }
    if (is_known) {
        return error_input(error, "--%s is not an option of '%s'; see '%s --help'", typed, title.s,
                           title.s);
    }
    return error_input(error, "unknown option --%s%s ('%s --help' lists them)", typed,
                       hint_for(command, options, typed).s, title.s);
}

static bool check_extension(const char *path, unsigned formats, Error *error) {
    if (!format_in(format_of(path), formats)) {
        return error_input(error, "'%s' has no extension that can be written here (allowed: %s)",
                           path, format_names(formats).s);
    }
    return true;
}

static bool add_output(Request *request, const char *path, Error *error) {
    const unsigned formats = request->command->formats;
    if (request->output_count == REQUEST_OUTPUTS) {
        return error_input(error, "too many outputs (allowed: %d)", REQUEST_OUTPUTS);
    }
    request->outputs[request->output_count++] = path;
    if (strcmp(path, "-") == 0 && (formats & FORMATS_PIPED)) {
        return true;
    }
    return check_extension(path, formats, error);
}

// Where a video is made, --fps is the video's.
static bool is_about_recording(const Command *command, Option option) {
    const bool reads = command_takes(command, OPTION_TIP) && !(command->formats & FORMATS_VIDEO);
    return option == OPTION_FPS ? reads : option_recording_key(option) != KEY_COUNT;
}

// It is checked here, so that a message names the option as it was typed.
static bool take_recording_option(Request *request, Option option, const char *text, Error *error) {
    const Key key = option_recording_key(option);
    Scene scene = scene_defaults();
    request->overrides.texts[key] = text;
    return value_parse(&scene, key, text, error);
}

static bool take_option(Request *request, Option option, const char *text, Error *error) {
    request->given[option] = true;
    if (is_about_recording(request->command, option)) {
        return take_recording_option(request, option, text, error);
    }
    switch (option) {
    case OPTION_OUTPUT:
        return add_output(request, text, error);
    case OPTION_SIZE:
        return option_value_size(text, &request->size, error);
    case OPTION_THEME:
        request->theme = theme_find(text);
        if (request->theme == THEME_COUNT) {
            return error_input(error, "'%s' is not a theme (allowed: dark, light or print)", text);
        }
        return true;
    case OPTION_ONLY:
        return only_option_parse(text, &request->only, error);
    case OPTION_COMPARE:
        request->compare = text;
        return true;
    case OPTION_PAGE:
        return option_value_paper(text, &request->paper, error);
    case OPTION_CSV:
        return option_value_csv_style(text, &request->csv, error);
    case OPTION_FPS:
        return option_value_fps(request, text, error);
    case OPTION_RECORD:
        request->record = text;
        return check_extension(text, FORMATS_TABLE, error);
    default:
        if (!option_row(option)->value) {
            return true;
        }
        return option_value_number(option_row(option), text, &request->numbers[option], error);
    }
}

static bool take_scene_name(Request *request, const char *name, Error *error) {
    if (request->command == &window_command && command_find(name)) {
        return error_input(error, "the command must come first: pendula %s [SCENE] [OPTION]...",
                           name);
    }
    if (request->command == &window_command && text_same(name, "help") && !os_file_stamp(name)) {
        request->given[OPTION_HELP] = true;
        return true;
    }
    if (request->command->recording && request->scene_name) {
        return error_input(error,
                           "'%s' and '%s' cannot both be the recording; give one, and quotes "
                           "around a name with spaces",
                           request->scene_name, name);
    }
    if (request->command->sceneless && !request->command->recording) {
        return error_input(error, "'%s' takes no scene, but got '%s'",
                           command_title(request->command).s, name);
    }
    if (request->scene_name) {
        return error_input(
            error,
            "'%s' and '%s' cannot both be the scene; give a command first, at most one scene, and "
            "quotes around a value with spaces ('pendula --help' lists the commands)",
            request->scene_name, name);
    }
    request->scene_name = name;
    return true;
}

// The index of the name that getopt's `code` stands for; negative if there is none.
static int index_of(int code) {
    switch (code) {
    case 'o':
        return OPTION_OUTPUT;
    case 'h':
        return OPTION_HELP;
    default:
        return code - CODE_FIRST_NAME;
    }
}

static bool take_code(Request *request, int code, const char *word, Error *error) {
    if (code == CODE_WORD) {
        return take_scene_name(request, optarg, error);
    }
    if (code == ':') {
        return error_input(error, "%s needs a value; see '%s --help'", word,
                           command_title(request->command).s);
    }
    const int index = index_of(code);
    if (index < 0 || !accepts(request->command, index)) {
        return error_input(error, "%s %s; see '%s --help'", word,
                           word[1] == '-' ? "takes no value" : "is not an option here",
                           command_title(request->command).s);
    }
    if (is_key(index)) {
        request->overrides.texts[index - OPTION_COUNT] = optarg;
        return true;
    }
    if (take_option(request, (Option)index, optarg, error)) {
        return true;
    }
    if (code == 'o') {
        return error_place(error, "-o");
    }
    return error_place(error, "--%s", option_row((Option)index)->name);
}

// `argv[0]` is the program or the command, and is skipped.
static bool take_arguments(Request *request, int argc, char **argv, Error *error) {
    LongOptions options;
    list_options(request->command, &options);
    optind = 1; // a page may read a second line, after a bad link
    while (optind < argc) {
        char *word = argv[optind];
        if (text_starts(word, "--") && word[2] &&
            !check_name(request->command, &options, normalize_name(word).s, error)) {
            return false;
        }
        const int code = getopt_long(argc, argv, "-:o:h", options.rows, NULL);
        if (code == -1) {
            break;
        }
        if (!take_code(request, code, word, error)) {
            return false;
        }
    }
    // Whatever follows "--" is a scene.
    for (int i = optind; i < argc; i++) {
        if (!take_scene_name(request, argv[i], error)) {
            return false;
        }
    }
    return true;
}

// With no output at all, the command itself says what it needs.
static bool check_page(const Request *request, Error *error) {
    if (!request->given[OPTION_PAGE] || request->given[OPTION_HELP] || request->output_count == 0) {
        return true;
    }
    for (int i = 0; i < request->output_count; i++) {
        if (format_of(request->outputs[i]) == FORMAT_PDF) {
            return true;
        }
    }
    return error_input(error,
                       "--page: only a PDF has a paper size; give -o FILE.pdf, or use --size");
}

bool request_parse(Request *request, int argc, char **argv, Error *error) {
    *request = (Request){.command = &window_command, .size = {1280, 720}, .started = os_clock()};
    for (Option option = 0; option < OPTION_COUNT; option++) {
        request->numbers[option] = option_row(option)->initial;
    }
    const Command *named = argc > 1 ? command_find(argv[1]) : NULL;
    if (!named) {
        return take_arguments(request, argc, argv, error);
    }
    request->command = named;
    return take_arguments(request, argc - 1, argv + 1, error) && check_page(request, error);
}

bool request_open(Request *request, const char *name, Error *error) {
    Lesson *lesson = &request->lesson;
    if (!recording_request_load(request, name, error)) {
        return false;
    }
    request->step = (int)request->numbers[OPTION_STEP] - 1;
    if (request->given[OPTION_STEP] && lesson->step_count == 0) {
        return error_input(error, "--step: this scene is not a lesson, so it has no steps");
    }
    if (request->given[OPTION_STEP] && request->step >= lesson->step_count) {
        return error_input(error, "--step: %s has no step %d (allowed: 1 to %d)", name,
                           request->step + 1, lesson->step_count);
    }
    if (request->step >= lesson->step_count) {
        request->step = 0; // --resume remembers a step that the file no longer has
    }
    if (lesson->warning.s[0]) {
        fprintf(stderr, "pendula: warning: %s\n", lesson->warning.s);
    }
    request->scene = *lesson_scene(lesson, request->step);
    request->duration =
        isnan(request->scene.duration) ? request->command->duration : request->scene.duration;
    return only_option_apply(request, error) && recording_request_fit(request, error);
}

void request_destroy(Request *request) {
    comparison_destroy(request->comparison);
    lesson_destroy(&request->lesson);
}
