// Files that a release saved must open, whole, for ever.
#include "base/os/os.h"
#include "scene/save.h"
#include "scene/scene_load.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

static Lesson open_released(const char *name) {
    Lesson lesson = {0};
    Error error;
    if (!scene_load(&lesson, path_join(SOURCE_DIR "/tests/data", name).s, NULL, &error)) {
        fail_msg("%s", error.message);
    }
    return lesson;
}

TEST(a_scene_of_format_1_keeps_every_value) {
    Lesson lesson = open_released("format1/scene.ini");
    const SceneText again = save_text(&lesson.scene);
    Error error;
    size_t size = 0;
    char *text = os_read(SOURCE_DIR "/tests/data/format1/scene.ini", 1 << 16, &size, &error);
    // Each line but the first is saved again as it stands, with the line breaks around it.
    for (const char *line = strchr(text, '\n'); line && line[1]; line = strchr(line + 1, '\n')) {
        assert_contains(again.s, text_format("%.*s", (int)strcspn(line + 1, "\n") + 2, line).s);
    }
    assert_string_equal(lesson.scene.title, "A \"test\" ; θ");
    free(text);
    lesson_destroy(&lesson);
}

TEST(a_lesson_of_format_1_keeps_its_steps) {
    Lesson lesson = open_released("format1/lesson.ini");
    static const double nudges[] = {0.001, 0.001, 1e-6, 1e-9, 0.001};
    static const double pauses[] = {14, 11.2, 14, 19, INFINITY};
    assert_int_equal(lesson.step_count, COUNT_OF(nudges));
    for (int i = 0; i < COUNT_OF(nudges); i++) {
        assert_near(lesson.steps[i].scene.nudge, nudges[i], 0);
        assert_near(lesson.steps[i].pause_at, pauses[i], 0);
        assert_true(lesson.steps[i].paused && lesson.steps[i].caption[0] &&
                    lesson.steps[i].question[0]);
    }
    lesson_destroy(&lesson);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_of_format_1_keeps_every_value),
        cmocka_unit_test(a_lesson_of_format_1_keeps_its_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
