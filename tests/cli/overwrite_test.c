// Saving over a file that the user wrote, by command and from the window.
#include "app/save_as.h"
#include "support/check.h"
#include "support/cli.h"
#include "support/drawn.h"
#include "support/visit.h"

#include <stdlib.h>
#include <string.h>

#define MINE "Pendula/mine.ini"
#define LESSON "m1 = 2\n[step 1]\ncaption = One\n[step 2]\ncaption = Two\nm2 = 3\n"

static Sandbox sandbox_with(const char *text) {
    const Sandbox sandbox = sandbox_create();
    sandbox_make_folder(&sandbox, "Pendula");
    sandbox_write(&sandbox, MINE, text);
    return sandbox;
}

static bool save_warns(const Sandbox *sandbox, const char *source, const char *part) {
    Outcome outcome = cli_ok(sandbox, ARGS("save", source, "-o", MINE));
    const bool warns = strstr(outcome.err, part) != NULL;
    outcome_destroy(&outcome);
    return warns;
}

TEST(a_file_with_steps_is_never_replaced_by_a_scene_readable_or_not) {
#define BYTES(text)                                                                                \
    { text, sizeof(text) - 1 }
    static const struct {
        const char *bytes;
        size_t size;
    } files[] = {
        BYTES(LESSON),
        BYTES(LESSON "m11 = 4\n"),
        BYTES("m11 = 4\r  [ Step 1 ]\r"),
        BYTES("[stpe 1]\nm1 = 2\n"),
        BYTES("[step one]\nm1 = 2\n"),
        BYTES("step 1]\nm1 = 2\n"),
        BYTES("; the heading has gone\nquestion = Why?\n"),
        BYTES("title = Fr\xfch\n[step 1]\n"),                // Latin-1
        BYTES("\xff\xfe[\0s\0t\0e\0p\0 \0001\0]\0\r\0\n\0"), // UTF-16
    };
    const Sandbox sandbox = sandbox_with("");
    Visit visit = visit_start(&sandbox);
    for (int i = 0; i < COUNT_OF(files); i++) {
        sandbox_write_bytes(&sandbox, MINE, files[i].bytes, files[i].size);
        visit.app->status.notice = (Notice){0};
        save_as(visit.app, "mine", false);
        save_as(visit.app, "mine", true);
        assert_contains(visit.app->status.notice.text, "would lose its steps");
        cli_refuses(&sandbox, ARGS("save", "moon", "-o", "-", "-o", "other.ini", "-o", MINE), 2,
                    ARGS(MINE, "would lose its steps"));

        size_t size = 0;
        char *bytes = sandbox_read(&sandbox, MINE, &size);
        assert_int_equal(size, files[i].size);
        assert_memory_equal(bytes, files[i].bytes, size);
        assert_false(sandbox_has(&sandbox, "other.ini"));
        free(bytes);
    }
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(a_lesson_may_be_saved_over_itself_whole_but_not_as_one_step) {
    const Sandbox sandbox = sandbox_with(LESSON);
    cli_refuses(&sandbox, ARGS("save", MINE, "--step", "2", "-o", MINE), 2, ARGS("its steps"));
    sandbox_assert_text(&sandbox, MINE, LESSON);
    Outcome whole = cli_ok(&sandbox, ARGS("save", MINE));
    assert_false(save_warns(&sandbox, MINE, "warning"));
    sandbox_assert_text(&sandbox, MINE, whole.out);
    assert_int_equal(sandbox_count(&sandbox, "Pendula"), 1);
    outcome_destroy(&whole);
    sandbox_destroy(&sandbox);
}

TEST(a_command_keeps_a_copy_of_comments_captions_and_what_it_cannot_read) {
    static const char *const cases[][4] = {
        {"m1 = 2 ; measured\n", MINE, "comments", MINE ".bak"},
        {"# [step 1]\nm1 = 2\n", "moon", "comments", MINE " 2.bak"},
        {LESSON, "butterfly", "captions", MINE " 3.bak"},
        {"step = 0.01\n", "moon", "text", MINE " 4.bak"},
    };
    const Sandbox sandbox = sandbox_with("title = \"Lab #3 ; no comment\"\n");
    assert_false(save_warns(&sandbox, "moon", "warning"));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sandbox_write(&sandbox, MINE, cases[i][0]);
        assert_true(save_warns(&sandbox, cases[i][1], cases[i][2]));
        sandbox_assert_text(&sandbox, cases[i][3], cases[i][0]);
    }
    assert_int_equal(sandbox_count(&sandbox, "Pendula"), 1 + COUNT_OF(cases));
    sandbox_destroy(&sandbox);
}

TEST(replace_asks_again_if_comments_were_added_since_it_asked) {
    const Sandbox sandbox = sandbox_with("m1 = 2\n");
    Visit visit = visit_start(&sandbox);
    visit_press(&visit, SDLK_s, KMOD_CTRL);
    visit_type(&visit, "mine");
    visit_press(&visit, SDLK_RETURN, 0);
    assert_true(drawn_contains(&visit.canvas, "Replace deletes its values"));

    sandbox_write(&sandbox, MINE, "m1 = 2 ; measured\n");
    visit_press(&visit, SDLK_TAB, 0);
    visit_press(&visit, SDLK_RETURN, 0);
    sandbox_assert_text(&sandbox, MINE, "m1 = 2 ; measured\n");
    assert_true(drawn_contains(&visit.canvas, "Replace deletes its comments"));
    visit_press(&visit, SDLK_RETURN, 0);
    assert_contains(visit.app->status.notice.text, "Saved as");
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_with_steps_is_never_replaced_by_a_scene_readable_or_not),
        cmocka_unit_test(a_lesson_may_be_saved_over_itself_whole_but_not_as_one_step),
        cmocka_unit_test(a_command_keeps_a_copy_of_comments_captions_and_what_it_cannot_read),
        cmocka_unit_test(replace_asks_again_if_comments_were_added_since_it_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
