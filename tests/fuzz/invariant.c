#include "fuzz/invariant.h"

#include "scene/lesson.h"
#include "scene/save.h"
#include "scene/value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void invariant_require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "broken invariant: %s\n", what);
        abort();
    }
}

void invariant_round_trip(const Scene *scene) {
    const SceneText text = save_text(scene);
    Lesson lesson;
    Error error = {0};
    invariant_require(lesson_parse(&lesson, text.s, strlen(text.s), "saved", NULL, &error),
                      error.message);
    invariant_require(keys_compare(scene, &lesson.scene) == EFFECT_NONE, text.s);
    lesson_destroy(&lesson);
}

void invariant_clear_refusal(const Error *error) {
    Error unused;
    invariant_require(error->kind == ERROR_INPUT && error->message[0], "a refusal has a message");
    invariant_require(value_check_prose(error->message, sizeof error->message, &unused),
                      error->message);
}
