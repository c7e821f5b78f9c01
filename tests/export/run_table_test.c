// The columns of a run's table, for pendulums with fewer and with more than two angles.
#include "base/util.h"
#include "export/run_table.h"
#include "physics/oscillator.h"
#include "support/check.h"
#include "support/table.h"

#include <stdlib.h>
#include <string.h>

// As they were first released; scripts rely on their names and their order.
#define OWN_COLUMNS                                                                                \
    "t_s,theta1_rad,theta2_rad,omega1_rad_s,omega2_rad_s,x1_m,y1_m,x2_m,y2_m,kinetic_J,"           \
    "potential_J,heat_J"
#define TWIN_COLUMNS                                                                               \
    ",twin_theta1_rad,twin_theta2_rad,twin_omega1_rad_s,twin_omega2_rad_s,separation"
#define FORCE_COLUMNS ",tension1_N,tension2_N,torque1_Nm,torque2_Nm,p1_Js,p2_Js"

// A table of the run's present moment alone, which must have exactly this header.
static Table table_of(const Run *run, bool forces, const char *header) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    assert_non_null(stream);
    const RunColumns columns = run_table_columns(run, forces);
    const Sample sample = run_sample(run, &run->now);
    run_table_header((Csv){stream}, &columns);
    run_table_row((Csv){stream}, &columns, &sample);
    assert_int_equal(fclose(stream), 0);
    const Table table = table_parse(text);
    text[strcspn(text, "\n")] = '\0';
    assert_string_equal(text, header);
    free(text);
    return table;
}

TEST(a_simple_pendulum_fills_the_columns_of_the_body_that_it_lacks) {
    const Scene scene = check_scene("system = simple\ntheta1 = 60\ntheta2 = 45\ntwin = side");
    Run run = run_start(&scene, false);
    assert_true(run_advance(&run, 100));
    Table table = table_of(&run, true, OWN_COLUMNS TWIN_COLUMNS FORCE_COLUMNS);
    static const char *const zeros[] = {
        "theta2_rad", "omega2_rad_s", "twin_theta2_rad", "twin_omega2_rad_s", "tension2_N",
        "torque2_Nm", "p2_Js"};
    for (int i = 0; i < COUNT_OF(zeros); i++) {
        assert_string_equal(table_text(&table, 0, zeros[i]), "0");
    }
    const double angle = table_number(&table, 0, "theta1_rad");
    assert_near(table_number(&table, 0, "x2_m"), sin(angle), 1e-15);
    assert_near(table_number(&table, 0, "y2_m"), -cos(angle), 1e-15);
    table_destroy(&table);
}

TEST(a_third_coordinate_comes_last_under_its_own_names) {
    const Pendulum pendulums[] = {oscillator_pendulum(0.001), oscillator_pendulum(0.001)};
    State starts[] = {oscillator_start(), oscillator_start()};
    starts[ROLE_B].q[OSCILLATOR_LENGTH] += 0.05;
    Run run = run_start_with(pendulums, starts, 2, false);
    assert_true(run_advance(&run, 500));
    Table table = table_of(&run, true,
                           OWN_COLUMNS TWIN_COLUMNS FORCE_COLUMNS
                           ",x_m,v_m_s,twin_x_m,twin_v_m_s,force_N,p_Ns,work_J");

    // The oscillator's exact motion; its length carries 2 kg on a spring of 40 N/m.
    const State a = oscillator_exact(&pendulums[ROLE_A], &starts[ROLE_A], 0.5);
    const State b = oscillator_exact(&pendulums[ROLE_B], &starts[ROLE_B], 0.5);
    const int length = OSCILLATOR_LENGTH;
    assert_near(table_number(&table, 0, "theta2_rad"), a.q[1], 1e-9);
    assert_near(table_number(&table, 0, "x_m"), a.q[length], 1e-9);
    assert_near(table_number(&table, 0, "v_m_s"), a.v[length], 1e-9);
    assert_near(table_number(&table, 0, "twin_x_m"), b.q[length], 1e-9);
    assert_near(table_number(&table, 0, "twin_v_m_s"), b.v[length], 1e-9);
    assert_near(table_number(&table, 0, "force_N"), -40 * a.q[length], 1e-9);
    assert_near(table_number(&table, 0, "p_Ns"), 2 * a.v[length], 1e-9);
    assert_near(table_number(&table, 0, "separation"),
                hypot(a.q[length] - b.q[length], a.v[length] - b.v[length]), 1e-9);
    table_destroy(&table);
}

