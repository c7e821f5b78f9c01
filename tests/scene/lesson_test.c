// Reading scene and lesson files: steps, overrides, limits and mistakes.
#include "scene/lesson.h"

#include "base/memory.h"
#include "scene/expect.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

static Lesson parsed(const char *text, const Overrides *overrides) {
    Lesson lesson = {0};
    Error error;
    if (!lesson_parse(&lesson, text, strlen(text), "a.ini", overrides, &error)) {
        fail_msg("%s", error.message);
    }
    return lesson;
}

TEST(a_mistake_names_its_line_its_cause_and_what_is_allowed) {
    static const Refusal refusals[] = {
        {"m1 = 2\ntehta1 = 5", "a.ini:2: ", "unknown key 'tehta1'; did you mean 'theta1'?"},
        {"Gravity = 5", "a.ini:1: ", "did you mean 'g'?"},
        {"[step 1]\ncaptoin = a", "a.ini:2: ", "did you mean 'caption'?"},
        {"m1 = 2\n[more]\nM1 = 2", "a.ini:3: ", "already set on line 1"},
        {"nudge_in = g\nnudge-in = g", "a.ini:2: ", "repeated"},
        {"\n\nm1 = 0", "a.ini:3: m1: ", "'0' is out of range (allowed: 0.001 to 100000 kg)"},
        {"m1 =", "a.ini:1: m1: ", "missing"},
        {"m1 = ; later", "a.ini:1: m1: ", "missing"},
        {"format = 2\nwind = 3", "a.ini:1: format: ", "newer"},
        {"format = 0", "a.ini:1: format: ", "allowed: 1"},
        {"", "a.ini: ", "no keys"},
        {"\ufeff; m1 = 2\n[start]\n", "a.ini: ", "no keys"},
        {"twin = side\nnudge_in = m1\nnudge = -2", "a.ini:3: nudge: ", "out of range"},
        {"m1 = 0.001\nm2 = 100000\nl1 = 0.01\nomega2 = 36000", "a.ini: dt: ", "1e-8 s"},
    };
    expect_refusals(refusals, COUNT_OF(refusals));
}

TEST(a_unit_may_depend_on_a_key_further_down) {
    assert_near(check_scene("nudge = 5 mm\nnudge_in = l1").nudge, 0.005, 0);
    assert_near(check_scene("from = 2 m/s²\nsweep = g").from, 2, 0);
}

TEST(a_step_is_the_top_plus_its_own_keys_and_inherits_nothing) {
    Lesson lesson =
        parsed("m1 = 2\n[step 1]\nm1 = 3\nl1 = 0.5\ncaption = One ; why\npaused = true\n"
               "caption = and #2.\nquestion = Why?\n[Step2]\n[STEP 3]\n[start]\n"
               "g = moon\nPause-At = 1500 ms\npaused = false",
               NULL);
    assert_int_equal(lesson.step_count, 3);
    const Step *steps = lesson.steps;
    assert_true(steps[0].scene.mass[0] == 3 && steps[0].scene.length[0] == 0.5 && steps[0].paused);
    assert_string_equal(steps[0].caption, "One and #2.");
    assert_string_equal(steps[0].question, "Why?");
    assert_near(steps[0].pause_at, INFINITY, 0);

    const Scene top = check_scene("m1 = 2");
    expect_same(&lesson.scene, &top);
    expect_same(&steps[1].scene, &top);
    assert_true(!steps[1].paused && !steps[1].caption[0] && !steps[1].question[0]);

    assert_true(steps[2].scene.g == 1.62 && steps[2].pause_at == 1.5 && !steps[2].paused);
    lesson_destroy(&lesson);
}

TEST(a_mistake_in_a_lesson_names_its_line) {
    static const Refusal refusals[] = {
        {"[step 2]\nm1 = 2", "a.ini:1: ", "[step 1]"},
        {"[step 1]\nm1 = 2\n[step 1]", "a.ini:3: ", "[step 2]"},
        {"[step 1]\nm1 = 2\n[stpe 2]", "a.ini:3: ", "[step 2], not [stpe 2]"},
        {"[pendulum 1]\nm1 = 2", "a.ini:1: ", "a heading with a digit"},
        {"[step]\nm1 = 2", "a.ini:1: ", "needs its number"},
        {"caption = a", "a.ini:1: ", "belongs under"},
        {"[step 1]\nm1 = 2\nm1 = 3", "a.ini:3: ", "repeated"},
        {"[step 1]\npaused = maybe", "a.ini:2: paused: ", "true or false"},
        {"[step 1]\npause_at = -1", "a.ini:2: pause_at: ", "above 0 s"},
        {"[step 1]\n[step 2]\nl1 = 2 kg", "a.ini:3: l1: ", "m, cm, mm"},
        {"nudge_in = g\nnudge = -20\n[step 1]\n[step 2]\ntwin = side", "a.ini:4: nudge: ", "range"},
    };
    expect_refusals(refusals, COUNT_OF(refusals));
}

