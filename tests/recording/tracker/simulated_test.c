// The simulated film shows what its truth says, and its truth is a pendulum's motion.
#include "recording/simulated/simulated.h"

#include "base/util.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

TEST(a_frame_is_the_same_whenever_it_is_drawn) {
    const SimulatedPlan plan = simulated_random(3);
    const size_t size = 4 * (size_t)plan.width * (size_t)plan.height;
    SimulatedFilm *film = simulated_create(&plan);
    uint8_t *first = malloc(size);
    assert_non_null(first);
    memcpy(first, simulated_draw(film, 70), size);
    assert_memory_not_equal(simulated_draw(film, 71), first, size);
    assert_memory_equal(simulated_draw(film, 70), first, size);
    free(first);
    simulated_destroy(film);
}

// The middle of the sample's green pixels near a place.
static Planar green_near(const SimulatedPlan *plan, const uint8_t *pixels, Planar place) {
    Planar sum = {0, 0};
    int count = 0;
    for (int y = (int)place.y - 25; y < (int)place.y + 25; y++) {
        for (int x = (int)place.x - 25; x < (int)place.x + 25; x++) {
            const uint8_t *pixel = &pixels[4 * ((size_t)y * (size_t)plan->width + (size_t)x)];
            if (pixel[1] > pixel[0] + 60) {
                sum = planar_moved(sum, (Planar){x + 0.5, y + 0.5}, 1);
                count++;
            }
        }
    }
    assert_true(count > 100);
    return planar_scaled(sum, 1.0 / count);
}

TEST(the_blurred_marker_is_where_the_truth_has_the_tip) {
    SimulatedPlan plan = simulated_whirling();
    plan.clutter = 0;
    SimulatedFilm *film = simulated_create(&plan);
    for (int frame = 0; frame < 300; frame += 53) {
        const Planar tip = simulated_marks(film, frame / plan.fps).tip;
        const Planar seen = green_near(&plan, simulated_draw(film, frame), tip);
        assert_near(seen.x, tip.x, 0.6);
        assert_near(seen.y, tip.y, 0.6);
    }
    simulated_destroy(film);
}

TEST(a_ball_is_held_and_then_swings_with_the_period_of_its_string) {
    SimulatedPlan plan = simulated_random(1);
    plan.rods = 1;
    plan.look = APPEARANCE_STRINGS;
    plan.lengths[0] = 1;
    plan.angles[0] = radians(2);
    SimulatedFilm *film = simulated_create(&plan);
    const double period = 2 * PI * sqrt(1 / 9.81);
    assert_near(simulated_truth(film, plan.held).angles[0], radians(2) + plan.roll, 1e-12);
    assert_near(simulated_truth(film, plan.held + 1.25 * period).angles[0], plan.roll, 1e-4);
    assert_near(simulated_truth(film, plan.held + 1.5 * period).angles[0], plan.roll - radians(2),
                1e-4);
    simulated_destroy(film);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_is_the_same_whenever_it_is_drawn),
        cmocka_unit_test(the_blurred_marker_is_where_the_truth_has_the_tip),
        cmocka_unit_test(a_ball_is_held_and_then_swings_with_the_period_of_its_string),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
