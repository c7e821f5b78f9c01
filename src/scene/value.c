#include "scene/value.h"

#include "base/number.h"
#include "scene/plain_text.h"
#include "scene/recording_text.h"

#include <stdint.h>
#include <string.h>

// A key of TYPE_REGION holds the ends of two ranges.
enum { REGION_ENDS = 4 };
_Static_assert(sizeof(Region) == sizeof(double[REGION_ENDS]) && sizeof(Zoom) == sizeof(Region),
               "both are read and written as an array");

static int find_word(const Word *words, const char *text) {
    for (int i = 0; words && words[i].name; i++) {
        if (text_same(words[i].name, text)) {
            return i;
        }
    }
    return -1;
}

Text value_word_choices(const Word *words) {
    Text text = text_format("%s", words[0].name);
    for (int i = 1; words[i].name; i++) {
        if (words[i].unlisted) {
            text_append(text.s, sizeof text.s, " or a later link's, such as %s", words[i].name);
            break;
        }
        const bool last = !words[i + 1].name;
        text_append(text.s, sizeof text.s, "%s%s", last ? " or " : ", ", words[i].name);
    }
    return text;
}

Text value_range(Key key) {
    const KeyRow *row = key_row(key);
    if (isinf(row->max)) {
        return isinf(row->min) ? text_format("a number")
                               : text_format("above 0%s", unit_suffix(row->unit));
    }
    return text_format("%s%s to %s%s", row->type == TYPE_WHOLE ? "a whole number, " : "",
                       number_exact(row->min).s, number_exact(row->max).s, unit_suffix(row->unit));
}

static bool is_mark(Key key) {
    return key == KEY_RECORDING_PIVOT || key == KEY_RECORDING_ELBOW || key == KEY_RECORDING_TIP;
}

static Text allowed_text(Key key) {
    if (key == KEY_TITLE) {
        return text_format("up to %d characters", SCENE_TITLE_CHARACTERS);
    }
    if (is_mark(key)) {
        return text_format("X:Y, in pixels from the top left");
    }
    return text_format("up to %d bytes", (int)key_row(key)->max);
}

Text value_allowed(Key key) {
    const KeyRow *row = key_row(key);
    switch (row->type) {
    case TYPE_WORD:
        return value_word_choices(row->words);
    case TYPE_LIST:
        return text_format("%s of %s; or none", row->max == SCENE_PLOTS ? "up to three" : "any",
                           value_word_choices(row->words).s);
    case TYPE_TEXT:
        return allowed_text(key);
    case TYPE_CORRECTIONS:
        return text_format("up to %d of FRAME=X:Y/X:Y for elbow and tip, parted by spaces",
                           CORRECTIONS_MOST);
    case TYPE_REGION:
        return text_format("%s",
                           key == KEY_ZOOM
                               ? "theta1 from:to:omega1 from:to, each rising, in ° and °/s; or auto"
                               : "theta1 from:to:theta2 from:to, each rising, within ±36000°");
    default:
        return row->words
                   ? text_format("%s, or %s", value_range(key).s, value_word_choices(row->words).s)
                   : value_range(key);
    }
}

static bool parse_in_range(const KeyRow *row, Unit unit, const char *text, double *value,
                           Error *error) {
    const bool parsed = row->type == TYPE_WHOLE ? unit_parse_whole(text, value, error)
                                                : unit_parse(text, unit, value, error);
    if (!parsed) {
        return false;
    }
    if (*value < row->min || *value > row->max) {
        return error_input(error, "'%s' is out of range", text);
    }
    if (row->type == TYPE_WHOLE && *value != floor(*value)) {
        return error_input(error, "'%s' is not a whole number", text);
    }
    return true;
}

static bool parse_scalar(Scene *scene, Key key, const char *text, Error *error) {
    const KeyRow *row = key_row(key);
    const int word = find_word(row->words, text);
    double value = 0;
    if (word >= 0) {
        value = row->type == TYPE_WORD ? word : row->words[word].value;
    } else if (row->type == TYPE_WORD) {
        return error_input(error, "'%s' is not one of the choices", text);
    } else if (!parse_in_range(row, key_unit(scene, key), text, &value, error)) {
        return false;
    }
    key_set(scene, key, value);
    return true;
}

static bool parse_list(const KeyRow *row, const char *text, WordList *result, Error *error) {
    static const char *const separators = ", \t";
    WordList list = {0};
    if (text_same(text, "none")) {
        *result = list;
        return true;
    }
    const char *at = text + strspn(text, separators);
    while (*at) {
        const size_t length = strcspn(at, separators);
        const Text name = text_format("%.*s", (int)length, at);
        const int word = find_word(row->words, name.s);
        if (word < 0) {
            return error_input(error, "'%s' is not one of the choices", name.s);
        }
        if (word_list_has(list, word)) {
            return error_input(error, "'%s' is listed twice", name.s);
        }
        if (list.count == (int)row->max) {
            return error_input(error, "'%s' lists too many", text);
        }
        list.items[list.count++] = word;
        at += length + strspn(at + length, separators);
    }
    if (list.count == 0) {
        return error_input(error, "'%s' lists nothing", text);
    }
    *result = list;
    return true;
}

