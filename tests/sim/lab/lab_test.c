#include "sim/lab/lab.h"

#include "analysis/flip.h"
#include "support/check.h"

#include <SDL_timer.h>
#include <stdlib.h>

static void check_same(const Results *a, const Results *b) {
    assert_true(a->complete && b->complete && a->marks > 0);
    assert_int_equal(a->marks, b->marks);
    assert_near(a->drift, b->drift, 0);
    if (a->cells) {
        assert_memory_equal(a->cells, b->cells, a->study.cells * sizeof(double));
        return;
    }
    for (size_t i = 0; i < a->study.items; i++) {
        assert_int_equal(a->traces[i].count, b->traces[i].count);
        assert_memory_equal(a->traces[i].marks, b->traces[i].marks,
                            a->traces[i].count * sizeof(Mark));
        assert_memory_equal(&a->traces[i].summary, &b->traces[i].summary, sizeof(Mark));
    }
}

static Lab *finished(const Scene *scene, int threads, Simd simd) {
    setenv("PENDULA_SIMD", simd_name(simd), 1);
    const Run run = run_start(scene, false);
    Lab *lab = lab_create(threads);
    lab_finish(lab, scene, &run, 0);
    assert_false(lab_busy(lab));
    return lab;
}

TEST(every_instruction_set_and_thread_count_gives_the_same_bytes) {
    static const struct {
        LabSlot slot;
        const char *scene;
    } cases[] = {{LAB_FLIPS, "view=flipmap\ngrid=15\nduration=2"},
                 {LAB_SECTION, "view=poincare\norbits=37\nduration=4"},
                 {LAB_SWEEP, "view=bifurcation\ncount=21\nduration=4\nfriction1=0.01"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Scene scene = check_scene(cases[i].scene);
        Lab *plain = finished(&scene, 1, SIMD_SCALAR);
        for (Simd simd = SIMD_SSE2; simd < SIMD_COUNT; simd++) {
            Lab *wide = finished(&scene, 2 * (int)simd, simd);
            check_same(lab_results(plain, cases[i].slot), lab_results(wide, cases[i].slot));
            lab_destroy(wide);
        }
        lab_destroy(plain);
    }
}

TEST(a_change_cancels_stale_work_and_none_of_it_is_mixed_in) {
    // Days of work, if it were not cancelled.
    Scene scene = check_scene("view=flipmap\ngrid=1000\nduration=5000");
    const Run run = run_start(&scene, false);
    Lab *lab = lab_create(3);
    for (int i = 0; i < 20; i++) {
        scene.m2 += 0.1;
        lab_follow(lab, &scene, &run, 0);
        assert_true(lab_busy(lab));
        SDL_Delay(1);
    }
    scene.grid = 8;
    scene.duration = 2;
    while (lab_busy(lab)) {
        lab_follow(lab, &scene, &run, 0);
        SDL_Delay(1);
    }
    Lab *fresh = finished(&scene, 1, SIMD_AVX512);
    check_same(lab_results(lab, LAB_FLIPS), lab_results(fresh, LAB_FLIPS));
    lab_destroy(fresh);
    lab_destroy(lab);
}

TEST(leaving_a_view_stops_its_work_but_keeps_what_is_finished) {
    Scene scene = check_scene("view=flipmap\ngrid=8\nduration=1");
    const Run run = run_start(&scene, false);
    Lab *lab = finished(&scene, 2, SIMD_AVX512);
    const uint64_t revision = lab_results(lab, LAB_FLIPS)->revision;
    scene.view = VIEW_DIVERGENCE;
    lab_follow(lab, &scene, &run, 0);
    assert_true(lab_busy(lab));
    scene.view = VIEW_FLIPMAP;
    scene.theta1 = 10;
    lab_follow(lab, &scene, &run, 0);
    assert_false(lab_busy(lab));
    assert_int_equal(lab_results(lab, LAB_FLIPS)->revision, revision);
    lab_destroy(lab);
}

TEST(a_refusal_replaces_the_results_until_its_cause_is_gone) {
    Scene scene = check_scene("view=poincare\nduration=3");
    const Run run = run_start(&scene, false);
    Lab *lab = finished(&scene, 2, SIMD_AVX512);
    scene.friction1 = 0.1;
    lab_follow(lab, &scene, &run, 0);
    assert_contains(lab_refusal(lab, LAB_SECTION)->message, "friction");
    assert_null(lab_results(lab, LAB_SECTION));
    assert_false(lab_busy(lab));
    scene.friction1 = 0;
    lab_finish(lab, &scene, &run, 0);
    assert_null(lab_refusal(lab, LAB_SECTION));
    assert_true(lab_results(lab, LAB_SECTION)->complete);
    lab_destroy(lab);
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
