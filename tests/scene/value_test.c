// Reading one key's value: ranges, units, and the ways that people write numbers.
#include "scene/value.h"

#include "base/number.h"
#include "scene/expect.h"
#include "support/check.h"

#include <string.h>

static Scene accepted(const char *name, const char *text) {
    Scene scene = scene_defaults();
    Error error;
    assert_in_range(key_find(name), 0, KEY_COUNT - 1);
    if (!value_parse(&scene, key_find(name), text, &error)) {
        fail_msg("%s: %s", name, error.message);
    }
    return scene;
}

static void check_refused(const char *name, const char *text, const char *cause) {
    const Scene before = scene_defaults();
    Scene scene = before;
    Error error = {0};
    if (value_parse(&scene, key_find(name), text, &error)) {
        fail_msg("%s = %s was accepted", name, text);
    }
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.message, cause);
    assert_contains(error.message, "(allowed: ");
    expect_same(&scene, &before);
}

TEST(the_defaults_are_those_that_users_files_rely_on) {
    const Scene scene = scene_defaults();
    const Scene expected = check_scene(
        "title=\nm1=1\nm2=1\nl1=1\nl2=1\ng=9.81\ntheta1=120\ntheta2=120\nomega1=0\nomega2=0\n"
        "friction1=0\nfriction2=0\ndt=auto\ntwin=off\nnudge=0.001\nnudge_in=theta2\nspeed=1\n"
        "trail=3\nphase_x=theta2\nphase_y=omega2\nplots=phase separation energy\nview=swing\n"
        "method=rk4\ntwin_method=same\ncloud=0\nspread=0.01\nsystem=double\nbodies=points\n"
        "c1=auto\nc2=auto\ni1=auto\ni2=auto\ngyro=0\nclapper_limit=20\nrestitution=0.5\n"
        "release=best\npivot_height=6\nshow=none\nduration=auto\norbits=24\nsweep=theta\n"
        "from=auto\nto=auto\ncount=auto\ngrid=auto\nregion=-180:180:-180:180\n"
        "links=3\nm3=1\nl10=1\nc5=auto\ni6=auto\ntheta7=120\nomega8=0\nstiffness=29.43\nstretch=0\n"
        "drive_torque=0\nshake_x=0\nshake_y=0\ndrive_frequency=1\ndrive_phase=0");
    expect_same(&scene, &expected);
}

TEST(a_range_includes_its_ends_and_not_the_next_number) {
    static const struct {
        const char *name;
        double low, high;
    } ranges[] = {
        {"m1", 0.001, 1e5},
        {"m2", 0.001, 1e5},
        {"l1", 0.01, 100},
        {"l2", 0.01, 100},
        {"g", 0, 1000},
        {"theta1", -36000, 36000},
        {"theta2", -36000, 36000},
        {"omega1", -36000, 36000},
        {"omega2", -36000, 36000},
        {"friction1", 0, 1e6},
        {"friction2", 0, 1e6},
        {"dt", 1e-8, 0.1},
        {"speed", 0.01, 16},
        {"trail", 0, 600},
        {"cloud", 0, 1e6},
        {"spread", 0, 360},
        {"c1", -100, 100},
        {"c2", 0, 100},
        {"i1", 0, 1e9},
        {"i2", 0, 1e9},
        {"gyro", -1e6, 1e6},
        {"clapper_limit", 1, 179},
        {"restitution", 0, 1},
        {"release", -180, 180},
        {"pivot_height", 0, 200},
        {"orbits", 1, 1000},
        {"count", 1, 8192},
        {"grid", 1, 8192},
    };
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        const char *name = ranges[i].name;
        for (int side = -1; side <= 1; side += 2) {
            const double end = side < 0 ? ranges[i].low : ranges[i].high;
            const Scene scene = accepted(name, number_exact(end).s);
            assert_near(key_get(&scene, key_find(name)), end, 0);
            check_refused(name, number_exact(nextafter(end, side * 1e300)).s, "out of range");
        }
    }
}

