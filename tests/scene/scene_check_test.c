// Scenes whose keys do not make sense together.
#include "scene/lesson.h"
#include "support/check.h"

#include <string.h>

TEST(impossible_scenes_name_their_cause) {
    static const char *const cases[][2] = {
        {"c1=0", "test:1: c1: the upper body has no inertia"},
        {"c2=0\ndt=0.001", "test:1: c2: the lower body has no inertia"},
        {"system=bell\ntheta2=141", "test:2: theta2: the clapper starts 21° from the bell"},
        {"system=bell\ntheta2=140\ntwin=side", "the twin: the clapper starts 20.001°"},
        {"bodies=rods\nmethod=cartesian", "test:2: method: cartesian moves point masses, not rods"},
        {"i2=1\ntwin=side\ntwin_method=cartesian", "test:3: twin_method: the twin: cartesian"},
        {"system=simple\nmethod=cartesian", "a simple pendulum has one"},
        {"system=simple\nc1=-1", "centre of mass below the pivot"},
        {"system=bell\nmethod=euler", "euler cannot locate the strikes of a bell"},
        {"c1=-2\nmethod=linear", "top-heavy"},
        {"view=modes\ng=0", "test:2: g: there are no normal modes without gravity"},
        {"view=modes\nc2=0\ni2=1", "does not pull the lower body back"},
        {"view=modes\nc1=-2", "does not pull the upper body back"},
        {"view=modes\nsystem=trebuchet\nc1=-1", "a trebuchet has no normal modes"},
        {"view=flipmap\nsystem=bell",
         "a flip map needs freely swinging bodies, and this is a bell"},
        {"cloud=10\nsystem=bell", "test:1: cloud: a cloud needs freely swinging bodies"},
        {"view=flipmap\nsystem=simple", "two start angles, and a simple pendulum has one"},
        {"view=poincare\nsystem=simple",
         "test:2: system: without a drive, a Poincaré section of one"},
        {"view=poincare\nsystem=chain\nlinks=3", "test:3: links: without a drive, a Poincaré"},
        {"system=trebuchet", "c1 must be negative"},
        {"system=trebuchet\nc1=-1\ng=0", "a trebuchet needs gravity"},
        {"system=trebuchet\nc1=-1\nbodies=rods", "test:3: bodies: a trebuchet's shot is a point"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Lesson lesson = {0};
        Error error;
        assert_false(lesson_parse(&lesson, cases[i][0], strlen(cases[i][0]), "test", NULL, &error));
        assert_int_equal(error.kind, ERROR_INPUT);
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(impossible_scenes_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
