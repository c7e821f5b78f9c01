#include "scene/lesson.h"

#include "base/memory.h"
#include "scene/lesson_draft.h"
#include "scene/lines.h"
#include "scene/scene_check.h"
#include "scene/unused_warning.h"
#include "scene/value.h"

#include <stdlib.h>
#include <string.h>

static bool place_option(Key key, Error *error) {
    return error_place(error, "--%s", key_option(key).s);
}

static bool apply_part(Scene *scene, const DraftPart *part, const char *origin, Error *error) {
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
static int line_to_blame(const DraftPart *part, Key key) {
    return part->lines[key] ? part->lines[key] : part->heading_line;
}

static bool check_part(const DraftPart *part, const char *origin, const Overrides *overrides,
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

bool lesson_check_comparable(const Scene *scene, Error *error) {
    if (scene->recording.model == MODEL_FITTED) {
        return error_input(
            error,
            "a pendulum that is still to be fitted cannot be compared (allowed: "
            "recording_model = scene, with the numbers that 'pendula fit -o FILE.ini' saves)");
    }
    return true;
}

static bool check_compared(const LessonDraft *draft, const DraftPart *part, const char *origin,
                           Error *error) {
    for (int i = 0; i < part->step.compared_count; i++) {
        const int number = part->step.compared[i] + 1;
        if (!lesson_check_comparable(&draft->parts[number].step.scene, error)) {
            return error_place(error, "%s:%d: compare: step %d", origin, part->lines[NAME_COMPARE],
                               number);
        }
    }
    return true;
}

static bool resolve(LessonDraft *draft, const char *origin, const Overrides *overrides,
                    Error *error) {
    if (!draft->has_keys) {
        return error_input(error, "%s: the file has no keys; a scene has lines such as 'm1 = 2'",
                           origin);
    }
    Scene base = scene_defaults();
    if (!apply_part(&base, &draft->parts[0], origin, error)) {
        return false;
    }
    for (size_t i = 0; i < draft->count; i++) {
        DraftPart *part = &draft->parts[i];
        part->step.scene = base;
        part->step.names_plots = part->lines[KEY_PLOTS] != 0;
        step_drop_choice_letters(&part->step);
        if (!apply_part(&part->step.scene, part, origin, error)) {
            return false;
        }
        part->own_scene = part->step.scene;
        if (!apply_overrides(&part->step.scene, overrides, error)) {
            return false;
        }
        // In a lesson only the steps are ever run.
        const bool is_run = i > 0 || draft->count == 1;
        if (is_run && !(check_part(part, origin, overrides, error) &&
                        check_compared(draft, part, origin, error))) {
            return false;
        }
    }
    return true;
}

static Warning joined(Warning first, Warning second) {
    text_append(first.s, sizeof first.s, "%s%s", first.s[0] && second.s[0] ? ". " : "", second.s);
    return first;
}

bool lesson_parse(Lesson *lesson, const char *text, size_t size, const char *origin,
                  const Overrides *overrides, Error *error) {
    if (size > LESSON_MAX_BYTES) {
        return error_input(error, "%s: the file is too large for a scene (allowed: 2 MB)", origin);
    }
    const Overrides none = {0};
    const Overrides *options = overrides ? overrides : &none;
    LessonDraft draft;
    const bool ok = lesson_draft_read(&draft, text, size, origin, error) &&
                    resolve(&draft, origin, options, error);
    if (ok) {
        *lesson = (Lesson){.scene = draft.parts[0].step.scene,
                           .step_count = (int)draft.count - 1,
                           .level = draft.level};
        memcpy(lesson->summary, draft.summary, sizeof lesson->summary);
        lesson->warning = joined(lines_warning(text, size, origin),
                                 unused_warning(&draft, origin, options->texts));
        lesson->steps = memory_zeroed(draft.count - 1, sizeof(Step));
        for (size_t i = 1; i < draft.count; i++) {
            lesson->steps[i - 1] = draft.parts[i].step;
        }
    }
    lesson_draft_destroy(&draft);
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
