// Choosing another system for a scene.
#include "scene/system_change.h"

#include "physics/fixture.h"
#include "scene/expect.h"
#include "scene/scene_check.h"

static void check_change(const char *from, const char *to) {
    const Scene before = check_scene(from);
    const Scene expected = check_scene(to);
    const Scene changed = system_change(&before, expected.system);
    expect_same(&changed, &expected);
}

static void check_every_system(const Scene *scene) {
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        const Scene changed = system_change(scene, system);
        Key blamed = 0;
        Error error;
        assert_int_equal(changed.system, system);
        if (!scene_check(&changed, &blamed, &error)) {
            fail_msg("%s as %s: %s", scene->title, system_words[system].name, error.message);
        }
        assert_false(key_differs(&changed, scene, KEY_HIDE));
    }
}

TEST(every_built_in_can_become_every_system) {
    for (int i = 0; i < scene_assets.count; i++) {
        const Scene scene = builtin_scene(scene_assets.items[i].name);
        check_every_system(&scene);
    }
    const Scene awkward = check_scene("c1=-2\ng=0\ntwin=side\nnudge_in=m2\nnudge=50\nhide=g");
    check_every_system(&awkward);
}

TEST(what_the_new_system_can_have_carries_over) {
    check_change("title=Lab\nm1=2\ntheta2=5\nshake_y=0.1\ntwin=side\nview=divergence",
                 "title=Lab\nm1=2\ntheta2=5\nshake_y=0.1\ntwin=side\nview=divergence\n"
                 "system=simple");
    check_change("system=simple\nl1=0.2\ntheta1=30\nm2=3",
                 "system=chain\nl1=0.2\nl2=0.2\nl3=0.2\ntheta1=30\ntheta2=30\ntheta3=30\nm2=3");
    check_change("m1=2\nl1=0.5", "system=spring\nm1=2\nl1=0.5\nstiffness=117.7");
}

TEST(the_rest_is_dropped) {
    check_change("bodies=rods\nmethod=linear\ng=0\ntheta1=9", "system=spring\ng=0\ntheta1=9");
    check_change("system=spring\nnudge_in=stretch", "system=simple");
    const Scene driven = check_scene("drive_torque=1\ncloud=10\nview=flipmap\ng=moon\nm1=3");
    const Scene changed = system_change(&driven, SYSTEM_BELL);
    Scene bell = builtin_scene("bell");
    bell.title[0] = '\0';
    bell.g = driven.g;
    expect_same(&changed, &bell);
    const Scene back = system_change(&bell, SYSTEM_DOUBLE);
    const Scene on_the_moon = check_scene("g=moon");
    expect_same(&back, &on_the_moon);
}

TEST(a_built_in_title_gives_way_to_the_name_of_the_system) {
    const Scene triple = builtin_scene("triple");
    const Scene simple = system_change(&triple, SYSTEM_SIMPLE);
    assert_string_equal(simple.title, "Simple pendulum");
    assert_string_equal(system_change(&simple, SYSTEM_CHAIN).title, "Chain");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_can_become_every_system),
        cmocka_unit_test(what_the_new_system_can_have_carries_over),
        cmocka_unit_test(the_rest_is_dropped),
        cmocka_unit_test(a_built_in_title_gives_way_to_the_name_of_the_system),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
