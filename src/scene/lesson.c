#include "scene/lesson.h"

#include "base/memory.h"
#include "base/suggestion.h"
#include "scene/lines.h"
#include "scene/plain_text.h"
#include "scene/scene_check.h"
#include "scene/value.h"

#include <stdlib.h>
#include <string.h>

// The names that a file may have beside the keys. They are numbered after the keys, so that one
// index serves both.
enum {
    NAME_FORMAT = KEY_COUNT,
    NAME_LEVEL,
    NAME_SUMMARY,
    NAME_CAPTION,
    NAME_QUESTION,
    NAME_CHOICE,
    NAME_ANSWER,
    NAME_FORMULA,
    NAME_NOTES,
    NAME_COMPARE,
    NAME_FIGURE,
    NAME_PAUSED,
    NAME_PAUSE_AT,
    NAME_COUNT
};

typedef enum { PLACE_ANY, PLACE_TOP, PLACE_STEP } Place;

typedef struct {
    const char *name;
    Place place;
    bool repeats;
} NameRow;

// In the order of those numbers.
static const NameRow other_names[NAME_COUNT - KEY_COUNT] = {
    {"format", PLACE_ANY, false},    {"level", PLACE_TOP, false},    {"summary", PLACE_TOP, true},
    {"caption", PLACE_STEP, true},   {"question", PLACE_STEP, true}, {"choice", PLACE_STEP, true},
    {"answer", PLACE_STEP, true},    {"formula", PLACE_STEP, true},  {"notes", PLACE_STEP, true},
    {"compare", PLACE_STEP, false},  {"figure", PLACE_STEP, false},  {"paused", PLACE_STEP, false},
    {"pause_at", PLACE_STEP, false},
};

// The part above the first step, or one step. Values wait as text until all of them are known,
// since the unit of one may depend on another.
typedef struct {
    int heading_line;
    int lines[NAME_COUNT];  // the first of each; 0 where not given
    char *texts[KEY_COUNT]; // owned
    Step step;
} Part;

typedef struct {
    Part *parts;
    size_t count, capacity;
    bool has_keys;
    Level level;
    char summary[LESSON_PROSE_BYTES + 1];
} Draft;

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
    // People also write the label that the window shows, such as "gravity".
    for (Key key = 0; key < KEY_COUNT; key++) {
        suggestion_consider_alias(&suggestion, key_row(key)->name, key_row(key)->label);
    }
    for (int i = 0; i < COUNT_OF(other_names); i++) {
        suggestion_consider(&suggestion, other_names[i].name);
    }
    const Text hint =
        suggestion.name ? text_format("; did you mean '%s'?", suggestion.name) : (Text){""};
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

static void add_part(Draft *draft, int line) {
    draft->parts = memory_reserve(draft->parts, &draft->capacity, draft->count + 1, sizeof(Part));
    draft->parts[draft->count++] = (Part){.heading_line = line, .step.pause_at = INFINITY};
}

static void draft_destroy(Draft *draft) {
    for (size_t i = 0; i < draft->count; i++) {
        for (Key key = 0; key < KEY_COUNT; key++) {
            free(draft->parts[i].texts[key]);
        }
    }
    free(draft->parts);
}

static bool take_heading(Draft *draft, int line, const char *name, Error *error) {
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

const char *lesson_level_name(Level level) {
    static const char *const names[] = {
        [LEVEL_NONE] = "", [LEVEL_SCHOOL] = "school", [LEVEL_UNIVERSITY] = "university"};
    return names[level];
}

static bool take_level(Draft *draft, const char *value, Error *error) {
    for (Level level = LEVEL_SCHOOL; level <= LEVEL_UNIVERSITY; level++) {
        if (text_same(plain_text(value).s, lesson_level_name(level))) {
            draft->level = level;
            return true;
        }
    }
    return error_input(error, "'%s' is not a level (allowed: school or university)", value);
}

static bool take_other(Draft *draft, int index, const char *value, Error *error) {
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
    Draft *draft = context;
    int index = 0;
    if (!value) {
        return take_heading(draft, line, name, error);
    }
    if (!find_name(name, draft->count > 1, &index, error)) {
        return false;
    }
    Part *part = &draft->parts[draft->count - 1];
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

static bool place_option(Key key, Error *error) {
    return error_place(error, "--%s", key_option(key).s);
}

static bool apply_part(Scene *scene, const Part *part, const char *origin, Error *error) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (part->lines[key] && !value_parse(scene, key, part->texts[key], error)) {
            return error_place(error, "%s:%d: %s", origin, part->lines[key], key_row(key)->name);
        }
    }
    return true;
}