TEST(numbers_may_be_typed_as_people_write_them) {
    static const struct {
        const char *name, *text;
        double value;
    } cases[] = {
        {"theta1", "90deg", 90},
        {"theta1", "90°", 90},
        {"theta1", " +90 Degrees ", 90},
        {"theta1", "−45", -45},
        {"theta1", "1.5 rad", 1.5 * (180 / PI)},
        {"omega1", "2rad/s", 2 * (180 / PI)},
        {"omega1", "10 °/s", 10},
        {"omega1", "60 rpm", 360},
        {"l1", "50 cm", 0.5},
        {"l1", "1.1cm", 0.011},
        {"l1", "25\u202fmm", 0.025},
        {"m1", "250 g", 0.25},
        {"m1", "1,5", 1.5},
        {"m1", "0,001", 0.001},
        {"m1", "1,50", 1.5},
        {"m1", "1,5000", 1.5},
        {"m1", "1234,567", 1234.567},
        {"m1", ".5", 0.5},
        {"m1", "5.", 5},
        {"m1", "010", 10},
        {"m1", "1.500", 1.5},
        {"m1", "1,5E3 g", 1.5},
        {"dt", "1ms", 0.001},
        {"dt", "1e−3", 0.001},
        {"dt", "50 µs", 5e-5},
        {"g", "9.8 m/s^2", 9.8},
        {"g", "MOON", 1.62},
        {"g", "earth", 9.81},
        {"speed", "0.25×", 0.25},
        {"trail", "2 min", 120},
        {"friction1", "0.1 N m s", 0.1},
        {"drive_torque", "98 N·m", 98},
        {"drive_torque", "98 Nm", 98},
        {"drive_torque", "1,5 N-m", 1.5},
        {"drive_torque", "2 N⋅m", 2},
        {"drive_torque", "5 N cm", 0.05},
        {"stiffness", "30 n/m", 30},
        {"stiffness", "30 N m^−1", 30},
        {"stiffness", "0.3 N/cm", 30},
        {"stiffness", "2 kN/m", 2000},
        {"drive_frequency", "25hz", 25},
        {"drive_frequency", "2 rad/s", 1 / PI},
        {"drive_frequency", "120 rpm", 2},
        {"shake_y", "2 cm", 0.02},
        {"cloud", "1e4", 10000},
        {"theta1", "－１．５\u3000ｄｅｇ", -1.5},
        {"g", "Ｍｏｏｎ", 1.62},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Scene scene = accepted(cases[i].name, cases[i].text);
        assert_near(key_get(&scene, key_find(cases[i].name)), cases[i].value, 0);
    }
    assert_false(signbit(accepted("theta1", "-0").theta[0]));
}

