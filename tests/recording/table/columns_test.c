// Which column is what: by the header, by the numbers alone, and by the user's list.
#include "recording/table/made_table.h"
#include "support/check.h"

#include <stdlib.h>

static Recording read_plainly(const char *header, const char *pattern) {
    return made_read(made_table(header, pattern), recording_options_none());
}

TEST(headers_name_angles_and_their_units) {
    static const struct {
        const char *header, *pattern;
        int rods;
        AngleUnit unit;
    } cases[] = {
        {"t_s,theta1_rad,theta2_rad,omega1_rad_s,omega2_rad_s\n", "t,a,b,v,w", 2, ANGLES_RADIANS},
        {"t_s,theta1_rad,theta2_rad\n", "t,a,", 1, ANGLES_RADIANS},
        {"t,twin_theta1_rad,theta1_rad,theta2_rad\n", "t,b,a,b", 2, ANGLES_RADIANS},
        {"Time (ms),Angle 2 (°),Angle 1 (°)\n", "m,B,A", 2, ANGLES_DEGREES},
        {"t/s,θ₁/rad,θ₂/rad,ω₁/(rad/s)\n", "t,a,b,v", 2, ANGLES_RADIANS},
        {"millis,lowerAngleDeg,upperAngleDeg\n", "m,B,A", 2, ANGLES_DEGREES},
        {"Zeit [s];Winkel [Grad];Winkelgeschwindigkeit [Grad/s]\n", "t;A;v", 1, ANGLES_DEGREES},
        {"Time (s) Run #1,Angle (rad) Run #1,Angular Velocity (rad/s) Run #1\n", "t,a,v", 1,
         ANGLES_RADIANS},
        {"time,phi1,phi1_dot,phi2,dphi2\n", "t,a,v,b,w", 2, ANGLES_UNKNOWN},
        {"time,theta1,theta2\ns,deg,deg\n", "t,A,B", 2, ANGLES_DEGREES},
        {"time,theta1 (deg),theta2 (rad)\n", "t,A,b", 2, ANGLES_RADIANS},
        {"time,theta1 (deg),theta2\n", "t,A,B", 2, ANGLES_DEGREES},
        {"time,angle_rad,angle_deg\n", "t,a,A", 1, ANGLES_RADIANS},
        {"frame,time,note,angle\n", "f,t,ok,a", 1, ANGLES_UNKNOWN},
        {"# t (s)  angle 1 (deg)  angle 2 (deg)\n", "  t  A  B", 2, ANGLES_DEGREES},
        {"# t,theta1_deg,theta2_deg\n", "t A B", 2, ANGLES_DEGREES},
        {",time,theta1,theta2\n", "f,t,a,b", 2, ANGLES_UNKNOWN},
        {"\"time\",\"theta1\",\"theta2\"\n", "\"f\",t,a,b", 2, ANGLES_UNKNOWN},
        {"\"Time\n(ms)\",\"Angle\n(deg)\"\n", "m,A", 1, ANGLES_DEGREES},
        {"\"Rod of 12 inches\ntime,theta\n", "t,a", 1, ANGLES_UNKNOWN},
        {"t,α,β\n", "t,a,b", 2, ANGLES_UNKNOWN},
        {"t,angle,t,angle\n", "t,a,t,b", 2, ANGLES_UNKNOWN},
        {"time,theta\n", "t,A°", 1, ANGLES_DEGREES},
        {"Sensor ready\n", "12:00:01.250 -> \\t:m,\\th1:a,\\th2:b", 2, ANGLES_UNKNOWN},
        {"Booting\n", "\\t = t, \\th1 = a, \\th2 = b", 2, ANGLES_UNKNOWN},
        {"", "\\t: t  \\th1: a  \\th2: b", 2, ANGLES_UNKNOWN},
        {"aika,kulma (°)\n", "t,A", 1, ANGLES_DEGREES},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        made_assert_angles(read_plainly(cases[i].header, cases[i].pattern), cases[i].rods,
                           cases[i].unit);
    }
}

