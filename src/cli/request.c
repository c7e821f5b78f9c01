#include "cli/request.h"

#include "base/os/os.h"
#include "scene/scene_load.h"

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

// getopt's codes for long options: the options, and then the keys.
enum { FIRST_CODE = 256, NAME_COUNT = OPTION_COUNT + KEY_COUNT };

typedef struct {
    Text names[NAME_COUNT];
    struct option rows[NAME_COUNT + 1];
} LongOptions;

static void list_options(LongOptions *options) {
    for (int i = 0; i < NAME_COUNT; i++) {
        const bool key = i >= OPTION_COUNT;
        options->names[i] = key ? key_option((Key)(i - OPTION_COUNT))
                                : text_format("%s", option_row((Option)i)->name);
        options->rows[i] =
            (struct option){options->names[i].s,
                            key || option_row((Option)i)->value ? required_argument : no_argument,
                            NULL, FIRST_CODE + i};
    }
    options->rows[NAME_COUNT] = (struct option){0};
}

static bool accepts(const Command *command, int index) {
    return index >= OPTION_COUNT ? !command->sceneless : command_takes(command, (Option)index);
}

// getopt would take the start of a name for the whole, and a later option could break that.
static bool check_name(const Command *command, const LongOptions *options, char *word,
                       Error *error) {
    char *name = word + 2;
    const int length = (int)strcspn(name, "=");
    for (int i = 0; i < length; i++) {
        name[i] = (char)(name[i] == '_' ? '-' : tolower((unsigned char)name[i]));
    }
    const Text typed = text_format("%.*s", length, name);
    const char *nearest = "help";
    for (int i = 0; i < NAME_COUNT; i++) {
        const char *other = options->names[i].s;
        if (strcmp(other, typed.s) == 0) {
            return accepts(command, i) ||
                   error_input(error, "--%s is not an option of '%s'; see '%s --help'", other,
                               command_title(command).s, command_title(command).s);
        }
        const bool completes =
            length > 1 && text_starts(other, typed.s) && !text_starts(nearest, typed.s);
        const bool nearer = !text_starts(nearest, typed.s) &&
                            text_distance(other, typed.s) < text_distance(nearest, typed.s);
        nearest = accepts(command, i) && (completes || nearer) ? other : nearest;
    }
    return error_input(error, "unknown option --%s; did you mean --%s? ('%s --help' lists them)",
                       typed.s, nearest, command_title(command).s);
}

static bool parse_number(const OptionRow *row, const char *text, double *number, Error *error) {
    if (unit_parse(text, row->unit, number, error) &&
        ((*number >= row->min && *number <= row->max &&
          (!row->whole || *number == floor(*number))) ||
         error_input(error, "'%s' is out of range", text))) {
        return true;
    }
    text_append(error->message, sizeof error->message, " (allowed: %s%g to %g%s)",
                row->whole ? "a whole number, " : "", row->min, row->max, unit_suffix(row->unit));
    return false;
}

static bool parse_size(const char *text, Size *size, Error *error) {
    char *end = NULL;
    const long width = strtol(text, &end, 10);
    end += strspn(end, " ");
    const size_t cross = text_starts(end, "x") ? 1 : text_starts(end, "×") ? 2 : 0;
    const long height = cross ? strtol(end + cross, &end, 10) : 0;
    if (*end || width < SMALLEST_SIDE || height < SMALLEST_SIDE || width > LARGEST_SIDE ||
        height > LARGEST_SIDE) {
        return error_input(
            error, "'%s' is not a usable size (allowed: WxH, as in 1280x720, each from %d to %d)",
            text, SMALLEST_SIDE, LARGEST_SIDE);
    }
    *size = (Size){(int)width, (int)height};
    return true;
}

static bool check_extension(const char *path, unsigned formats, Error *error) {
    return format_in(format_of(path), formats) ||
           error_input(error, "'%s' has no extension that can be written here (allowed: %s)", path,
                       format_names(formats).s);
}

