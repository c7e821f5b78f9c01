// Help, `list`, `save`, and how a scene and options combine.
#include "scene/scene_load.h"
#include "scene/value.h"
#include "support/check.h"
#include "support/cli.h"

#include <string.h>

static const char *const commands[] = {
    "run",         "render",  "list",  "save", "divergence", "lyapunov",    "poincare",
    "bifurcation", "flipmap", "modes", "ring", "throw",      "frequencies", "resonance"};

static Scene saved(const Sandbox *sandbox, const char *const *arguments) {
    Outcome outcome = cli_ok(sandbox, arguments);
    const Scene scene = check_scene(outcome.out);
    outcome_destroy(&outcome);
    return scene;
}

TEST(help_names_every_command_and_every_key) {
    const Sandbox sandbox = sandbox_create();
    Outcome help = cli_ok(&sandbox, ARGS("--help"));
    assert_string_equal(help.err, "");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_contains(help.out, text_format(" %s ", commands[i]).s);
        assert_null(scene_load_builtin(commands[i]));
    }
    for (Key key = 0; key < KEY_COUNT; key++) {
        Text option = text_format("\n  --%s ", key_row(key)->name);
        if (strchr(option.s, '_')) {
            *strchr(option.s, '_') = '-';
        }
        assert_int_equal(strstr(help.out, option.s) != NULL, key_body(key) < 3);
    }
    assert_contains(help.out, "likewise theta4 to theta10");
    outcome_destroy(&help);
    sandbox_destroy(&sandbox);
}

static void check_example(const Sandbox *sandbox, const char *const *arguments, const char *start) {
    Outcome help = cli_ok(sandbox, arguments);
    assert_contains(help.out, "Example");
    assert_contains(strstr(help.out, "Example"), start);
    outcome_destroy(&help);
}

static void check_version(const Sandbox *sandbox, const char *const *arguments) {
    Outcome version = cli_ok(sandbox, arguments);
    assert_contains(version.out, PENDULA_VERSION);
    outcome_destroy(&version);
}

TEST(every_command_has_help_with_an_example_and_a_version) {
    const Sandbox sandbox = sandbox_create();
    check_example(&sandbox, ARGS("--help"), "pendula ");
    check_version(&sandbox, ARGS("--version"));
    for (int i = 0; i < COUNT_OF(commands); i++) {
        check_example(&sandbox, ARGS(commands[i], "--help"),
                      text_format("pendula %s", commands[i]).s);
        check_version(&sandbox, ARGS(commands[i], "--version"));
    }
    sandbox_destroy(&sandbox);
}

TEST(each_line_of_the_list_is_a_built_in_and_its_title) {
    const Sandbox sandbox = sandbox_create();
    Outcome list = cli_ok(&sandbox, ARGS("list"));
    int count = 0;
    for (char *line = strtok(list.out, "\n"); line; line = strtok(NULL, "\n")) {
        count++;
        const int length = (int)strcspn(line, " ");
        const Asset *asset = scene_load_builtin(text_format("%.*s", length, line).s);
        assert_non_null(asset);
        assert_true(text_starts(text_trim(line + length), check_scene(asset->data).title));
    }
    assert_int_equal(count, scene_assets.count + lesson_assets.count);
    outcome_destroy(&list);
    sandbox_destroy(&sandbox);
}

TEST(options_override_the_scene_and_the_scene_the_defaults) {
    const Sandbox sandbox = sandbox_create();
    const Scene defaults = scene_defaults();
    Scene scene = saved(&sandbox, ARGS("save"));
    assert_int_equal(keys_compare(&scene, &defaults), EFFECT_NONE);
    scene = saved(&sandbox, ARGS("save", "--m2", "250 g", "gentle", "--theta2", "-45",
                                 "--omega1=-5", "--nudge", "1mm", "--nudge-in", "L2"));
    assert_true(scene.theta[0] == 30 && scene.theta[1] == -45 && scene.omega[0] == -5 &&
                scene.mass[0] == 1);
    assert_true(scene.mass[1] == 0.25 && scene.nudge == 0.001 && scene.nudge_in == NUDGE_L2);
    sandbox_write(&sandbox, "-odd.ini", "m1 = 3");
    assert_near(saved(&sandbox, ARGS("save", "--", "-odd.ini")).mass[0], 3, 0);
    sandbox_destroy(&sandbox);
}

TEST(a_saved_scene_repeats_its_run_and_may_be_saved_over_itself) {
    const Sandbox sandbox = sandbox_create();
    const char *title = "--title= \"A\" ; <b> & 100%s ";
    Outcome outcomes[] = {
        cli_ok(&sandbox, ARGS("save", "twins", "--theta1=2rad", title, "-o", "a.ini")),
        cli_ok(&sandbox, ARGS("save", "a.ini", "--duration=2", "-o", "a.ini")),
        cli_ok(&sandbox, ARGS("run", "a.ini")),
        cli_ok(&sandbox, ARGS("run", "twins", "--theta1=2rad", "--duration=2")),
    };
    assert_string_equal(outcomes[2].out, outcomes[3].out);
    assert_string_equal(saved(&sandbox, ARGS("save", "a.ini")).title, title + strlen("--title="));
    for (int i = 0; i < COUNT_OF(outcomes); i++) {
        outcome_destroy(&outcomes[i]);
    }
    sandbox_destroy(&sandbox);
}

TEST(a_lesson_gives_the_step_that_is_asked_for) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "a.ini", "m1 = 2\n[step 1]\nm2 = 3\n[step 2]\nl1 = 0.5");
    const Scene second = saved(&sandbox, ARGS("save", "a.ini", "--step", "2"));
    assert_true(second.mass[0] == 2 && second.mass[1] == 1 && second.length[0] == 0.5);
    assert_near(saved(&sandbox, ARGS("save", "a.ini", "--step=1")).mass[1], 3, 0);
    cli_refuses(&sandbox, ARGS("run", "a.ini", "--step=3"), 2, ARGS("--step", "1 to 2"));
    cli_refuses(&sandbox, ARGS("run", "twins", "--step=1"), 2, ARGS("--step"));
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_names_every_command_and_every_key),
        cmocka_unit_test(every_command_has_help_with_an_example_and_a_version),
        cmocka_unit_test(each_line_of_the_list_is_a_built_in_and_its_title),
        cmocka_unit_test(options_override_the_scene_and_the_scene_the_defaults),
        cmocka_unit_test(a_saved_scene_repeats_its_run_and_may_be_saved_over_itself),
        cmocka_unit_test(a_lesson_gives_the_step_that_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