static bool apply_overrides(Scene *scene, const Overrides *overrides, Error *error) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (overrides->texts[key] && !value_parse(scene, key, overrides->texts[key], error)) {
            return place_option(key, error);
        }
    }
    return true;
}

// The line to blame for a key: its own, or its step's heading. 0 if the key has its default.
static int line_to_blame(const Part *part, Key key) {
    return part->lines[key] ? part->lines[key] : part->heading_line;
}

static bool check_part(const Part *part, const char *origin, const Overrides *overrides,
                       Error *error) {
    if (!step_check_answer(&part->step, error)) {
        return error_place(error, "%s:%d: answer", origin, part->lines[NAME_ANSWER]);
    }
    Key key = 0;
    if (scene_check(&part->step.scene, &key, error)) {
        return true;
    }
    const int line = line_to_blame(part, key);
    if (overrides->texts[key]) {
        return place_option(key, error);
    }
    if (line) {
        return error_place(error, "%s:%d: %s", origin, line, key_row(key)->name);
    }
    if (*origin) {
        return error_place(error, "%s: %s", origin, key_row(key)->name);
    }
    return place_option(key, error);
}

static bool resolve(Draft *draft, const char *origin, const Overrides *overrides, Error *error) {
    if (!draft->has_keys) {
        return error_input(error, "%s: the file has no keys; a scene has lines such as 'm1 = 2'",
                           origin);
    }
    Scene base = scene_defaults();
    if (!apply_part(&base, &draft->parts[0], origin, error)) {
        return false;
    }
    for (size_t i = 0; i < draft->count; i++) {
        Part *part = &draft->parts[i];
        part->step.scene = base;
        step_drop_choice_letters(&part->step);
        if (!apply_part(&part->step.scene, part, origin, error) ||
            !apply_overrides(&part->step.scene, overrides, error)) {
            return false;
        }
        // In a lesson only the steps are ever run.
        const bool is_run = i > 0 || draft->count == 1;
        if (is_run && !check_part(part, origin, overrides, error)) {
            return false;
        }
    }
    return true;
}

bool lesson_parse(Lesson *lesson, const char *text, size_t size, const char *origin,
                  const Overrides *overrides, Error *error) {
    if (size > LESSON_MAX_BYTES) {
        return error_input(error, "%s: the file is too large for a scene (allowed: 2 MB)", origin);
    }
    const Overrides none = {0};
    Draft draft = {0};
    add_part(&draft, 0);
    const bool ok = lines_read(text, size, origin, take_line, &draft, error) &&
                    resolve(&draft, origin, overrides ? overrides : &none, error);
    if (ok) {
        *lesson = (Lesson){.scene = draft.parts[0].step.scene,
                           .step_count = (int)draft.count - 1,
                           .level = draft.level};
        memcpy(lesson->summary, draft.summary, sizeof lesson->summary);
        lesson->warning = lines_warning(text, size, origin);
        lesson->steps = memory_zeroed(draft.count - 1, sizeof(Step));
        for (size_t i = 1; i < draft.count; i++) {
            lesson->steps[i - 1] = draft.parts[i].step;
        }
    }
    draft_destroy(&draft);
    return ok;
}

const Scene *lesson_scene(const Lesson *lesson, int step) {
    return lesson->step_count ? &lesson->steps[step].scene : &lesson->scene;
}

Lesson lesson_with_scene(const Lesson *lesson, int step, const Scene *scene) {
    if (!lesson || step < 0 || step >= lesson->step_count) {
        return (Lesson){*scene};
    }
    Lesson copy = *lesson;
    const size_t bytes = (size_t)lesson->step_count * sizeof(Step);
    copy.steps = memcpy(memory_zeroed(bytes, 1), lesson->steps, bytes);
    copy.steps[step].scene = *scene;
    return copy;
}

void lesson_destroy(Lesson *lesson) {
    free(lesson->steps);
    *lesson = (Lesson){0};
}
