#include "analysis/cloud.h"

#include "physics/oscillator.h"
#include "support/check.h"

enum { COUNT = 19, VALUES = 1 + 2 * OSCILLATOR_COORDINATES };

static State start_of(int member) {
    State start = oscillator_start();
    start.q[OSCILLATOR_LENGTH] += 0.01 * member;
    return start;
}

// Powers of two, so that every time is exact.
static double step_of(int member) {
    return member % 3 == 0 ? 0x1p-9 : 0x1p-10;
}

TEST(a_member_of_two_coordinates_takes_40_bytes) {
    assert_int_equal(cloud_members_bytes((CloudMembers){.count = 10, .coordinates = 2}), 400);
}

TEST(members_of_a_driven_system_end_where_each_would_alone) {
    double values[COUNT * VALUES];
    double *next = values;
    for (int member = 0; member < COUNT; member++) {
        const State start = start_of(member);
        *next++ = step_of(member);
        for (int i = 0; i < OSCILLATOR_COORDINATES; i++) {
            *next++ = start.q[i];
            *next++ = start.v[i];
        }
    }
    const CloudMembers members = {values, COUNT, OSCILLATOR_COORDINATES};
    const Epoch epoch = {.origin = 2, .pendulum = oscillator_pendulum(0.001)};
    const Segment first = {.epoch = epoch, .from = 0, .to = 0.3};
    const Segment second = {.epoch = epoch, .from = 0.3, .to = 1};
    cloud_advance(SIMD_SCALAR, &first, false, members);
    cloud_advance(SIMD_SCALAR, &second, false, members);
    CloudPoint points[COUNT];
    cloud_points(&epoch.pendulum, &second, members, points);

    for (int member = 0; member < COUNT; member++) {
        const Pendulum pendulum = oscillator_pendulum(step_of(member));
        Motion alone = {.state = start_of(member)};
        for (int step = 0; step * pendulum.dt < second.to; step++) {
            pendulum_step(&pendulum, &alone, epoch.origin + step * pendulum.dt);
        }
        Pose pose;
        pendulum_pose(&pendulum, &alone, epoch.origin + second.to, &pose);
        assert_near(points[member].x, (float)pose.place[1].x, 0);
        assert_near(points[member].y, (float)pose.place[1].y, 0);
        assert_near(points[member].vx, (float)pose.velocity[1].x, 0);
        const Pose whole = cloud_pose(&epoch.pendulum, &second, members, (size_t)member);
        assert_near((float)whole.place[0].y, (float)pose.place[0].y, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_member_of_two_coordinates_takes_40_bytes),
        cmocka_unit_test(members_of_a_driven_system_end_where_each_would_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
