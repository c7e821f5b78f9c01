#include "sim/workers/analyzer.h"

#include "analysis/measure.h"
#include "support/check.h"

#include <SDL_timer.h>
#include <stdlib.h>

static Analyzer *finished(const Scene *scene, int threads, Simd simd) {
    setenv("PENDULA_SIMD", simd_name(simd), 1);
    const Run run = run_start(scene, false);
    Analyzer *analyzer = analyzer_create(threads);
    analyzer_finish(analyzer, scene, &run, 0);
    assert_false(analyzer_busy(analyzer));
    return analyzer;
}

TEST(every_instruction_set_and_thread_count_gives_the_same_bytes) {
    static const struct {
        InstrumentKind kind;
        const char *scene;
    } cases[] = {
        {INSTRUMENT_FLIP_MAP, "view=flipmap\ngrid=15\nduration=2"},
        {INSTRUMENT_SECTION, "view=poincare\norbits=37\nduration=4"},
        {INSTRUMENT_SWEEP, "view=bifurcation\ncount=21\nduration=4\nfriction1=0.01"},
        {INSTRUMENT_DRIVEN_SECTION, "view=poincare\norbits=19\nduration=4\nshake_y=0.1"},
        {INSTRUMENT_RESONANCE, "view=resonance\ncount=5\nfriction1=2\ndrive_torque=3\ndt=0.02"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Scene scene = check_scene(cases[i].scene);
        Analyzer *plain = finished(&scene, 1, SIMD_SCALAR);
        for (Simd simd = SIMD_SSE2; simd < SIMD_COUNT; simd++) {
            Analyzer *wide = finished(&scene, 2 * (int)simd, simd);
            measure_assert_same(analyzer_results(plain, cases[i].kind),
                                analyzer_results(wide, cases[i].kind));
            analyzer_destroy(wide);
        }
        analyzer_destroy(plain);
    }
}

TEST(a_change_cancels_stale_work_and_none_of_it_is_mixed_in) {
    // Days of work, if it were not cancelled.
    Scene scene = check_scene("view=flipmap\ngrid=1000\nduration=5000");
    const Run run = run_start(&scene, false);
    Analyzer *analyzer = analyzer_create(3);
    for (int i = 0; i < 20; i++) {
        scene.mass[1] += 0.1;
        analyzer_follow(analyzer, &scene, &run, 0);
        assert_true(analyzer_busy(analyzer));
        SDL_Delay(1);
    }
    scene.grid = 8;
    scene.duration = 2;
    while (analyzer_busy(analyzer)) {
        analyzer_follow(analyzer, &scene, &run, 0);
        SDL_Delay(1);
    }
    Analyzer *fresh = finished(&scene, 1, SIMD_AVX512);
    measure_assert_same(analyzer_results(analyzer, INSTRUMENT_FLIP_MAP),
                        analyzer_results(fresh, INSTRUMENT_FLIP_MAP));
    analyzer_destroy(fresh);
    analyzer_destroy(analyzer);
}

TEST(leaving_a_view_stops_its_work_but_keeps_what_is_finished) {
    Scene scene = check_scene("view=flipmap\ngrid=8\nduration=1");
    const Run run = run_start(&scene, false);
    Analyzer *analyzer = finished(&scene, 2, SIMD_AVX512);
    const uint64_t revision = analyzer_results(analyzer, INSTRUMENT_FLIP_MAP)->revision;
    scene.view = VIEW_DIVERGENCE;
    analyzer_follow(analyzer, &scene, &run, 0);
    assert_true(analyzer_busy(analyzer));
    scene.view = VIEW_FLIPMAP;
    scene.theta[0] = 10;
    analyzer_follow(analyzer, &scene, &run, 0);
    assert_false(analyzer_busy(analyzer));
    assert_int_equal(analyzer_results(analyzer, INSTRUMENT_FLIP_MAP)->revision, revision);
    analyzer_destroy(analyzer);
}

TEST(a_refusal_replaces_the_results_until_its_cause_is_gone) {
    Scene scene = check_scene("view=poincare\nduration=3");
    const Run run = run_start(&scene, false);
    Analyzer *analyzer = finished(&scene, 2, SIMD_AVX512);
    scene.friction1 = 0.1;
    analyzer_follow(analyzer, &scene, &run, 0);
    assert_contains(analyzer_refusal(analyzer, INSTRUMENT_SECTION)->message, "friction");
    assert_null(analyzer_results(analyzer, INSTRUMENT_SECTION));
    assert_false(analyzer_busy(analyzer));
    scene.friction1 = 0;
    analyzer_finish(analyzer, &scene, &run, 0);
    assert_null(analyzer_refusal(analyzer, INSTRUMENT_SECTION));
    assert_true(analyzer_results(analyzer, INSTRUMENT_SECTION)->complete);
    analyzer_destroy(analyzer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_instruction_set_and_thread_count_gives_the_same_bytes),
        cmocka_unit_test(a_change_cancels_stale_work_and_none_of_it_is_mixed_in),
        cmocka_unit_test(leaving_a_view_stops_its_work_but_keeps_what_is_finished),
        cmocka_unit_test(a_refusal_replaces_the_results_until_its_cause_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
