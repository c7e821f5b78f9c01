// Scene files as people really save them.
#include "scene/expect.h"
#include "scene/value.h"
#include "support/check.h"

#include <string.h>

static Scene clean(void) {
    Scene scene = scene_defaults();
    text_append(scene.title, sizeof scene.title, "Lab #3: a = b");
    scene.mass[1] = 1.5;
    scene.theta[0] = -90;
    scene.twin = TWIN_SIDE;
    return scene;
}

TEST(untidy_files_give_the_same_scene_as_a_clean_one) {
    static const char *const files[] = {
        "title = Lab #3: a = b\nm2 = 1.5\ntheta1 = -90\ntwin = side\n",
        "\ufefftitle = Lab #3: a = b\r\nm2 = 1.5\r\ntheta1 = -90\r\ntwin = side\r\n",
        "\ufeff; comment\rtitle = Lab #3: a = b\rm2 = 1.5\rtheta1 = -90\rtwin = side",
        "title=Lab #3: a = b\n  m2=1.5\n\t\ttheta1\t=\t-90 \t\n \n\n twin=side",
        "TITLE = Lab #3: a = b\nM2 = 1.5 KG\nTheta1 = -90 Deg\nTwin = SIDE",
        "title = Lab #3: a = b\nm2 = 1,5\ntheta1 = −90°\ntwin = side",
        "title: Lab #3: a = b\nm2: 1500 g\ntheta1 : -9e1\ntwin: side",
        "title = \"Lab #3: a = b\" ; why\nm2 = \"1.5\" # why\ntheta1 = -90\ntwin = \"side\"",
        "title = Lab #3: a = b ; why\n# m1 = 2\nm2 = 1.5\t; m1 = 2\ntheta1 = -90 # °\ntwin = side",
        "title = Lab #3: a = b  # why\nm2 = 1.5\ntheta1 = -90\ntwin = side",
        ("format = 1\n[About]\ntitle = Lab #3: a = b\n[empty]\n  [ my masses ] ; kg\nm2 = 1.5\n"
         "[start]\ntheta1 = -90\n[start]\ntwin = side"),
        "; joined on below\n\ufeffm2 = 1.5\ntitle = Lab #3: a = b\ntheta1 = -90\ntwin = side",
        "m2 = 1.5\n\ufefftitle = Lab #3: a = b\n\ufefftheta1 = -90\ntwin = side",
        "m2 = 1.5\n\ufeff; b\n\ufeff[c]\n\ufeff\ntitle = Lab #3: a = b\ntheta1 = -90\ntwin = side",
        "title = Lab #3: a = b\nm2 = “1.5”\ntheta1 = « -90 » ; why\ntwin = 'side'",
        ("\u00a0title = Lab #3: a = b\u00a0\nm2\u00a0=\u00a01.5\u00a0kg\ntheta1 = –90\n"
         "twin\u00a0:\u00a0side\n\u00a0\n\f\n"),
        "\u3000\u3000title ＝ Lab #3: a = b\n\u3000\nｍ２：1.5\ntheta1\u3000= -90\ntwin = side",
        "\u200ftitle = Lab #3: a = b\nm2\u200e = ١٫٥\ntheta1 = \u200e-९०\n\u200f\ntwin = side",
    };
    const Scene expected = clean();
    for (int i = 0; i < COUNT_OF(files); i++) {
        const Scene scene = check_scene(files[i]);
        expect_same(&scene, &expected);
    }
}

TEST(the_tail_of_a_long_comment_is_never_read_as_a_key) {
    static const char *const starts[] = {"m2 = 3\n;", "m2 = 3\n  #", "m2 = 3 ;", "m2 = 3\n[a] ;"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        // Every length near the limit of a line, and a few far beyond it.
        for (int length = 180; length < 3000; length += length < 210 ? 1 : 397) {
            char text[4096] = "";
            text_append(text, sizeof text, "%s%*sm1 = 7\nl1 = 2", starts[i], length, "");
            const Scene scene = check_scene(text);
            assert_true(scene.mass[0] == 1 && scene.mass[1] == 3 && scene.length[0] == 2);
        }
    }
}