static bool add_output(Request *request, const char *path, Error *error) {
    const unsigned formats = request->command->formats;
    if (request->output_count == REQUEST_OUTPUTS) {
        return error_input(error, "too many outputs (allowed: %d)", REQUEST_OUTPUTS);
    }
    request->outputs[request->output_count++] = path;
    return (strcmp(path, "-") == 0 && (formats & (FORMATS_TABLE | FORMATS_SCENE))) ||
           check_extension(path, formats, error);
}

static bool take_option(Request *request, Option option, const char *text, Error *error) {
    request->given[option] = true;
    switch (option) {
    case OPTION_OUTPUT:
        return add_output(request, text, error);
    case OPTION_SIZE:
        return parse_size(text, &request->size, error);
    case OPTION_THEME:
        request->theme = theme_find(text);
        return request->theme < THEME_COUNT ||
               error_input(error, "'%s' is not a theme (allowed: dark or light)", text);
    case OPTION_RECORD:
        request->record = text;
        return check_extension(text, FORMATS_TABLE, error);
    default:
        return !option_row(option)->value ||
               parse_number(option_row(option), text, &request->numbers[option], error);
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
    if (request->command->sceneless) {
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

static bool take_code(Request *request, int code, const char *word, Error *error) {
    const int index = code == 'o' ? OPTION_OUTPUT : code == 'h' ? OPTION_HELP : code - FIRST_CODE;
    if (code == 1) {
        return take_scene_name(request, optarg, error);
    }
    if (code == ':') {
        return error_input(error, "%s needs a value; see '%s --help'", word,
                           command_title(request->command).s);
    }
    if (index < 0 || !accepts(request->command, index)) {
        return error_input(error, "%s %s; see '%s --help'", word,
                           word[1] == '-' ? "takes no value" : "is not an option here",
                           command_title(request->command).s);
    }
    if (index >= OPTION_COUNT) {
        request->overrides.texts[index - OPTION_COUNT] = optarg;
        return true;
    }
    return take_option(request, (Option)index, optarg, error) ||
           error_place(error, "%s%s", code == 'o' ? "-" : "--",
                       code == 'o' ? "o" : option_row((Option)index)->name);
}

bool request_parse(Request *request, int argc, char **argv, Error *error) {
    const Command *named = argc > 1 ? command_find(argv[1]) : NULL;
    *request =
        (Request){named ? named : &window_command, .size = {1280, 720}, .started = os_clock()};
    for (Option option = 0; option < OPTION_COUNT; option++) {
        request->numbers[option] = option_row(option)->initial;
    }
    LongOptions options;
    list_options(&options);
    argc -= named != NULL;
    argv += named != NULL;

    bool ok = true;
    while (ok && optind < argc) {
        char *word = argv[optind];
        if (text_starts(word, "--") && word[2] &&
            !check_name(request->command, &options, word, error)) {
            return false;
        }
        const int code = getopt_long(argc, argv, "-:o:h", options.rows, NULL);
        if (code == -1) {
            break;
        }
        ok = take_code(request, code, word, error);
    }
    for (int i = optind; ok && i < argc; i++) {
        ok = take_scene_name(request, argv[i], error);
    }
    return ok;
}

bool request_open(Request *request, const char *name, Error *error) {
    Lesson *lesson = &request->lesson;
    if (!scene_load(lesson, name, &request->overrides, error)) {
        return false;
    }
    request->step = (int)request->numbers[OPTION_STEP] - 1;
    if (request->given[OPTION_STEP] && request->step >= lesson->step_count) {
        return lesson->step_count
                   ? error_input(error, "--step: %s has no step %d (allowed: 1 to %d)", name,
                                 request->step + 1, lesson->step_count)
                   : error_input(error, "--step: this scene is not a lesson, so it has no steps");
    }
    request->step =
        request->step < lesson->step_count ? request->step : 0; // a stale one, from --resume
    request->scene = *lesson_scene(lesson, request->step);
    request->duration =
        isnan(request->scene.duration) ? request->command->duration : request->scene.duration;
    return true;
}

void request_destroy(Request *request) {
    lesson_destroy(&request->lesson);
}