static bool parse_region(Key key, const char *text, void *field, Error *error) {
    const KeyRow *row = key_row(key);
    double ends[REGION_ENDS] = {0};
    if (find_word(row->words, text) >= 0) {
        memcpy(field, ends, sizeof ends);
        return true;
    }
    const char *at = text;
    for (int i = 0; i < COUNT_OF(ends); i++) {
        const size_t length = strcspn(at, ":");
        const bool has_colon = at[length] == ':';
        const bool needs_colon = i + 1 < COUNT_OF(ends);
        if (has_colon != needs_colon) {
            return error_input(error, "'%s' is not four %s parted by colons", text,
                               key == KEY_ZOOM ? "numbers" : "angles");
        }
        const Unit unit = key == KEY_ZOOM && i >= 2 ? UNIT_SPIN : row->unit;
        if (!parse_in_range(row, unit, text_format("%.*s", (int)length, at).s, &ends[i], error)) {
            return false;
        }
        at += length + 1;
    }
    if (ends[0] >= ends[1] || ends[2] >= ends[3]) {
        return error_input(error, "'%s' has a range that does not rise", text);
    }
    memcpy(field, ends, sizeof ends);
    return true;
}

bool value_check_prose(const char *text, size_t limit, Error *error) {
    const size_t length = strlen(text);
    if (text_valid_length(text, length) < length) {
        return error_input(error, "the text is not UTF-8");
    }
    if (text_count(text) > limit) {
        return error_input(error, "the text has %zu characters, which is too long",
                           text_count(text));
    }
    if (text_has_control(text)) {
        return error_input(error, "the text has a line break or another control character");
    }
    return true;
}

static bool check_recording_text(Key key, const char *text, Error *error) {
    if (strlen(text) > (size_t)key_row(key)->max) {
        return error_input(error, "the value is too long");
    }
    Planar point;
    return !is_mark(key) || recording_text_read_point(text, &point, error);
}

static bool parse_typed(Scene *scene, Key key, const char *text, Error *error) {
    const KeyRow *row = key_row(key);
    void *field = (char *)scene + row->offset;
    if (!value_check_prose(text, key == KEY_TITLE ? SCENE_TITLE_CHARACTERS : SIZE_MAX, error)) {
        return false;
    }
    if (row->type == TYPE_TEXT) {
        if (key != KEY_TITLE && !check_recording_text(key, text, error)) {
            return false;
        }
        memcpy(field, text, strlen(text) + 1);
        return true;
    }
    if (row->type == TYPE_CORRECTIONS) {
        return recording_text_read_corrections(text, &scene->recording, error);
    }
    Text plain = plain_text(text);
    if (strlen(text) >= sizeof plain.s) {
        return error_input(error, "the value is too long");
    }
    const char *trimmed = text_trim(plain.s);
    if (!*trimmed) {
        return error_input(error, "the value is missing");
    }
    if (row->type == TYPE_LIST) {
        return parse_list(row, trimmed, field, error);
    }
    if (row->type == TYPE_REGION) {
        return parse_region(key, trimmed, field, error);
    }
    return parse_scalar(scene, key, trimmed, error);
}

bool value_parse(Scene *scene, Key key, const char *text, Error *error) {
    if (parse_typed(scene, key, text, error)) {
        return true;
    }
    text_append(error->message, sizeof error->message, " (allowed: %s)", value_allowed(key).s);
    return false;
}

Scene scene_defaults(void) {
    Scene scene = {0};
    for (Key key = 0; key < KEY_COUNT; key++) {
        Error unused;
        value_parse(&scene, key, key_row(key)->initial, &unused);
    }
    return scene;
}

static Text list_text(const KeyRow *row, const WordList *list) {
    Text text = text_format("%s", list->count ? "" : "none");
    for (int i = 0; i < list->count; i++) {
        text_append(text.s, sizeof text.s, "%s%s", i ? " " : "", row->words[list->items[i]].name);
    }
    return text;
}

static Text region_text(const KeyRow *row, const void *field) {
    double ends[REGION_ENDS];
    memcpy(ends, field, sizeof ends);
    if (row->words && ends[0] == ends[1]) {
        return text_format("%s", row->words[0].name);
    }
    return text_format("%s:%s:%s:%s", number_exact(ends[0]).s, number_exact(ends[1]).s,
                       number_exact(ends[2]).s, number_exact(ends[3]).s);
}

Text value_text(const Scene *scene, Key key) {
    const KeyRow *row = key_row(key);
    const void *field = (const char *)scene + row->offset;
    switch (row->type) {
    case TYPE_TEXT:
        return text_format("%s", (const char *)field);
    case TYPE_WORD:
        return text_format("%s", row->words[(int)key_get(scene, key)].name);
    case TYPE_LIST:
        return list_text(row, field);
    case TYPE_REGION:
        return region_text(row, field);
    case TYPE_CORRECTIONS:
        return text_format("%s", recording_text_of_corrections(&scene->recording).s);
    default:
        return isnan(key_get(scene, key)) ? text_format("%s", row->words[0].name)
                                          : number_exact(key_get(scene, key));
    }
}
