// Keys that a pendulum does without, and names that are no key.
#include "scene/unused_keys.h"

#include "scene/expect.h"
#include "scene/save.h"
#include "support/check.h"

#include <string.h>

static Warning warning_of(const char *text, const Overrides *overrides) {
    Lesson lesson;
    Error error;
    if (!lesson_parse(&lesson, text, strlen(text), "a.ini", overrides, &error)) {
        fail_msg("%s", error.message);
    }
    const Warning warning = lesson.warning;
    lesson_destroy(&lesson);
    return warning;
}

TEST(a_value_with_no_effect_draws_a_warning) {
    static const char *const cases[][2] = {
        {"theta3=30", "a.ini:1: theta3 has no effect, since system is double"},
        {"links=4", "a.ini:1: links has no effect, since system is double"},
        {"system=chain\nm5=2\nl5=2\ntheta4=0",
         "a.ini:2: m5 has no effect, since links is 3; likewise l5, theta4"},
        {"system=chain\nstiffness=5", "a.ini:2: stiffness has no effect, since system is chain"},
        {"system=simple\nstretch=1", "a.ini:2: stretch has no effect, since system is simple"},
        {"system=chain\nphase_x=p4",
         "a.ini:2: phase_x stands for the last link that there is, since links is 3"},
        {"nudge_in=m3",
         "a.ini:1: nudge_in stands for the last link that there is, since system is double"},
        {"m3=2\n[step 1]\n[step 2]", "a.ini:1: m3 has no effect, since system is double"},
        {"[step 1]\nsystem=chain\n[step 2]\nm3=2",
         "a.ini:4: m3 has no effect, since system is double"},
        {"theta3=120\nlinks=3\nstretch=0", ""},
        {"system=simple\nm2=3\ntheta2=5", ""},
        {"system=chain\nlinks=5\nm5=2\nnudge_in=l5", ""},
        {"system=spring\nstiffness=5\nstretch=0.1", ""},
        {"m3=2\n[step 1]\n[step 2]\nsystem=chain", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(warning_of(cases[i][0], NULL).s, cases[i][1]);
    }
}

TEST(an_option_may_shorten_a_chain_but_not_set_what_it_lacks) {
    static const char five[] = "system=chain\nlinks=5\nm5=2";
    assert_string_equal(warning_of(five, &(Overrides){{[KEY_LINKS] = "4"}}).s, "");
    assert_string_equal(warning_of("m3=2", &(Overrides){{[KEY_SYSTEM] = "chain"}}).s, "");
    assert_string_equal(warning_of(five, &(Overrides){{[KEY_M10] = "4"}}).s,
                        "--m10 has no effect, since links is 5");
}

TEST(a_saved_file_has_just_the_links_in_use) {
    Scene scene = check_scene("system=chain\nlinks=5\nm4=3\nm5=2\nnudge_in=l5\nphase_y=p5");
    scene.links = 4;
    const SceneText text = save_text(&scene);
    assert_string_equal(warning_of(text.s, NULL).s, "");
    assert_null(strstr(text.s, "m5"));
    const Scene read = check_scene(text.s);
    const Scene expected = check_scene("system=chain\nlinks=4\nm4=3\nnudge_in=l4\nphase_y=p4");
    expect_same(&read, &expected);
}

TEST(a_wrong_name_gets_the_hint_that_helps) {
    static const Refusal refusals[] = {
        {"mass=2", "a.ini:1: ", "did you mean 'm1'?"},
        {"length=2", "a.ini:1: ", "did you mean 'l1'?"},
        {"theta=2", "a.ini:1: ", "did you mean 'theta1'?"},
        {"thetta7=2", "a.ini:1: ", "did you mean 'theta7'?"},
        {"torque=2", "a.ini:1: ", "did you mean 'drive_torque'?"},
        {"frequency=2", "a.ini:1: ", "did you mean 'drive_frequency'?"},
        {"k=2", "a.ini:1: ", "did you mean 'stiffness'?"},
        {"m11=2", "a.ini:1: ", "there are only 'm1' to 'm10'"},
        {"theta0=2", "a.ini:1: ", "there are only 'theta1' to 'theta10'"},
        {"nudge_in=stretch", "a.ini:1: nudge_in: ", "a double pendulum has no stretch to nudge"},
        {"system=chain\nc3=0", "a.ini:2: c3: ", "the third body has no inertia"},
    };
    expect_refusals(refusals, COUNT_OF(refusals));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_with_no_effect_draws_a_warning),
        cmocka_unit_test(an_option_may_shorten_a_chain_but_not_set_what_it_lacks),
        cmocka_unit_test(a_saved_file_has_just_the_links_in_use),
        cmocka_unit_test(a_wrong_name_gets_the_hint_that_helps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
