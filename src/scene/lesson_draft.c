#include "scene/lesson_draft.h"

#include "base/memory.h"
#include "scene/key_hint.h"
#include "scene/lines.h"
#include "scene/plain_text.h"
#include "scene/unit.h"

#include <stdlib.h>
#include <string.h>

typedef enum { PLACE_ANY, PLACE_TOP, PLACE_STEP } Place;

typedef struct {
    const char *name;
    Place place;
    bool repeats;
} NameRow;

// In the order of their numbers.
static const NameRow other_names[NAME_COUNT - KEY_COUNT] = {
    {"format", PLACE_ANY, false},    {"level", PLACE_TOP, false},    {"summary", PLACE_TOP, true},
    {"caption", PLACE_STEP, true},   {"question", PLACE_STEP, true}, {"choice", PLACE_STEP, true},
    {"answer", PLACE_STEP, true},    {"formula", PLACE_STEP, true},  {"notes", PLACE_STEP, true},
    {"compare", PLACE_STEP, false},  {"figure", PLACE_STEP, false},  {"paused", PLACE_STEP, false},
    {"pause_at", PLACE_STEP, false},
};

static NameRow row_of(int index) {
    return index < KEY_COUNT ? (NameRow){.name = key_row((Key)index)->name}
                             : other_names[index - KEY_COUNT];
}

static Text step_names(void) {
    Text list = {""};
    for (int i = 0; i < COUNT_OF(other_names); i++) {
        if (other_names[i].place == PLACE_STEP) {
            text_append(list.s, sizeof list.s, "%s%s", list.s[0] ? ", " : "", other_names[i].name);
        }
    }
    return list;
}

static bool refuse_name(const char *name, bool in_step, Error *error) {
    if (!*name) {
        return error_input(error, "the key is missing; write 'key = value'");
    }
    Suggestion suggestion = {.typed = name};
    for (Key key = 0; key < KEY_COUNT; key++) {
        key_hint_consider(&suggestion, key, key_row(key)->name);
    }
    for (int i = 0; i < COUNT_OF(other_names); i++) {
        suggestion_consider(&suggestion, other_names[i].name);
    }
    const Text hint = key_hint_text(&suggestion, "'", "'");
    if (in_step) {
        return error_input(
            error, "unknown key '%s'%s (a step takes %s and the keys that 'pendula --help' lists)",
            name, hint.s, step_names().s);
    }
    return error_input(error, "unknown key '%s'%s ('pendula --help' lists the keys)", name, hint.s);
}

static bool find_name(const char *name, bool in_step, int *index, Error *error) {
    *index = (int)key_find(name);
    if (*index < KEY_COUNT) {
        return true;
    }
    // Like a key, it may be written with a dash.
    const char *plain = text_same(name, "pause-at") ? "pause_at" : name;
    for (*index = KEY_COUNT; *index < NAME_COUNT; (*index)++) {
        if (text_same(plain, row_of(*index).name)) {
            return true;
        }
    }
    return refuse_name(name, in_step, error);
}

static void add_part(LessonDraft *draft, int line) {
    draft->parts =
        memory_reserve(draft->parts, &draft->capacity, draft->count + 1, sizeof(DraftPart));
    draft->parts[draft->count++] = (DraftPart){.heading_line = line, .step.pause_at = INFINITY};
}

void lesson_draft_destroy(LessonDraft *draft) {
    for (size_t i = 0; i < draft->count; i++) {
        for (Key key = 0; key < KEY_COUNT; key++) {
            free(draft->parts[i].texts[key]);
        }
    }
    free(draft->parts);
}