TEST(joints_are_told_by_how_they_move) {
    made_assert_joints(read_plainly("t,x0,y0,x1,y1,x2,y2\n", "t,p,e,i"), 0, 2);
    made_assert_joints(read_plainly("t,x1,y1,x2,y2,x3,y3\n", "t,i,p,e"), 0, 2);
    made_assert_joints(read_plainly("time,red_x,red_y,blue_x,blue_y\n", "t,i,e"), 1, 2);
    made_assert_joints(read_plainly("t,A_x,A_y,B_x,B_y,a_x,a_y\n", "t,e,i,v,w"), 1, 2);
    made_assert_joints(read_plainly("t,X (px),Y (px)\n", "t,e"), 1, 1);
    made_assert_joints(read_plainly("t,x,y,x,y\n", "t,e,p"), 0, 1);
    // A mark on the wall is no pivot, and a point that is given twice is no rod.
    made_assert_joints(read_plainly("t,x,y,x,y,x,y\n", "t,1500,900,e,i"), 1, 2);
    made_assert_joints(read_plainly("t,x,y,x,y\n", "t,e,e"), 1, 1);
}

TEST(trackers_exports_open) {
    made_assert_joints(read_plainly("mass_A\nt,x,y\n", "t,e"), 1, 1);
    made_assert_joints(read_plainly("#multi:\n,mass A,,mass B,,\nt,x,y,x,y,\n", "t,e,i,"), 1, 2);
    made_assert_joints(
        read_plainly("mass A\nt,x,y,v_{x},v_{y},θ_{r},θ_{v},pixel_{x},pixel_{y},frame\n",
                     "t,e,v,w,A,B,i,f"),
        1, 1);
    made_assert_angles(read_plainly("mass A\nt\tθ\tω\n", "t\ta\tv"), 1, ANGLES_UNKNOWN);
}

TEST(the_numbers_tell_where_there_is_no_header) {
    const RecordingOptions with_rate = made_options(50, "");
    made_assert_joints(made_read(made_table("", "p,e,i"), with_rate), 0, 2);
    made_assert_joints(made_read(made_table("", "f,e,i"), with_rate), 1, 2);
    made_assert_angles(made_read(made_table("", "a"), with_rate), 1, ANGLES_UNKNOWN);
    made_assert_joints(read_plainly("", "f,t,p,e,i"), 0, 2);
    made_assert_joints(read_plainly("", "t,e"), 1, 1);
    made_assert_joints(read_plainly("A,B,C,D,E\n", "m,e,i"), 1, 2);
    made_assert_angles(read_plainly("", "t,a,b"), 2, ANGLES_UNKNOWN);
    made_assert_angles(read_plainly("", "t,a,v"), 1, ANGLES_UNKNOWN);
    made_assert_angles(read_plainly("", "t,a,b,v,w"), 2, ANGLES_UNKNOWN);
    made_assert_angles(read_plainly("", "t,a,v,b,w"), 2, ANGLES_UNKNOWN);
    made_assert_angles(read_plainly("Sample rate,50\n", "m,a,b"), 2, ANGLES_UNKNOWN);
}

TEST(what_the_numbers_leave_open_is_asked) {
    static const char *const patterns[] = {"t,a,b,v", "t,a,A", "t,a,b,w,v", "t,a,b,a,b,a,b,a,b,a"};
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        made_refused(made_table("", patterns[i]), recording_options_none(), QUESTION_COLUMNS,
                     "--columns");
    }
    made_refused(made_table("t_s,theta1_rad,theta2_rad,theta3_rad\n", "t,a,b,v"),
                 recording_options_none(), QUESTION_COLUMNS, "3 angles");
    made_refused(made_table("t,x,y,x,y,x,y\n", "t,e,i,A,B"), recording_options_none(),
                 QUESTION_COLUMNS, "3 points");
    made_refused(made_table("t,x,y,t,x,y\n", "t,e,1t,i"), recording_options_none(),
                 QUESTION_COLUMNS, "side by side");
    made_refused(made_table("Time Run 1,Angle Run 1,Time Run 2,Angle Run 2\n", "t,a,t,b"),
                 recording_options_none(), QUESTION_COLUMNS, "side by side");
}