TEST(a_length_never_stands_in_the_column_of_an_angle) {
    // The oscillator cut down to one body, whose second coordinate is called a length.
    Pendulum pendulum = oscillator_pendulum(0.001);
    const Coordinate list[] = {pendulum.coordinates.list[0],
                               pendulum.coordinates.list[OSCILLATOR_LENGTH]};
    pendulum.coordinates = (Coordinates){COUNT_OF(list), list};
    pendulum.bodies.count = 1;
    const State start = {.q = {0.5, 0.25}, .v = {0, -2}};
    const Run run = run_start_with(&pendulum, &start, 1, false);
    Table table = table_of(&run, false, OWN_COLUMNS ",x_m,v_m_s");
    assert_near(table_number(&table, 0, "theta2_rad"), 0, 0);
    assert_near(table_number(&table, 0, "omega2_rad_s"), 0, 0);
    assert_near(table_number(&table, 0, "x_m"), 0.25, 0);
    assert_near(table_number(&table, 0, "v_m_s"), -2, 0);
    table_destroy(&table);
}

TEST(a_third_body_adds_its_angle_its_end_and_its_forces) {
    // The oscillator with a third rod of 1 m, whose angle is its last coordinate.
    Pendulum pendulum = oscillator_pendulum(0.001);
    pendulum.coordinates = state_angles(3);
    pendulum.bodies.count = 3;
    pendulum.bodies.body[2] = pendulum.bodies.body[0];
    const State start = {.q = {0, 0, 0.5}};
    const Run run = run_start_with(&pendulum, &start, 1, false);
    Table table = table_of(&run, true,
                           OWN_COLUMNS FORCE_COLUMNS
                           ",theta3_rad,omega3_rad_s,x3_m,y3_m,tension3_N,torque3_Nm,p3_Js");
    assert_near(table_number(&table, 0, "theta3_rad"), 0.5, 0);
    assert_near(table_number(&table, 0, "x3_m"), sin(0.5), 1e-15);
    assert_near(table_number(&table, 0, "y3_m"), table_number(&table, 0, "y2_m") - cos(0.5), 1e-15);
    table_destroy(&table);
}

TEST(a_chain_adds_each_link_after_the_released_columns_and_its_work_last) {
    const Scene scene = check_scene("system=chain\nlinks=4\ntwin=side\nshake_x=0.1");
    Run run = run_start(&scene, false);
    assert_true(run_advance(&run, run_tick_at(&run, 1)));
    Table table = table_of(&run, true,
                           OWN_COLUMNS TWIN_COLUMNS FORCE_COLUMNS
                           ",theta3_rad,omega3_rad_s,x3_m,y3_m,twin_theta3_rad,twin_omega3_rad_s,"
                           "tension3_N,torque3_Nm,p3_Js,theta4_rad,omega4_rad_s,x4_m,y4_m,"
                           "twin_theta4_rad,twin_omega4_rad_s,tension4_N,torque4_Nm,p4_Js,work_J");
    const double work = table_number(&table, 0, "work_J");
    const double energy =
        table_number(&table, 0, "kinetic_J") + table_number(&table, 0, "potential_J");
    assert_true(fabs(work) > 1);
    assert_near(energy - work, 1.5 * 9.81 * (1 + 2 + 3 + 4), 1e-5);
    table_destroy(&table);
}

TEST(a_spring_adds_its_length_and_its_rate) {
    const Scene scene = check_scene("system=spring\nstretch=0.25");
    const Run run = run_start(&scene, false);
    Table table = table_of(&run, false, OWN_COLUMNS ",length_m,length_rate_m_s");
    assert_near(table_number(&table, 0, "length_m"), 1.25, 0);
    table_destroy(&table);
}

TEST(the_work_stays_in_the_table_once_a_drive_is_switched_off) {
    const Scene driven = check_scene("drive_torque=3");
    const Scene free_swing = check_scene("drive_torque=0");
    Run run = run_start(&driven, false);
    assert_true(run_advance(&run, 300));
    run_change(&run, &free_swing);
    Table table = table_of(&run, false, OWN_COLUMNS ",work_J");
    assert_near(table_number(&table, 0, "work_J"), run.now.motions[ROLE_A].work, 0);
    table_destroy(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_simple_pendulum_fills_the_columns_of_the_body_that_it_lacks),
        cmocka_unit_test(a_third_coordinate_comes_last_under_its_own_names),
        cmocka_unit_test(a_length_never_stands_in_the_column_of_an_angle),
        cmocka_unit_test(a_third_body_adds_its_angle_its_end_and_its_forces),
        cmocka_unit_test(a_chain_adds_each_link_after_the_released_columns_and_its_work_last),
        cmocka_unit_test(a_spring_adds_its_length_and_its_rate),
        cmocka_unit_test(the_work_stays_in_the_table_once_a_drive_is_switched_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
