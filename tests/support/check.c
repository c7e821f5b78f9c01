#include "support/check.h"

#include "scene/lesson.h"

#include <string.h>

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line) {
    if (!(actual == expected || fabs(actual - expected) <= tolerance)) {
        print_error("%s is %.17g, not %.17g within %g\n", what, actual, expected, tolerance);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("'%s' is missing from: %s\n", part, text);
        _fail(file, line);
    }
}

Scene check_scene(const char *text) {
    Lesson lesson = {0};
    Error error;
    if (!lesson_parse(&lesson, text, strlen(text), "test", NULL, &error)) {
        fail_msg("%s", error.message);
    }
    const Scene scene = lesson.scene;
    lesson_destroy(&lesson);
    return scene;
}

double check_random(uint64_t *seed, double low, double high) {
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return lerp(low, high, (double)(*seed >> 11U) * 0x1p-53);
}