TEST(what_could_be_misread_is_refused_with_its_cause) {
    static const char *const cases[][3] = {
        {"m1", "1,500", "ambiguous; write 1.500 or 1500"},
        {"theta1", "-12,000°", "write -12.000 or -12000"},
        {"m1", "1,500.5", "ambiguous"},
        {"m1", "1.500,5", "',5' after the number"},
        {"m1", "1 000", "'000' after"},
        {"m1", "nan", "not a number"},
        {"m1", "inf", "not a number"},
        {"m1", "--1", "not a number"},
        {"m1", "1,", "not a number"},
        {"m1", ".", "not a number"},
        {"m1", "0x10", "'x10' after"},
        {"m1", "1/2", "'/2' after"},
        {"m1", "1e", "'e' after"},
        {"m1", "2 m", "(kg, g)"},
        {"l1", "2 kg", "(m, cm, mm)"},
        {"omega1", "2 rad", "rad/s"},
        {"drive_torque", "2 N/m", "(N·m, N·cm)"},
        {"stiffness", "2 Nm", "(N/m, N/cm, N/mm)"},
        {"drive_frequency", "2 /s", "(Hz, kHz, rad/s, rpm)"},
        {"links", "11", "2 to 10"},
        {"restitution", "50%", "nothing may stand"},
        {"nudge", "1e999", "too large"},
        {"nudge", "1e99999999999999999999", "too large"},
        {"m1", " ", "missing"},
        {"m1", "auto", "not a number"},
        {"g", "pluto", "moon, mars, earth or jupiter"},
        {"duration", "0", "above 0 s"},
        {"orbits", "2.5", "whole"},
        {"twin", "1", "off, side or overlay"},
        {"method", "same", "choices"},
        {"plots", "phase phase", "twice"},
        {"plots", "phase energy angles torus", "too many"},
        {"plots", "none phase", "choices"},
        {"plots", ",", "nothing"},
        {"region", "0:1:2", "four"},
        {"region", "0:1:2:3:4", "four"},
        {"region", "1:0:0:1", "rise"},
        {"region", "0:1::3", "not a number"},
        {"title", "a\nb", "line break"},
        {"title", "90\xb0", "UTF-8"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        check_refused(cases[i][0], cases[i][1], cases[i][2]);
    }
}

TEST(lists_and_regions_keep_their_order) {
    const WordList plots = accepted("plots", "Energy,torus , PHASE").plots;
    assert_memory_equal(&plots, (&(WordList){3, {PLOT_ENERGY, PLOT_TORUS, PLOT_PHASE}}),
                        sizeof plots);
    assert_int_equal(accepted("plots", "None").plots.count, 0);
    const Region region = accepted("region", "−10:20° : 0,5:40").region;
    assert_memory_equal(&region, (&(Region){-10, 20, 0.5, 40}), sizeof region);
}

TEST(a_title_holds_120_characters) {
    assert_int_equal(strlen(accepted("title", text_format("%0119dθ", 0).s).title), 121);
    check_refused("title", text_format("%0120dθ", 0).s, "121 characters");
}

TEST(no_whole_number_is_read_from_what_may_be_thousands) {
    static const char *const cases[][2] = {
        {"20.000", "point in '20.000' is ambiguous; write 20000 or 20 ("},
        {"20,000", "comma in '20,000' is ambiguous; write 20000 or 20 ("},
        {" +1.000 ", "write 1000 or 1 ("},
        {"1.500", "write 1500 ("},
        {"1.000.000", "write 1000000 ("},
        {"1,000,000", "write 1000000 ("},
        {"20\u202f000", "write 20000 ("},
        {"20’000", "write 20000 ("},
    };
    static const char *const tens[] = {"10", "10.", "10.0", "10,00", "10.0000", "1.000e1"};
    int keys = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        const KeyRow *row = key_row(key);
        if (row->type != TYPE_WHOLE) {
            continue;
        }
        keys++;
        for (int i = 0; i < COUNT_OF(cases); i++) {
            check_refused(row->name, cases[i][0], cases[i][1]);
        }
        for (int i = 0; i < COUNT_OF(tens); i++) {
            const Scene scene = accepted(row->name, tens[i]);
            assert_near(key_get(&scene, key), 10, 0);
        }
    }
    assert_true(keys > 0);
}

TEST(every_slider_lies_within_its_range) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        const KeyRow *row = key_row(key);
        assert_int_equal(key_find(row->name), key);
        if (row->slider.high > row->slider.low) {
            assert_true(row->slider.low >= row->min && row->slider.high <= row->max);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_are_those_that_users_files_rely_on),
        cmocka_unit_test(a_range_includes_its_ends_and_not_the_next_number),
        cmocka_unit_test(numbers_may_be_typed_as_people_write_them),
        cmocka_unit_test(what_could_be_misread_is_refused_with_its_cause),
        cmocka_unit_test(lists_and_regions_keep_their_order),
        cmocka_unit_test(a_title_holds_120_characters),
        cmocka_unit_test(no_whole_number_is_read_from_what_may_be_thousands),
        cmocka_unit_test(every_slider_lies_within_its_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
