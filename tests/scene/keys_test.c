// The key table: what each key affects, and the keys of successive bodies.
#include "scene/keys.h"

#include "scene/value.h"
#include "support/check.h"

// The defaults, with another value for one key. It need not be a possible scene.
static Scene changed_in(Key key) {
    Scene scene = scene_defaults();
    const KeyRow *row = key_row(key);
    Error error;
    switch (row->type) {
    case TYPE_TEXT:
        assert_true(value_parse(&scene, key, "1:2", &error));
        break;
    case TYPE_CORRECTIONS:
        assert_true(value_parse(&scene, key, "1=/", &error));
        break;
    case TYPE_REGION:
        assert_true(value_parse(&scene, key, "0:1:0:1", &error));
        break;
    case TYPE_LIST:
        assert_true(value_parse(&scene, key, row->words[1].name, &error));
        break;
    default:
        key_set(&scene, key, key_get(&scene, key) == 1 ? 2 : 1);
    }
    return scene;
}

static int check_effects(KeyEffect effect, const char *names) {
    int count = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (key_effect(key) == effect) {
            // The keys of later bodies act as that of the second.
            const Key named = key_body(key) > 1 ? key_of_body(key, 1 - key_body(key)) : key;
            assert_contains(names, text_format(" %s ", key_row(named)->name).s);
            count++;
        }
    }
    return count;
}

TEST(each_key_acts_on_a_run_as_users_know_it_to) {
    const int at_once = check_effects(
        EFFECT_AT_ONCE, " m1 m2 l1 l2 g friction1 friction2 gyro bodies c1 c2 i1 i2 restitution "
                        "stiffness drive_torque shake_x shake_y drive_frequency drive_phase ");
    const int restart = check_effects(
        EFFECT_RESTART,
        " system clapper_limit release pivot_height theta1 theta2 omega1 omega2 "
        "dt method twin nudge_in nudge twin_method cloud spread links stretch stretch_rate "
        "recording_release recording_model ");
    const int display = check_effects(
        EFFECT_DISPLAY,
        " title view speed trail plots phase_x phase_y show hide equations term "
        "duration orbits sweep from to count grid region picked_link zoom spin_from spin_to "
        "recording recording_pivot recording_elbow recording_tip recording_start recording_end "
        "recording_fps recording_columns recording_down recording_lower recording_angles "
        "recording_g recording_corrections ");
    assert_int_equal(at_once + restart + display, KEY_COUNT);
}

TEST(a_changed_key_is_seen_by_all_that_it_affects_and_by_nothing_else) {
    const Scene defaults = scene_defaults();
    for (Key key = 0; key < KEY_COUNT; key++) {
        const Scene scene = changed_in(key);
        const unsigned affects = key_row(key)->affects;
        assert_true(keys_differ(&defaults, &scene, affects));
        assert_true(keys_differ(&defaults, &scene, ~0U));
        assert_false(keys_differ(&defaults, &scene, ~affects));
        assert_int_equal(keys_compare(&defaults, &scene), key_effect(key));
        for (Key other = 0; other < KEY_COUNT; other++) {
            assert_int_equal(key_differs(&defaults, &scene, other), other == key);
        }
    }
}

TEST(a_scene_does_not_differ_from_itself_though_auto_is_not_a_number) {
    const Scene scene = scene_defaults();
    assert_true(isnan(scene.dt));
    assert_false(keys_differ(&scene, &scene, ~0U));
    assert_int_equal(keys_compare(&scene, &scene), EFFECT_NONE);
}

TEST(the_strongest_effect_wins) {
    const Scene defaults = scene_defaults();
    const Scene heavier = check_scene("title=a\nm2=2\ngrid=8");
    const Scene moved = check_scene("title=a\nm2=2\ntheta1=5\ngrid=8");
    assert_int_equal(keys_compare(&defaults, &heavier), EFFECT_AT_ONCE);
    assert_int_equal(keys_compare(&defaults, &moved), EFFECT_RESTART);
}

TEST(the_keys_of_a_body_are_named_by_its_number) {
    static const char *const stems[] = {"m", "l", "c", "i", "theta", "omega"};
    for (int i = 0; i < COUNT_OF(stems); i++) {
        const Key first = key_find(text_format("%s1", stems[i]).s);
        for (int body = 0; body < SCENE_BODIES; body++) {
            const Key key = key_of_body(first, body);
            assert_string_equal(key_row(key)->name, text_format("%s%d", stems[i], body + 1).s);
            assert_int_equal(key_body(key), body);
        }
    }
    assert_int_equal(key_body(KEY_G), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_acts_on_a_run_as_users_know_it_to),
        cmocka_unit_test(a_changed_key_is_seen_by_all_that_it_affects_and_by_nothing_else),
        cmocka_unit_test(a_scene_does_not_differ_from_itself_though_auto_is_not_a_number),
        cmocka_unit_test(the_strongest_effect_wins),
        cmocka_unit_test(the_keys_of_a_body_are_named_by_its_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
