// A saved scene reads back as it was.
#include "scene/save.h"

#include "base/os/temporary.h"
#include "scene/expect.h"
#include "scene/scene_check.h"
#include "scene/scene_load.h"
#include "scene/unused_keys.h"
#include "scene/value.h"
#include "support/check.h"

#include <string.h>

static int pick(uint64_t *seed, int count) {
    return (int)check_random(seed, 0, count);
}

static int word_count(const KeyRow *row) {
    int count = 0;
    while (row->words && row->words[count].name) {
        count++;
    }
    return count;
}

static void randomize(Scene *scene, Key key, uint64_t *seed) {
    const KeyRow *row = key_row(key);
    const int words = word_count(row);
    const double number = check_random(seed, fmax(row->min, -9), fmin(row->max, 9));
    Text text = text_format("%.17g", row->type == TYPE_WHOLE ? ceil(number) : number);
    if (row->type == TYPE_REGION) {
        text = text_format("%.17g:10:-10:%.17g", number, number / 3);
    } else if (key == KEY_RECORDING_CORRECTIONS) {
        text = text_format("7=/%.17g:3", number);
    } else if (row->type == TYPE_TEXT) {
        text = text_format("%.17g:3", number);
    } else if (row->type == TYPE_LIST) {
        const int first = pick(seed, words - 1);
        text = text_format("%s %s", row->words[first + 1].name, row->words[first].name);
    } else if (row->type == TYPE_WORD || (words && pick(seed, 2))) {
        text = text_format("%s", row->words[pick(seed, words)].name);
    }
    Error error;
    if (!value_parse(scene, key, text.s, &error)) {
        fail_msg("%s: %s", row->name, error.message);
    }
}

static void check_round_trip(const Scene *scene) {
    const Scene read = check_scene(save_text(scene).s);
    const Scene defaults = scene_defaults();
    const Scene expected = unused_keys_reset(scene, &defaults);
    expect_same(&read, &expected);
}

TEST(random_scenes_read_back_to_the_same_bits) {
    static const char *const starts[] = {"system=double", "system=chain\nlinks=10",
                                         "system=spring"};
    uint64_t seed = 3;
    Scene scene = scene_defaults();
    int changed[KEY_COUNT] = {0};
    for (int i = 0; i < 6 * KEY_COUNT; i++) {
        const Key key = (Key)(i % KEY_COUNT);
        if (key == 0) {
            scene = check_scene(starts[i / KEY_COUNT % COUNT_OF(starts)]);
        }
        Scene next = scene;
        randomize(&next, key, &seed);
        Key blamed = 0;
        Error error;
        if (scene_check(&next, &blamed, &error)) {
            changed[key] += !unused_keys_has(&next, key);
            check_round_trip(&next);
            // A round keeps its system and links, so that it has a use for all their keys.
            if (key != KEY_SYSTEM && key != KEY_LINKS) {
                scene = next;
            }
        }
    }
    for (Key key = 0; key < KEY_COUNT; key++) {
        assert_true(changed[key] > 0);
    }
}

TEST(any_title_reads_back) {
    static const char *const pieces[] = {
        "\"", "\"\"\"", ";",      " ",      "\t", "#", "=", ":", "[step 1]", "'", "\\", "%s",
        "θ",  "😀",      "\u00a0", "\ufeff", "<&", "a", "“", "”", "«",        "»", "摆"};
    uint64_t seed = 4;
    Scene scene = scene_defaults();
    for (int i = 0; i < 1200; i++) {
        scene.title[0] = '\0';
        // Every hundredth title is filled to its limit.
        const int count = i % 100 == 0 ? 100 : pick(&seed, 7);
        for (int piece = 0; piece < count; piece++) {
            text_append(scene.title, sizeof scene.title, "%s",
                        pieces[pick(&seed, COUNT_OF(pieces))]);
        }
        scene.title[text_start_length(scene.title, SCENE_TITLE_CHARACTERS)] = '\0';
        check_round_trip(&scene);
    }
}

TEST(a_saved_scene_is_plain_to_read) {
    const Scene scene = check_scene("title = Lab 3\ntheta2 = 30\nl1 = 35 cm\nnudge = 0,1");
    const SceneText text = save_text(&scene);
    assert_true(text_starts(text.s, "format = 1\ntitle = Lab 3\n"));
    assert_contains(text.s, "\ntheta1 = 120\ntheta2 = 30\n");
    assert_contains(text.s, "\nl1 = 0.35\n");
    assert_contains(text.s, "\nnudge = 0.1\n");
    assert_contains(text.s, "\ndt = auto\n");
}

static void check_short_file(const Asset *asset, const char *path) {
    Lesson lesson = {0};
    Lesson read = {0};
    Error error;
    assert_true(lesson_parse(&lesson, asset->data, asset->size, asset->name, NULL, &error));
    assert_true(save_short_file(&lesson, path, &error));
    assert_true(scene_load(&read, path, NULL, &error));
    expect_same(&read.scene, &lesson.scene);
    assert_int_equal(read.step_count, lesson.step_count);
    for (int i = 0; i < lesson.step_count; i++) {
        expect_same(&read.steps[i].scene, &lesson.steps[i].scene);
        assert_int_equal(read.steps[i].figure, lesson.steps[i].figure);
        assert_int_equal(read.steps[i].names_plots, lesson.steps[i].names_plots);
        assert_true(step_same_words(&read.steps[i], &lesson.steps[i]));
        assert_int_equal(read.steps[i].compared_count, lesson.steps[i].compared_count);
        assert_memory_equal(read.steps[i].compared, lesson.steps[i].compared,
                            sizeof read.steps[i].compared);
    }
    assert_int_equal(read.level, lesson.level);
    assert_string_equal(read.summary, lesson.summary);
    lesson_destroy(&lesson);
    lesson_destroy(&read);
}

TEST(every_built_in_reads_back_from_a_short_file) {
    Path folder;
    Error error;
    assert_true(os_make_temporary_folder(&folder, &error));
    const Path path = path_join(folder.s, "short.ini");
    for (int i = 0; i < scene_assets.count; i++) {
        check_short_file(&scene_assets.items[i], path.s);
    }
    for (int i = 0; i < lesson_assets.count; i++) {
        check_short_file(&lesson_assets.items[i], path.s);
    }
    static const char awkward[] =
        "level = school\nsummary = \"a ; b\"\n[step 1]\n[step 2]\n"
        "figure = Played\ncompare = 1\nchoice = \"\"\"\"a\" # b\"\"\"\nanswer = \\ $\n"
        "notes = \" ; \"\nformula = \"f(a ; b) \\; c'\"";
    check_short_file(&(Asset){"awkward", awkward, strlen(awkward)}, path.s);
    os_remove_temporary_folder(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_scenes_read_back_to_the_same_bits),
        cmocka_unit_test(any_title_reads_back),
        cmocka_unit_test(a_saved_scene_is_plain_to_read),
        cmocka_unit_test(every_built_in_reads_back_from_a_short_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