TEST(a_list_overrides_the_header_and_keeps_its_units) {
    made_assert_angles(
        made_read(made_table("", "f,t,b,a,v"), made_options(NAN, "-,t,theta2,theta1")), 2,
        ANGLES_UNKNOWN);
    made_assert_angles(made_read(made_table("clock (ms),B (deg),A (deg)\n", "m,B,A"),
                                 made_options(NAN, "T, Theta2, Theta1")),
                       2, ANGLES_DEGREES);
    made_assert_angles(
        made_read(made_table("t,theta1,theta2\n", "f,b,A"), made_options(50, "frame,-,theta1_deg")),
        1, ANGLES_DEGREES);
    made_assert_joints(made_read(made_table("", "i,p,e"), made_options(50, "x2,y2,x0,y0,x1,y1")), 0,
                       2);
    made_assert_joints(made_read(made_table("", "t,e,i"), made_options(NAN, "t,x1,y1")), 1, 1);
}

TEST(a_wrong_list_is_explained) {
    static const char *const cases[][2] = {
        {"t,theta3", "'theta3' is not a column (allowed: t,"},
        {"t,theta1,theta1", "named twice"},
        {"t,x1,y2", "x1 and y1"},
        {"t,-,-", "no column is named that swings"},
        {"t,-,-,theta1", "4 columns are named, but the table has 3"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        made_refused(made_table("", "t,a,b"), made_options(NAN, cases[i][0]), QUESTION_COLUMNS,
                     cases[i][1]);
    }
}

TEST(placeholders_are_lost_points) {
    Made made = made_table("t,x1,y1,x2,y2\n", "t,e,i");
    made_add(&made, "2.40,0,0,-1,-1\n2.42,-999,-999,1000,\n");
    Recording recording = made_read(made, recording_options_none());
    assert_int_equal(recording.count, MADE_ROWS + 2);
    for (int i = 0; i < 4; i++) {
        const Planar joint = recording.frames[MADE_ROWS + i / 2].joints[1 + i % 2];
        assert_true(isnan(joint.x) && isnan(joint.y));
    }
    recording_destroy(&recording);
}

TEST(a_preview_has_the_names_and_the_first_rows) {
    const Made made = made_table("Trial 4\nclock;left;right\n", "t;a;b");
    const TablePreview preview = table_preview(made.s, made.length);
    assert_int_equal(preview.columns, 3);
    assert_int_equal(preview.rows, PREVIEW_ROWS);
    assert_string_equal(preview.names[2], "right");
    assert_near(preview.values[3][1], made_frame(3).angles[0], 1e-6);
    free(made.s);
}

TEST(half_a_point_or_a_time_alone_is_refused) {
    made_refused(made_table("t,x1,y1,x2,y2\n", "t,e,a,"), recording_options_none(),
                 QUESTION_COLUMNS, "column 5 holds no numbers");
    made_refused(made_table("t\n", "t"), recording_options_none(), QUESTION_COLUMNS,
                 "the only column is a time");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(headers_name_angles_and_their_units),
        cmocka_unit_test(joints_are_told_by_how_they_move),
        cmocka_unit_test(trackers_exports_open),
        cmocka_unit_test(the_numbers_tell_where_there_is_no_header),
        cmocka_unit_test(what_the_numbers_leave_open_is_asked),
        cmocka_unit_test(a_list_overrides_the_header_and_keeps_its_units),
        cmocka_unit_test(a_wrong_list_is_explained),
        cmocka_unit_test(placeholders_are_lost_points),
        cmocka_unit_test(a_preview_has_the_names_and_the_first_rows),
        cmocka_unit_test(half_a_point_or_a_time_alone_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