TEST(a_step_asks_offers_choices_and_answers) {
    Lesson lesson = parsed("Level = University\nsummary = One; two\nsummary = and $3 \\ 4.\n"
                           "[step 1]\n[step 2]\n[step 3]\ncompare = Steps 2, 1 and 2\n"
                           "choice = 'Yes'\nchoice = No. #1 ; why\nanswer = b) It\nanswer = is.\n"
                           "notes = \"Ask ; wait\"\nformula = a \\; b' = c'\t; why\nformula: x^2",
                           NULL);
    const Step *step = &lesson.steps[2];
    assert_int_equal(lesson.level, LEVEL_UNIVERSITY);
    assert_string_equal(lesson.summary, "One; two and $3 \\ 4.");
    assert_true(step->compared_count == 2 && step->compared[0] == 1 && step->compared[1] == 0);
    assert_true(step->choice_count == 2 && step->formula_count == 2);
    assert_string_equal(step->choices[0].s, "'Yes'");
    assert_string_equal(step->choices[1].s, "No. #1");
    assert_string_equal(step->answer, "b) It is.");
    assert_string_equal(step->notes, "Ask ; wait");
    assert_string_equal(step->formulas[0].s, "a \\; b' = c'");
    assert_string_equal(step->formulas[1].s, "x^2");
    lesson_destroy(&lesson);
}

