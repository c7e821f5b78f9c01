// What is installed beside the program, and what the package asks of a system.
#include "cli/command.h"
#include "support/check.h"
#include "support/cli.h"

#include <stdlib.h>
#include <string.h>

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
    expect_offers(&sandbox, "pendula run my", "my scene.ini,mystery-planet,");
    expect_offers(&sandbox, "pendula render -o my", "my.csv,my.mp4,");
    expect_offers(&sandbox, "pendula track my", "my.mp4,");
    expect_offers(&sandbox, "pendula fit my", "my.mp4,my.csv,");
    expect_offers(&sandbox, "pendula fit --down =", "+x,-x,+y,-y,");
    expect_offers(&sandbox, "pendula render --fp", "--fps,");
    expect_offers(&sandbox, "pendula modes --fp", ",");
    expect_offers(&sandbox, "pendula --omega", "--omega1,--omega2,--omega3,");
    expect_offers(&sandbox, "pendula --nudge", "--nudge-in,--nudge,");
    expect_offers(&sandbox, "pendula handout --page =", "a4,letter,");
    expect_offers(&sandbox, "pendula render --only st", "stage,");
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
        const Text item = text_format("\n       --%s", key_option(key).s);
        assert_int_equal(strstr(page.out, item.s) != NULL, key_body(key) < 3);
    }
    outcome_destroy(&page);
    sandbox_destroy(&sandbox);
}

TEST(the_menu_entry_draws_no_remark_from_the_validator) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome = subprocess_run(
        &sandbox, (Launch){"desktop-file-validate", ARGS(SOURCE_DIR "/packaging/pendula.desktop")});
    assert_exit(&outcome, 0);
    assert_string_equal(outcome.out, "");
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

static Outcome sdl_names_after(const Sandbox *sandbox, const char *version) {
    return subprocess_run(sandbox, (Launch){SOURCE_DIR "/tests/cli/export/sdl_names.sh",
                                            ARGS(SOURCE_DIR "/src", version)});
}

TEST(no_name_is_newer_than_the_sdl_that_meson_asks_for) {
    const Sandbox sandbox = sandbox_create();
    Outcome too_new = sdl_names_after(&sandbox, SDL_MINIMUM);
    assert_string_equal(too_new.out, "");
    Outcome found = sdl_names_after(&sandbox, "2.0.8");
    assert_contains(found.out, "SDL_HasAVX512F\n"); // from 2.0.9
    outcome_destroy(&too_new);
    outcome_destroy(&found);
    sandbox_destroy(&sandbox);
}

static void expect_in_file(const char *path, const char *part) {
    Error error;
    size_t size = 0;
    char *text = os_read(path, 100000, &size, &error);
    assert_non_null(text);
    assert_contains(text, part);
    free(text);
}

TEST(the_package_and_the_manual_ask_for_that_sdl_too) {
    expect_in_file(SOURCE_DIR "/packaging/debian/control.in", "libsdl2-2.0-0 (>= " SDL_MINIMUM ")");
    expect_in_file(SOURCE_DIR "/docs/install.md", SDL_MINIMUM " or a later");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bash_completes_what_suits_the_place),
        cmocka_unit_test(the_man_page_sets_without_warnings_and_names_every_command_option_and_key),
        cmocka_unit_test(the_menu_entry_draws_no_remark_from_the_validator),
        cmocka_unit_test(no_name_is_newer_than_the_sdl_that_meson_asks_for),
        cmocka_unit_test(the_package_and_the_manual_ask_for_that_sdl_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
