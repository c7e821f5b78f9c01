#include "fuzz/promises.h"

#include "scene/lesson.h"
#include "scene/save.h"
#include "scene/value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void promise(bool kept, const char *what) {
    if (!kept) {
        fprintf(stderr, "broken promise: %s\n", what);
        abort();
    }
}

void promise_round_trip(const Scene *scene) {
    const SceneText text = save_text(scene);
    Lesson lesson;
    Error error = {0};
    promise(lesson_parse(&lesson, text.s, strlen(text.s), "saved", NULL, &error), error.message);
    promise(keys_compare(scene, &lesson.scene) == EFFECT_NONE, text.s);
    lesson_destroy(&lesson);
}

void promise_clear_refusal(const Error *error) {
    Error unused;
    promise(error->kind == ERROR_INPUT && error->message[0], "a refusal has a message");
    promise(value_check_prose(error->message, sizeof error->message, &unused), error->message);
}
