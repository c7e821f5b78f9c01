// The man page and the completion, as the build made them.
#include "cli/command.h"
#include "support/check.h"
#include "support/cli.h"

static const char *const completion = BUILD_DIR "/packaging/pendula";
static const char *const man_page = BUILD_DIR "/packaging/pendula.1";

// What bash offers for the last of the words, each followed by a comma.
static void expect_offers(const Sandbox *sandbox, const char *line, const char *offers) {
    const char *script = ". \"$0\"; read -r -a COMP_WORDS <<<\"$1\";"
                         "COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                         "_pendula pendula \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\";"
                         "printf '%s,' \"${COMPREPLY[@]}\"";
    Outcome outcome = subprocess_run(
        sandbox, (Launch){.program = "bash", .arguments = ARGS("-c", script, completion, line)});
    assert_string_equal(outcome.err, "");
    assert_string_equal(outcome.out, offers);
    outcome_destroy(&outcome);
}

TEST(bash_completes_what_suits_the_place) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "my scene.ini", "");
    sandbox_write(&sandbox, "my.mp4", "");
    sandbox_write(&sandbox, "my.csv", "");
    expect_offers(&sandbox, "pendula ren", "render,");
    expect_offers(&sandbox, "pendula run twin", "twins,");
    expect_offers(&sandbox, "pendula run my", "my scene.ini,");
    expect_offers(&sandbox, "pendula render -o my", "my.mp4,");
    expect_offers(&sandbox, "pendula render --fp", "--fps,");
    expect_offers(&sandbox, "pendula run --fp", ",");
    expect_offers(&sandbox, "pendula --nudge", "--nudge-in,--nudge,");
    expect_offers(&sandbox, "pendula --twin =", "off,side,overlay,");
    expect_offers(&sandbox, "pendula --g = j", "jupiter,");
    expect_offers(&sandbox, "pendula list --", "--help,--version,");
    sandbox_destroy(&sandbox);
}

TEST(the_man_page_sets_without_warnings_and_names_every_command_option_and_key) {
    const Sandbox sandbox = sandbox_create();
    Outcome page = subprocess_run(
        &sandbox, (Launch){.program = "groff",
                           .arguments = ARGS("-man", "-k", "-Tutf8", "-ww", "-P-cbou", man_page)});
    assert_exit(&page, 0);
    assert_string_equal(page.err, "");
    for (int i = 0; command_at(i); i++) {
        assert_contains(page.out, text_format(" %s\n", command_title(command_at(i)).s).s);
    }
    for (Option option = 0; option < OPTION_COUNT; option++) {
        assert_contains(page.out, text_format("\n       --%s", option_row(option)->name).s);
    }
    for (Key key = 0; key < KEY_COUNT; key++) {
        assert_contains(page.out, text_format("\n       --%s", key_option(key).s).s);
    }
    outcome_destroy(&page);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bash_completes_what_suits_the_place),
        cmocka_unit_test(the_man_page_sets_without_warnings_and_names_every_command_option_and_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
