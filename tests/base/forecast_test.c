// The time left of work in stages, on a made-up clock.
#include "base/forecast.h"

#include "support/check.h"

TEST(a_stage_is_judged_by_its_own_pace_and_later_ones_by_their_guesses) {
    Forecast forecast = forecast_start(10 + 500, 0);
    forecast_begin_stage(&forecast, 10, 0);
    // A quarter in 20 s leaves 60 s, whatever was guessed.
    forecast_update(&forecast, 0.25, 20);
    assert_near(forecast.left, 60 + 500, 1e-9);
    assert_near(forecast.share, 20.0 / 580, 1e-12);

    forecast_update(&forecast, 1, 80);
    forecast_begin_stage(&forecast, 500, 80);
    forecast_update(&forecast, 0.5, 330);
    assert_near(forecast.left, 250, 1e-9);
    assert_near(forecast.share, 330.0 / 580, 1e-12);
}

TEST(the_share_never_falls_and_ends_at_one_however_wrong_the_guesses) {
    enum { STAGES = 4, UPDATES = 20 };
    uint64_t seed = 1;
    for (int trial = 0; trial < 100; trial++) {
        Forecast forecast = forecast_start(STAGES * 10, 0);
        double now = 0;
        for (int stage = 0; stage < STAGES; stage++) {
            const double slowest = check_random(&seed, 0.01, 10);
            forecast_begin_stage(&forecast, 10, now);
            for (int i = 1; i <= UPDATES; i++) {
                const double before = forecast.share;
                assert_true(before < 1);
                now += check_random(&seed, 0, slowest);
                forecast_update(&forecast, (double)i / UPDATES, now);
                assert_true(forecast.share >= before);
            }
        }
        assert_near(forecast.share, 1, 1e-12);
        assert_near(forecast.left, 0, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stage_is_judged_by_its_own_pace_and_later_ones_by_their_guesses),
        cmocka_unit_test(the_share_never_falls_and_ends_at_one_however_wrong_the_guesses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