static bool take_heading(LessonDraft *draft, int line, const char *name, Error *error) {
    if (!strpbrk(name, "0123456789")) {
        if (text_same(name, "step") || text_starts(name, "step ")) {
            return error_input(error, "a step needs its number: [step %zu]", draft->count);
        }
        return true; // other headings only group the keys
    }
    const char *number = "";
    if (text_starts(name, "step")) {
        number = name + strlen("step");
        number += strspn(number, " \t");
    }
    if (strcmp(number, text_format("%zu", draft->count).s) != 0) {
        return error_input(error,
                           "a heading with a digit must be the next step: [step %zu], not [%s]",
                           draft->count, name);
    }
    if (draft->count > LESSON_MAX_STEPS) {
        return error_input(error, "too many steps (allowed: %d)", LESSON_MAX_STEPS);
    }
    add_part(draft, line);
    return true;
}

static bool take_format(const char *value, Error *error) {
    double format = 0;
    if (!unit_parse_whole(value, &format, error)) {
        return false;
    }
    if (format != LESSON_FORMAT) {
        return error_input(error, "'%s' %s (allowed: %d)", value,
                           format > LESSON_FORMAT ? "needs a newer Pendula" : "is not a format",
                           LESSON_FORMAT);
    }
    return true;
}

static bool take_level(LessonDraft *draft, const char *value, Error *error) {
    for (Level level = LEVEL_SCHOOL; level <= LEVEL_UNIVERSITY; level++) {
        if (text_same(plain_text(value).s, lesson_level_name(level))) {
            draft->level = level;
            return true;
        }
    }
    return error_input(error, "'%s' is not a level (allowed: school or university)", value);
}

static bool take_other(LessonDraft *draft, int index, const char *value, Error *error) {
    const int number = (int)draft->count - 1;
    Step *step = &draft->parts[number].step;
    switch (index) {
    case NAME_FORMAT:
        return take_format(value, error);
    case NAME_LEVEL:
        return take_level(draft, value, error);
    case NAME_SUMMARY:
        return prose_append(draft->summary, value, error);
    case NAME_CAPTION:
        return prose_append(step->caption, value, error);
    case NAME_QUESTION:
        return prose_append(step->question, value, error);
    case NAME_CHOICE:
        return step_add_choice(step, value, error);
    case NAME_ANSWER:
        return prose_append(step->answer, value, error);
    case NAME_FORMULA:
        return step_add_formula(step, value, error);
    case NAME_NOTES:
        return prose_append(step->notes, value, error);
    case NAME_COMPARE:
        return step_set_compared(step, number, value, error);
    case NAME_FIGURE:
        return step_set_figure(step, value, error);
    case NAME_PAUSED:
        return step_set_paused(step, value, error);
    default:
        return step_set_pause_at(step, value, error);
    }
}

static bool take_line(void *context, int line, const char *name, const char *value, Error *error) {
    LessonDraft *draft = context;
    int index = 0;
    if (!value) {
        return take_heading(draft, line, name, error);
    }
    if (!find_name(name, draft->count > 1, &index, error)) {
        return false;
    }
    DraftPart *part = &draft->parts[draft->count - 1];
    const NameRow row = row_of(index);
    if (row.place == PLACE_STEP && draft->count == 1) {
        return error_input(error, "'%s' belongs under a heading such as [step 1]", name);
    }
    if (row.place == PLACE_TOP && draft->count > 1) {
        return error_input(error, "'%s' is of the whole lesson, and belongs above [step 1]", name);
    }
    if (part->lines[index] && !row.repeats) {
        return error_input(error, "'%s' is repeated; it was already set on line %d", name,
                           part->lines[index]);
    }
    if (!part->lines[index]) {
        part->lines[index] = line;
    }
    draft->has_keys = true;
    if (index < KEY_COUNT) {
        part->texts[index] = memcpy(memory_zeroed(strlen(value) + 1, 1), value, strlen(value));
        return true;
    }
    if (!take_other(draft, index, value, error)) {
        return error_place(error, "%s", row.name);
    }
    return true;
}

bool lesson_draft_read(LessonDraft *draft, const char *text, size_t size, const char *origin,
                       Error *error) {
    *draft = (LessonDraft){0};
    add_part(draft, 0);
    return lines_read(text, size, origin, take_line, draft, error);
}
