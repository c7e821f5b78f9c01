// Input that could be taken for something else: what the commands refuse, suggest and warn of.
#include "support/check.h"
#include "support/cli.h"

#include <string.h>

TEST(a_whole_number_with_a_point_for_thousands_is_refused) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "a.ini", "m1 = 2\ncloud = 20.000\n");
    cli_refuses(&sandbox, ARGS("save", "a.ini"), 2, ARGS("a.ini:2: cloud", "write 20000 or 20"));
    cli_refuses(&sandbox, ARGS("save", "--grid=1.000"), 2, ARGS("--grid", "ambiguous"));
    cli_refuses(&sandbox, ARGS("save", "butterfly", "--step=1.000"), 2,
                ARGS("--step", "ambiguous"));
    cli_refuses(&sandbox, ARGS("flipmap", "--grid=1", "--threads=2.000"), 2,
                ARGS("--threads", "ambiguous"));
    sandbox_destroy(&sandbox);
}

TEST(a_name_is_suggested_only_if_it_is_near) {
    static const struct {
        const char *command, *word;
        const char *meant; // NULL for none
    } cases[] = {
        {"poincare", "--energy=10", NULL},
        {"run", "--energy=10", NULL}, // two slips from --every
        {"run", "--x=1", NULL},
        {"run", "solution.ini", NULL},
        {"run", "cell", "'bell'"},
        {"run", "cat", NULL},
        {"run", "room", NULL}, // two slips from rods
        {"run", "--tehta1=1", "--theta1"},
        {"run", "--dur=1", "--duration"},
        {"run", "--restitucon=1", "--restitution"},
        {"run", "--gravity=1", "--g?"},
        {"run", "typo.ini", "'question'"},
    };
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "solution.ini", "[step 1]\nsolution = 4\n");
    sandbox_write(&sandbox, "typo.ini", "[step 1]\nqestion = Why?\n");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = cli_run(&sandbox, ARGS(cases[i].command, cases[i].word));
        assert_int_equal(outcome.code, 2);
        if (cases[i].meant) {
            assert_contains(outcome.err, text_format("did you mean %s", cases[i].meant).s);
        } else if (strstr(outcome.err, "did you mean")) {
            fail_msg("%s", outcome.err);
        }
        outcome_destroy(&outcome);
    }
    sandbox_destroy(&sandbox);
}

TEST(a_question_cut_by_a_comment_gives_a_warning_with_its_line) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "a.ini", "[step 1]\nquestion = Is it # of swings?\n");
    Outcome outcome = cli_ok(&sandbox, ARGS("save", "a.ini"));
    assert_contains(outcome.out, "\nquestion = Is it\n");
    assert_true(text_starts(outcome.err, "pendula: warning: a.ini:2: '# of swings?'"));
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(a_picture_carries_the_longest_title_whole) {
    Text title = {""};
    for (int i = 0; i < SCENE_TITLE_CHARACTERS; i++) {
        text_append(title.s, sizeof title.s, "𠮷");
    }
    const Sandbox sandbox = sandbox_create();
    Outcome outcome =
        cli_ok(&sandbox, ARGS("render", "--title", title.s, "--size=320x240", "-o", "a.png"));
    outcome_destroy(&outcome);
    outcome = cli_ok(&sandbox, ARGS("save", "a.png"));
    assert_int_equal(strlen(title.s), 480);
    assert_string_equal(cli_text(&outcome, "title").s, title.s);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_number_with_a_point_for_thousands_is_refused),
        cmocka_unit_test(a_name_is_suggested_only_if_it_is_near),
        cmocka_unit_test(a_question_cut_by_a_comment_gives_a_warning_with_its_line),
        cmocka_unit_test(a_picture_carries_the_longest_title_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
