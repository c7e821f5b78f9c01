// The keys of a recording in scene files.
#include "scene/recording_file.h"
#include "scene/recording_text.h"
#include "scene/save.h"
#include "scene/scene_load.h"
#include "scene/value.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <stdlib.h>
#include <string.h>

static Lesson loaded(const Sandbox *sandbox, const char *name) {
    Lesson lesson;
    Error error;
    if (!scene_load(&lesson, sandbox_path(sandbox, name).s, NULL, &error)) {
        fail_msg("%s", error.message);
    }
    return lesson;
}

static void assert_saved_with(const Sandbox *sandbox, const Lesson *lesson, const char *name,
                              const char *line) {
    Error error;
    assert_true(save_file(lesson, sandbox_path(sandbox, name).s, &error));
    char *text = sandbox_read(sandbox, name, NULL);
    assert_contains(text, line);
    free(text);
    Lesson again = loaded(sandbox, name);
    assert_int_equal(keys_compare(lesson_scene(&again, 0), lesson_scene(lesson, 0)), EFFECT_NONE);
    lesson_destroy(&again);
}

TEST(a_scene_without_a_recording_is_saved_without_its_keys) {
    const Scene scene = scene_defaults();
    assert_null(strstr(save_text(&scene).s, "recording"));
}

TEST(the_file_is_named_from_wherever_the_scene_is_saved) {
    const Sandbox sandbox = sandbox_create();
    sandbox_make_folder(&sandbox, "lab");
    sandbox_make_folder(&sandbox, "lab 2");
    sandbox_write(&sandbox, "lab/my θ ;1.csv", "");
    sandbox_write(&sandbox, "lab/a.ini", "recording = \"my θ ;1.csv\"\nrecording_tip = 3,5:-7");
    sandbox_write(&sandbox, "lab/steps.ini", "g = 9\n[step 1]\nrecording = \"./my θ ;1.csv\"");
    Lesson scene = loaded(&sandbox, "lab/a.ini");
    Lesson steps = loaded(&sandbox, "lab/steps.ini");
    assert_string_equal(scene.warning.s, "");
    assert_saved_with(&sandbox, &scene, "lab/b.ini", "recording = \"my θ ;1.csv\"\n");
    assert_saved_with(&sandbox, &scene, "b.ini", "recording = \"lab/my θ ;1.csv\"\n");
    assert_saved_with(&sandbox, &scene, "lab 2/b.ini", "recording = \"../lab/my θ ;1.csv\"\n");
    assert_saved_with(&sandbox, &steps, "lab 2/c.ini", "recording = \"../lab/my θ ;1.csv\"\n");
    lesson_destroy(&steps);
    lesson_destroy(&scene);
    sandbox_destroy(&sandbox);
}

TEST(a_missing_file_is_a_warning_and_the_sample_needs_none) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "a.ini", "m1 = 2\nrecording = gone/desk.mp4");
    sandbox_write(&sandbox, "b.ini", "recording = sample");
    sandbox_write(&sandbox, "c.ini", "recording = ./sample");
    Lesson missing = loaded(&sandbox, "a.ini");
    Lesson sample = loaded(&sandbox, "b.ini");
    Lesson namesake = loaded(&sandbox, "c.ini");
    assert_contains(missing.warning.s, "desk.mp4 is missing");
    assert_saved_with(&sandbox, &missing, "a.ini", "recording = gone/desk.mp4\n");
    assert_string_equal(sample.warning.s, "");
    assert_saved_with(&sandbox, &sample, "b.ini", "recording = sample\n");
    assert_saved_with(&sandbox, &namesake, "c.ini", "recording = ./sample\n");
    lesson_destroy(&namesake);
    lesson_destroy(&sample);
    lesson_destroy(&missing);
    sandbox_destroy(&sandbox);
}

// As many as a scene holds, each with the longest text.
static Scene most_corrected(void) {
    Scene scene = check_scene("recording = sample");
    Corrections corrections = {.count = CORRECTIONS_MOST};
    for (int i = 0; i < CORRECTIONS_MOST; i++) {
        corrections.items[i] = (Correction){999999999 - i, {-32000, -31000}, {i - 30000, -29000}};
    }
    recording_text_set_corrections(&scene.recording, &corrections);
    return scene;
}

TEST(the_most_corrections_are_read_back_from_a_scene_and_from_a_step) {
    const Scene scene = most_corrected();
    const Scene again = check_scene(save_text(&scene).s);
    const Corrections read = recording_text_corrections(&again.recording);
    assert_int_equal(read.count, 200);
    assert_near(recording_text_find(&read, 999999800)->tip.x, -29801, 0);
    assert_int_equal(keys_compare(&again, &scene), EFFECT_NONE);

    const Sandbox sandbox = sandbox_create();
    Step step = {.scene = scene, .pause_at = INFINITY};
    const Lesson lesson = {.scene = scene_defaults(), .steps = &step, .step_count = 1};
    assert_saved_with(&sandbox, &lesson, "a.ini", " 999999801=-32000:-31000/-29801:-29000\n");
    sandbox_destroy(&sandbox);
}

TEST(one_correction_too_many_is_refused) {
    Scene scene = most_corrected();
    CorrectionsText text = recording_text_of_corrections(&scene.recording);
    text_append(text.s, sizeof text.s, " 1=/");
    Error error;
    assert_false(value_parse(&scene, KEY_RECORDING_CORRECTIONS, text.s, &error));
    assert_contains(error.message, "too many frames are listed (allowed: up to 200");
}

TEST(bad_marks_and_corrections_are_refused) {
    static const char *const marks[] = {"3", "3:", "a:b", "1:2:3", "1e9:0", "nan:0"};
    static const char *const corrections[] = {"3",       "3=1:2", "0=/",     "1.5=/",
                                              "3=/ 3=/", "3=1/2", "3=/1e5:0"};
    Scene scene = scene_defaults();
    Error error;
    for (int i = 0; i < COUNT_OF(marks); i++) {
        assert_false(value_parse(&scene, KEY_RECORDING_TIP, marks[i], &error));
        assert_contains(error.message, "allowed: X:Y");
    }
    for (int i = 0; i < COUNT_OF(corrections); i++) {
        assert_false(value_parse(&scene, KEY_RECORDING_CORRECTIONS, corrections[i], &error));
    }
    assert_true(value_parse(&scene, KEY_RECORDING_CORRECTIONS, "3=/ 4=/5.4:5.6 7=1:2/", &error));
    assert_string_equal(value_text(&scene, KEY_RECORDING_CORRECTIONS).s, "3=/ 4=/5:6 7=1:2/");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_without_a_recording_is_saved_without_its_keys),
        cmocka_unit_test(the_file_is_named_from_wherever_the_scene_is_saved),
        cmocka_unit_test(a_missing_file_is_a_warning_and_the_sample_needs_none),
        cmocka_unit_test(the_most_corrections_are_read_back_from_a_scene_and_from_a_step),
        cmocka_unit_test(one_correction_too_many_is_refused),
        cmocka_unit_test(bad_marks_and_corrections_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
