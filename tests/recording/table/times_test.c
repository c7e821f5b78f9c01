// A table's clock: its unit, its gaps and restarts, and the part that is used.
#include "recording/table/made_table.h"
#include "support/check.h"

static void assert_times(Recording recording, const double *times, const int *takes, size_t count) {
    assert_int_equal(recording.count, count);
    for (size_t i = 0; i < count; i++) {
        assert_near(recording.frames[i].t, times[i], 1e-6);
        assert_int_equal(recording.frames[i].take, takes ? takes[i] : 0);
    }
    recording_destroy(&recording);
}

TEST(every_clock_gives_seconds_from_the_first_row) {
    static const char *const clocks[][4] = {
        {"t", "5", "5.02", "5.05"},
        {"t", "1000", "1020", "1050"},
        {"time", "7000000", "7020000", "7050000"},
        {"t (min)", "0", "0.000333333333", "0.000833333333"},
        {"timestamp", "1714557600.99", "1714557601.01", "1714557601.04"},
        {"timestamp", "1714557600990", "1714557601010", "1714557601040"},
        {"time", "0:59.99", "1:00.01", "1:00.04"},
        {"time", "13:59:59,99", "14:00:00,01", "14:00:00,04"},
        {"time", "2024-05-01T13:59:59.99Z", "2024-05-01T14:00:00.01Z", "2024-05-01T14:00:00.04Z"},
        {"time", "2024-05-01 23:59:59.99", "2024-05-02 00:00:00.01", "2024-05-02 00:00:00.04"},
        {"time", "01.05.2024 13:59:59,99", "01.05.2024 14:00:00,01", "01.05.2024 14:00:00,04"},
    };
    for (int i = 0; i < COUNT_OF(clocks); i++) {
        Made made = {0};
        made_add(&made, "%s;angle\n%s;1\n%s;2\n%s;3\n", clocks[i][0], clocks[i][1], clocks[i][2],
                 clocks[i][3]);
        assert_times(made_read(made, recording_options_none()), (double[]){0, 0.02, 0.05}, NULL, 3);
    }
}

TEST(a_restart_or_a_long_pause_begins_a_take) {
    const Made made = made_text(
        "t,angle\n3.0,1\n3.1,2\n3.2,3\n3.3,3\n\nTake 2\nt,angle\n0,4\n0.1,5\n60,6\n60.1,7\n");
    assert_times(made_read(made, recording_options_none()),
                 (double[]){0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7}, (int[]){0, 0, 0, 0, 1, 1, 2, 2},
                 8);
}

TEST(a_repeated_or_late_row_is_left_out) {
    Made made = made_table("t,angle\n", "t,a");
    made_add(&made, "2.38,9\n2.36,9\n,9\nMean,0.2\n");
    made_assert_angles(made_read(made, recording_options_none()), 1, ANGLES_UNKNOWN);
}

TEST(rows_that_were_saved_twice_are_read_once) {
    made_assert_angles(made_read(made_table("t,angle\n", "t,a\nt,a"), recording_options_none()), 1,
                       ANGLES_UNKNOWN);
}

TEST(a_table_may_run_backwards) {
    Made made = made_text("t,angle\n");
    for (int row = MADE_ROWS - 1; row >= 0; row--) {
        made_add(&made, "%g,%.7f\n", made_frame(row).t, made_frame(row).angles[0]);
    }
    made_assert_angles(made_read(made, recording_options_none()), 1, ANGLES_UNKNOWN);
}

TEST(frames_need_a_rate) {
    const RecordingOptions none = recording_options_none();
    made_refused(made_table("angle\n", "a"), none, QUESTION_FPS, "--fps");
    made_refused(made_table("Frame,angle\n", "f,a"), none, QUESTION_FPS, "--fps");
    made_refused(made_table("t,angle\n", "f,a"), none, QUESTION_FPS, "--fps");
    made_refused(made_text("0,0.1\n2,0.2\n4,0.1\n6,0.0\n"), none, QUESTION_FPS,
                 "frames or milliseconds");
    made_refused(made_table("time,angle\n", "12:00:01,a"), none, QUESTION_FPS,
                 "do not tell its rows apart");
    made_assert_angles(made_read(made_table("time,angle\n", "12:00:01,a"), made_options(50, "")), 1,
                       ANGLES_UNKNOWN);
    assert_times(
        made_read(made_text("frame,angle\n10,1\n12,2\n14,3\n20,4\n"), made_options(100, "")),
        (double[]){0, 0.02, 0.04, 0.1}, NULL, 4);
}

TEST(a_rate_corrects_slow_motion) {
    const Made made = made_text("t,angle\n0,1\n0.033,2\n0.067,3\n0.1,4\n0.2,5\n");
    assert_times(made_read(made, made_options(240, "")),
                 (double[]){0, 0.033 / 8, 0.067 / 8, 0.1 / 8, 0.2 / 8}, NULL, 5);
}

TEST(start_and_end_are_on_the_tables_own_clock) {
    RecordingOptions options = recording_options_none();
    options.start = 5.1;
    options.end = 5.3;
    const char *text = "t_ms,angle\n5000,1\n5100,2\n5200,3\n5300,4\n5400,5\n";
    const Recording recording = made_read(made_text(text), options);
    assert_near(recording.frames[0].angles[0], 2, 0);
    assert_times(recording, (double[]){0, 0.1, 0.2}, NULL, 3);
    options.start = 6;
    options.end = NAN;
    made_refused(made_text(text), options, QUESTION_NONE, "runs from 5 to 5.4 s");
}

TEST(an_empty_line_in_a_single_column_keeps_its_time) {
    Recording recording = made_read(made_text("angle\n0,5\n\n0,25\n\n\n"), made_options(10, ""));
    assert_true(isnan(recording.frames[1].angles[0]));
    assert_near(recording.frames[2].angles[0], 0.25, 0);
    assert_times(recording, (double[]){0, 0.1, 0.2}, NULL, 3);
}

TEST(a_last_row_that_is_cut_off_is_not_misread) {
    Made made = made_table("t,theta1,theta2\n", "t,A,B");
    made_add(&made, "2.40,3");
    Recording recording = made_read(made, recording_options_none());
    assert_true(isnan(recording.frames[MADE_ROWS].angles[0]));
    recording_destroy(&recording);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_clock_gives_seconds_from_the_first_row),
        cmocka_unit_test(a_restart_or_a_long_pause_begins_a_take),
        cmocka_unit_test(a_repeated_or_late_row_is_left_out),
        cmocka_unit_test(rows_that_were_saved_twice_are_read_once),
        cmocka_unit_test(a_table_may_run_backwards),
        cmocka_unit_test(frames_need_a_rate),
        cmocka_unit_test(a_rate_corrects_slow_motion),
        cmocka_unit_test(start_and_end_are_on_the_tables_own_clock),
        cmocka_unit_test(an_empty_line_in_a_single_column_keeps_its_time),
        cmocka_unit_test(a_last_row_that_is_cut_off_is_not_misread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
