// Titles, captions and questions: quotation marks, comments, lengths and lines, in any script.
#include "base/memory.h"
#include "scene/expect.h"
#include "scene/save.h"
#include "scene/scene_load.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

// Characters of one to four bytes.
static const char *const letters[] = {"a", "ж", "摆", "𠮷"};

typedef struct {
    char s[8192];
} File;

static Lesson parsed(const char *text) {
    Lesson lesson = {0};
    Error error;
    if (!lesson_parse(&lesson, text, strlen(text), "a.ini", NULL, &error)) {
        fail_msg("%s", error.message);
    }
    return lesson;
}

static void add_letters(File *file, const char *letter, int count) {
    for (int i = 0; i < count; i++) {
        text_append(file->s, sizeof file->s, "%s", letter);
    }
}

// For the caller to free.
static char *saved(const Lesson *lesson) {
    FILE *stream = tmpfile();
    save_lesson(lesson, stream);
    const size_t size = (size_t)ftell(stream);
    char *text = memory_zeroed(size + 1, 1);
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    assert_int_equal(fread(text, 1, size, stream), size);
    fclose(stream);
    return text;
}

static void check_round_trip(const Lesson *lesson) {
    char *text = saved(lesson);
    Lesson again = parsed(text);
    assert_string_equal(again.warning.s, "");
    expect_same(&again.scene, &lesson->scene);
    assert_int_equal(again.step_count, lesson->step_count);
    for (int i = 0; i < lesson->step_count; i++) {
        assert_string_equal(again.steps[i].caption, lesson->steps[i].caption);
        assert_string_equal(again.steps[i].question, lesson->steps[i].question);
    }
    lesson_destroy(&again);
    free(text);
}

static void check_caption(const char *written, const char *meant, bool warns) {
    Lesson lesson = parsed(text_format("[step 1]\ncaption = %s", written).s);
    assert_string_equal(lesson.steps[0].caption, meant);
    assert_int_equal(lesson.warning.s[0] != '\0', warns);
    check_round_trip(&lesson);
    lesson_destroy(&lesson);
}