TEST(the_right_choice_is_named_by_its_letter_or_its_words) {
    static const struct {
        const char *answer;
        int right;
    } cases[] = {{"B", 1},     {"A. Soon", 0},      {"(b) So", 1},    {"B: so", 1},
                 {"later", 1}, {"A long time", -1}, {"e.g. now", -1}, {"", -1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Text text =
            text_format("[step 1]\nchoice = Soon\nchoice = Later\nanswer = %s", cases[i].answer);
        Lesson lesson = parsed(text.s, NULL);
        assert_int_equal(step_right_choice(&lesson.steps[0]), cases[i].right);
        lesson_destroy(&lesson);
    }
}

TEST(a_mistake_in_the_words_of_a_lesson_names_its_line) {
    static const Refusal refusals[] = {
        {"level = college", "a.ini:1: level: ", "school or university"},
        {"[step 1]\nsummary = a", "a.ini:2: ", "belongs above [step 1]"},
        {"answer = a", "a.ini:1: ", "belongs under"},
        {"[step 1]\nchoices = a", "a.ini:2: ", "did you mean 'choice'?"},
        {"[step 1]\nsolution = a", "a.ini:2: ", "takes caption, question, choice, answer"},
        {"[step 1]\nchoice =", "a.ini:2: choice: ", "missing"},
        {"[step 1]\nchoice=1\nchoice=2\nchoice=3\nchoice=4\nchoice=5\nchoice=6\nchoice=7",
         "a.ini:8: choice: ", "allowed: 6"},
        {"[step 1]\nanswer = C.\nchoice = a\nchoice = b", "a.ini:2: answer: ", "last choice is B"},
        {"[step 1]\nformula = x\nformula = \\fraq{1}{2}", "a.ini:3: formula: ", "\\fraq"},
        {"[step 1]\nformula=a\nformula=b\nformula=c\nformula=d\nformula=e",
         "a.ini:6: formula: ", "allowed: 4"},
        {"[step 1]\ncompare = 1", "a.ini:2: compare: ", "no earlier one"},
        {"[step 1]\n[step 2]\ncompare = 2", "a.ini:3: compare: ", "(allowed: 1)"},
        {"[step 1]\n[step 2]\n[step 3]\ncompare = 1.5", "a.ini:4: compare: ", "1 to 2"},
        {"[step 1]\n[step 2]\ncompare =", "a.ini:3: compare: ", "missing"},
        {"recording = sample\n[step 1]\nrecording_model = fitted\n[step 2]\ncompare = 1",
         "a.ini:5: compare: step 1: ", "still to be fitted"},
    };
    expect_refusals(refusals, COUNT_OF(refusals));
    const Text text = text_format("[step 1]\nchoice = %0*d", STEP_CHOICE_CHARACTERS + 1, 0);
    expect_refusal((Refusal){text.s, "a.ini:2: choice: ", "120 characters"}, strlen(text.s));
}

TEST(options_win_over_the_file_and_every_step_and_take_the_blame) {
    Overrides overrides = {.texts[KEY_M1] = "4"};
    Lesson lesson = parsed("m1 = 2\nm2 = 5\n[step 1]\nm1 = 3", &overrides);
    assert_true(lesson.scene.mass[0] == 4 && lesson.steps[0].scene.mass[0] == 4 &&
                lesson.scene.mass[1] == 5);
    lesson_destroy(&lesson);

    Error error;
    overrides.texts[KEY_NUDGE_IN] = "wind";
    assert_false(lesson_parse(&lesson, "m1 = 2", 6, "a.ini", &overrides, &error));
    assert_true(text_starts(error.message, "--nudge-in: 'wind'"));
}

TEST(a_caption_holds_its_limit_exactly) {
    char text[1024] = "[step 1]\n";
    for (int line = 0; line < 4; line++) {
        text_append(text, sizeof text, "\ncaption = %0*d", line ? 149 : 150, 0);
    }
    Lesson lesson = parsed(text, NULL);
    assert_int_equal(strlen(lesson.steps[0].caption), 600);
    lesson_destroy(&lesson);
    text_append(text, sizeof text, "0");
    expect_refusal((Refusal){text, "a.ini:6: caption: ", "600 characters"}, strlen(text));
}

TEST(two_hundred_steps_are_the_limit) {
    char text[4096] = "m1 = 2\n";
    for (int step = 1; step <= 200; step++) {
        text_append(text, sizeof text, "[step %d]\n", step);
    }
    Lesson lesson = parsed(text, NULL);
    assert_int_equal(lesson.step_count, 200);
    lesson_destroy(&lesson);
    text_append(text, sizeof text, "[step 201]\n");
    expect_refusal((Refusal){text, "a.ini:202: ", "allowed: 200"}, strlen(text));
}

TEST(two_megabytes_are_the_limit) {
    enum { LIMIT = 2000000 };
    char *text = memory_zeroed(LIMIT + 2, 1);
    memset(text, '\n', LIMIT - 4);
    text_append(text, LIMIT + 2, "m1=2");
    assert_near(check_scene(text).mass[0], 2, 0);
    text[LIMIT] = '\n';
    expect_refusal((Refusal){text, "a.ini: ", "2 MB"}, LIMIT + 1);
    free(text);
}

TEST(choices_that_the_writer_has_lettered_get_no_second_letter) {
    // Two choices as written, and as shown.
    static const char *const cases[][4] = {{"A. Soon", "B. Later", "Soon", "Later"},
                                           {"a) Soon", "(b)  Later", "Soon", "Later"},
                                           {"A. Einstein", "I. Newton", "A. Einstein", "I. Newton"},
                                           {"A lot", "B flat", "A lot", "B flat"},
                                           {"a:b", "b:a", "a:b", "b:a"},
                                           {"A.", "B.", "A.", "B."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Text text = text_format("[step 1]\nchoice = %s\nchoice = %s\nanswer = %s",
                                      cases[i][0], cases[i][1], cases[i][1]);
        Lesson lesson = parsed(text.s, NULL);
        assert_string_equal(lesson.steps[0].choices[0].s, cases[i][2]);
        assert_string_equal(lesson.steps[0].choices[1].s, cases[i][3]);
        assert_int_equal(step_right_choice(&lesson.steps[0]), 1);
        lesson_destroy(&lesson);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_names_its_line_its_cause_and_what_is_allowed),
        cmocka_unit_test(a_unit_may_depend_on_a_key_further_down),
        cmocka_unit_test(a_step_is_the_top_plus_its_own_keys_and_inherits_nothing),
        cmocka_unit_test(a_mistake_in_a_lesson_names_its_line),
        cmocka_unit_test(a_step_asks_offers_choices_and_answers),
        cmocka_unit_test(the_right_choice_is_named_by_its_letter_or_its_words),
        cmocka_unit_test(a_mistake_in_the_words_of_a_lesson_names_its_line),
        cmocka_unit_test(options_win_over_the_file_and_every_step_and_take_the_blame),
        cmocka_unit_test(a_caption_holds_its_limit_exactly),
        cmocka_unit_test(two_hundred_steps_are_the_limit),
        cmocka_unit_test(two_megabytes_are_the_limit),
        cmocka_unit_test(choices_that_the_writer_has_lettered_get_no_second_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
