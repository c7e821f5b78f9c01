#include "scene/unused_warning.h"

#include "scene/unused_keys.h"
#include "scene/value.h"

// The keys that were given in vain. Only the first is explained.
typedef struct {
    bool listed[KEY_COUNT];
    int count;
    Warning warning;
} UnusedList;

static void list_unused(UnusedList *list, const Scene *scene, Key key, Text place) {
    enum { MOST_LISTED = 10 };
    const Scene defaults = scene_defaults();
    if (list->listed[key] || list->count == MOST_LISTED || !key_differs(scene, &defaults, key)) {
        return;
    }
    char *text = list->warning.s;
    if (list->count == 0) {
        text_append(text, sizeof list->warning.s, "%s %s", place.s,
                    unused_keys_reason(scene, key).s);
    } else {
        text_append(text, sizeof list->warning.s, "%s %s", list->count == 1 ? "; likewise" : ",",
                    key_row(key)->name);
    }
    list->listed[key] = true;
    list->count++;
}

// Whether the part's pendulum does without the key, both as the file has it and with the options.
static bool is_unused_in(const DraftPart *part, Key key) {
    return unused_keys_has(&part->step.scene, key) && unused_keys_has(&part->own_scene, key);
}

Warning unused_warning(const LessonDraft *draft, const char *origin,
                       const char *const options[KEY_COUNT]) {
    UnusedList list = {0};
    const size_t first_run = draft->count > 1 ? 1 : 0;
    const Scene *first = &draft->parts[first_run].step.scene;
    for (Key key = 0; key < KEY_COUNT; key++) {
        const char *name = key_row(key)->name;
        bool option_is_unused = options[key] != NULL;
        bool top_is_unused = draft->parts[0].lines[key] && !options[key];
        for (size_t i = first_run; i < draft->count; i++) {
            const DraftPart *part = &draft->parts[i];
            option_is_unused = option_is_unused && unused_keys_has(&part->step.scene, key);
            top_is_unused = top_is_unused && is_unused_in(part, key);
            if (part->lines[key] && !options[key] && is_unused_in(part, key)) {
                list_unused(&list, &part->step.scene, key,
                            text_format("%s:%d: %s", origin, part->lines[key], name));
            }
        }
        if (option_is_unused) {
            list_unused(&list, first, key, text_format("--%s", key_option(key).s));
        } else if (top_is_unused) {
            list_unused(&list, first, key,
                        text_format("%s:%d: %s", origin, draft->parts[0].lines[key], name));
        }
    }
    return list.warning;
}