TEST(quotation_marks_protect_the_text_and_stay_part_of_it) {
    static const char *const pairs[][2] = {
        {"“", "”"}, {"„", "“"}, {"„", "”"}, {"”", "”"},   {"”", "“"},   {"« ", " »"}, {"»", "«"},
        {"‹", "›"}, {"‘", "’"}, {"‚", "‘"}, {"「", "」"}, {"『", "』"}, {"《", "》"}, {"'", "'"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const Text quoted = text_format("%sIt’s close ; # they part%s", pairs[i][0], pairs[i][1]);
        check_caption(quoted.s, quoted.s, false);
        check_caption(text_format("%s ; %s", quoted.s, quoted.s).s, quoted.s, false);
        const Text within = text_format("Say %s aloud", quoted.s);
        check_caption(within.s, within.s, false);
        assert_string_equal(check_scene(text_format("title = %s", quoted.s).s).title, quoted.s);
    }
    check_caption("Say \"a ; b\" aloud", "Say \"a ; b\" aloud", false);
}

TEST(apostrophes_inches_and_unclosed_marks_protect_nothing) {
    check_caption("Euler’s  ; not the twins’ step", "Euler’s", false);
    check_caption("A 12” rod  ; or 6”", "A 12” rod", false);
    check_caption("“Watch ; they part", "“Watch", true);
}

TEST(a_comment_that_may_be_text_is_cut_with_a_warning) {
    check_caption("Is it # of swings?", "Is it", true);
    check_caption("Regardez ; ils se séparent", "Regardez", true);
    check_caption("# of swings", "", true);
    check_caption("Look  ; a comment", "Look", false);
    check_caption("Look\t# a comment", "Look", false);
    check_caption("\"Look\" ; a comment", "Look", false);
    check_caption("Lab #3; and # 4", "Lab #3; and # 4", false);

    Lesson lesson = parsed("m1 = 2 ; kg\n[step 1]\nquestion = Is it # of swings?\ntitle = a ; b");
    assert_string_equal(lesson.warning.s,
                        "a.ini:3: '# of swings?' is taken as a comment; to keep it, put the whole "
                        "text in double quotes; likewise line 4");
    lesson_destroy(&lesson);
}

TEST(no_built_in_gives_a_warning) {
    const AssetList *lists[] = {&scene_assets, &lesson_assets};
    for (int list = 0; list < COUNT_OF(lists); list++) {
        for (int i = 0; i < lists[list]->count; i++) {
            Lesson lesson = parsed(lists[list]->items[i].data);
            assert_string_equal(lesson.warning.s, "");
            lesson_destroy(&lesson);
        }
    }
}

TEST(lines_are_joined_by_a_space_except_within_chinese_and_japanese) {
    static const char *const cases[][3] = {
        {"两个摆", "何时分开？", "两个摆何时分开？"},
        {"看。", "“分开”", "看。“分开”"},
        {"ふたつの", "振り子", "ふたつの振り子"},
        {"角度", "θ₁", "角度 θ₁"},
        {"Look…", "“there”", "Look… “there”"},
        {"두 진자가", "갈라진다", "두 진자가 갈라진다"},
        {"ลูกตุ้ม", "แยกกัน", "ลูกตุ้ม แยกกัน"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        check_caption(text_format("%s\ncaption = %s", cases[i][0], cases[i][1]).s, cases[i][2],
                      false);
    }
}

TEST(a_text_holds_as_many_characters_in_any_script) {
    static const struct {
        const char *start;
        int limit;
        const char *allowed;
    } keys[] = {{"title = ", 120, "120 characters"},
                {"[step 1]\ncaption = ", 600, "600 characters"},
                {"[step 1]\nquestion = ", 600, "600 characters"}};
    for (int k = 0; k < COUNT_OF(keys); k++) {
        for (int i = 0; i < COUNT_OF(letters); i++) {
            File file = {""};
            add_letters(&file, keys[k].start, 1);
            add_letters(&file, letters[i], keys[k].limit);
            Lesson lesson = parsed(file.s);
            size_t length = strlen(lesson.scene.title);
            if (lesson.step_count) {
                length += strlen(lesson.steps[0].caption) + strlen(lesson.steps[0].question);
            }
            assert_int_equal(length, strlen(letters[i]) * (size_t)keys[k].limit);
            check_round_trip(&lesson);
            lesson_destroy(&lesson);
            add_letters(&file, letters[i], 1);
            expect_refusal((Refusal){file.s, "a.ini:", keys[k].allowed}, strlen(file.s));
        }
    }
}

TEST(any_caption_reads_back) {
    static const char *const pieces[] = {"摆", "双摆。", " ",  " ",      "word", "“",
                                         "”",  "…",      "\"", ";",      "#",    "ก",
                                         "\t", "\"\"\"", "𠮷", "\u00a0", "'",    "="};
    uint64_t seed = 5;
    Lesson lesson = parsed("m1 = 2\n[step 1]");
    char *caption = lesson.steps[0].caption;
    for (int i = 0; i < 400; i++) {
        // Few kinds of piece make long stretches with no place to break.
        const double kinds = check_random(&seed, 1, COUNT_OF(pieces));
        caption[0] = '\0';
        for (int left = (int)check_random(&seed, 0, 400); left > 0; left--) {
            text_append(caption, LESSON_PROSE_BYTES + 1, "%s",
                        pieces[(int)check_random(&seed, 0, ceil(kinds))]);
        }
        caption[text_start_length(caption, LESSON_PROSE_CHARACTERS)] = '\0';
        check_round_trip(&lesson);
    }
    lesson_destroy(&lesson);
}

TEST(chinese_is_saved_in_lines_that_fit_an_editor) {
    File file = {"[step 1]\ncaption = "};
    add_letters(&file, "摆", 100);
    Lesson lesson = parsed(file.s);
    char *text = saved(&lesson);
    File line = {"\ncaption = "};
    add_letters(&line, "摆", 42); // of two columns each, in 85
    add_letters(&line, "\n", 1);
    assert_contains(text, line.s);
    free(text);
    lesson_destroy(&lesson);
}

TEST(the_longest_lesson_can_be_read_again) {
    File full = {""};
    add_letters(&full, "𠮷", LESSON_PROSE_CHARACTERS);
    Lesson lesson = {.scene = check_scene("m1 = 2"), .step_count = LESSON_MAX_STEPS};
    lesson.steps = memory_zeroed(LESSON_MAX_STEPS, sizeof(Step));
    for (int i = 0; i < LESSON_MAX_STEPS; i++) {
        Step *step = &lesson.steps[i];
        *step = (Step){.scene = lesson.scene, .pause_at = INFINITY};
        text_append(step->caption, sizeof step->caption, "%s", full.s);
        text_append(step->question, sizeof step->question, "%s", full.s);
    }
    check_round_trip(&lesson);
    lesson_destroy(&lesson);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quotation_marks_protect_the_text_and_stay_part_of_it),
        cmocka_unit_test(apostrophes_inches_and_unclosed_marks_protect_nothing),
        cmocka_unit_test(a_comment_that_may_be_text_is_cut_with_a_warning),
        cmocka_unit_test(no_built_in_gives_a_warning),
        cmocka_unit_test(lines_are_joined_by_a_space_except_within_chinese_and_japanese),
        cmocka_unit_test(a_text_holds_as_many_characters_in_any_script),
        cmocka_unit_test(any_caption_reads_back),
        cmocka_unit_test(chinese_is_saved_in_lines_that_fit_an_editor),
        cmocka_unit_test(the_longest_lesson_can_be_read_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