TEST(quotes_keep_a_semicolon_and_a_comment_may_follow) {
    assert_string_equal(check_scene("title = \"a ; b\" ; c").title, "a ; b");
    assert_string_equal(check_scene("title = \"\"\"a ; \"b\"\"\"\" ; c").title, "a ; \"b\"");
    assert_string_equal(check_scene("title = a; b").title, "a; b");
    assert_string_equal(check_scene("title = \"Chaos\" in class").title, "\"Chaos\" in class");
    assert_string_equal(check_scene("title =").title, "");
}

TEST(a_line_that_cannot_be_understood_is_named) {
    static const Refusal refusals[] = {
        {"m1 = 2\nm2 3\nl1 = 1", "a.ini:2: ", "expected 'key = value'"},
        {"m1 = 2\r\n\r\n; c\r\nm2", "a.ini:4: ", "expected 'key = value'"},
        {"title = a\n   and more", "a.ini:2: ", "expected 'key = value'"},
        {"// note\nm1 = 2", "a.ini:1: ", "; comment"},
        {"m1 = 2\r= 3", "a.ini:2: ", "the key is missing"},
        {"[start\nm1 = 2", "a.ini:1: ", "[name]"},
        {"[start] m1 = 2", "a.ini:1: ", "alone on its line"},
        {"m1 = 2 m2 = 3", "a.ini:1: m1: ", "after the number"},
        {"plots = phase;energy", "a.ini:1: plots: ", "'phase;energy'"},
        {"m1 = 2\n\033[1mm2 = 3", "a.ini:2: ", "control character"},
        {"m1;m2 = 3", "a.ini:1: ", "unknown key 'm1;m2'"},
    };
    expect_refusals(refusals, COUNT_OF(refusals));
}

TEST(a_long_line_is_refused_and_never_split) {
    char text[512] = "";
    text_append(text, sizeof text, "m2 = 3\nm1 = 2%*sl1 = 5", 200, "");
    expect_refusal((Refusal){text, "a.ini:2: ", "too long"}, strlen(text));
}

TEST(a_line_may_have_197_characters_before_its_comment) {
    assert_near(check_scene(text_format("m1 =%193s ; why", "2").s).mass[0], 2, 0);
    const Text longer = text_format("m1 =%194s", "2");
    expect_refusal((Refusal){longer.s, "a.ini:1: ", "allowed: 197 characters"}, strlen(longer.s));
}

TEST(other_encodings_are_refused_with_the_remedy) {
    const char *remedy = "save the file with the encoding UTF-8";
    expect_refusal((Refusal){"\xff\xfem\0001\0=\0002\0", "a.ini:1: ", remedy}, 10);
    expect_refusal((Refusal){"m\0001\0=\0002\0", "a.ini:1: ", remedy}, 8);
    expect_refusal((Refusal){"\0m\0001\0=\0002", "a.ini:1: ", remedy}, 8);
    expect_refusal((Refusal){"m1=2\ntheta1=9\xb0\nm2=1", "a.ini:2: ", remedy}, 19);
    expect_refusal((Refusal){"m1=2\n\0m2=3", "a.ini:2: ", remedy}, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_files_give_the_same_scene_as_a_clean_one),
        cmocka_unit_test(the_tail_of_a_long_comment_is_never_read_as_a_key),
        cmocka_unit_test(quotes_keep_a_semicolon_and_a_comment_may_follow),
        cmocka_unit_test(a_line_that_cannot_be_understood_is_named),
        cmocka_unit_test(a_long_line_is_refused_and_never_split),
        cmocka_unit_test(a_line_may_have_197_characters_before_its_comment),
        cmocka_unit_test(other_encodings_are_refused_with_the_remedy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
