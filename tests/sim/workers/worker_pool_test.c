// The worker pool does the same work with threads and without any.
#include "sim/workers/worker_pool.h"

#include "sim/workers/analyzer.h"
#include "support/check.h"

#include <SDL_thread.h>
#include <stdatomic.h>

// A job that adds up the numbers below `count`, one in each slice.
typedef struct {
    int64_t count;
    _Atomic int64_t next, total;
    _Atomic SDL_threadID thread; // of the last slice
    atomic_int times_destroyed;
} Sum;

static bool add_next(void *data, int worker) {
    (void)worker;
    Sum *sum = data;
    sum->thread = SDL_ThreadID();
    const int64_t number = atomic_fetch_add(&sum->next, 1);
    if (number >= sum->count) {
        return false;
    }
    sum->total += number;
    return true;
}

static void note_destruction(void *data) {
    Sum *sum = data;
    sum->times_destroyed++;
}

static Job *start_sum(WorkerPool *pool, Sum *sum) {
    Job *job = worker_pool_add(
        pool, (JobSpec){.work = add_next, .destroy = note_destruction, .data = sum});
    worker_pool_start(pool, job);
    return job;
}

TEST(waiting_finishes_a_job_on_any_number_of_threads_or_on_the_callers) {
    const int thread_counts[] = {WORKER_POOL_THREADLESS, 1, 4};
    for (int i = 0; i < COUNT_OF(thread_counts); i++) {
        WorkerPool *pool = worker_pool_create(thread_counts[i], false);
        Sum sum = {.count = 1000};
        Job *job = start_sum(pool, &sum);
        while (!worker_pool_wait(pool, job, 0.1)) {
        }
        assert_int_equal(sum.total, 999 * 1000 / 2);
        assert_int_equal(sum.thread == SDL_ThreadID(), thread_counts[i] == WORKER_POOL_THREADLESS);
        worker_pool_drop(pool, job);
        worker_pool_destroy(pool);
        assert_int_equal(sum.times_destroyed, 1);
    }
}

TEST(slices_go_to_the_jobs_in_turn_until_none_has_work) {
    WorkerPool *pool = worker_pool_create(WORKER_POOL_THREADLESS, false);
    Sum first = {.count = 3};
    Sum second = {.count = 3};
    Job *first_job = start_sum(pool, &first);
    Job *second_job = start_sum(pool, &second);
    // The fourth slice of each finds nothing left.
    for (int turn = 1; turn <= 4; turn++) {
        assert_false(worker_pool_wait(pool, first_job, 0));
        assert_true(worker_pool_slice(pool, 0));
        assert_int_equal(first.next, turn);
        assert_int_equal(second.next, turn - 1);
        assert_true(worker_pool_slice(pool, 0));
    }
    assert_false(worker_pool_slice(pool, 0));
    assert_true(worker_pool_wait(pool, first_job, 0));
    assert_true(worker_pool_wait(pool, second_job, 0));
    worker_pool_drop(pool, first_job);
    worker_pool_drop(pool, second_job);
    worker_pool_destroy(pool);
}

TEST(an_endless_job_times_out_and_can_be_dropped) {
    const int thread_counts[] = {WORKER_POOL_THREADLESS, 3};
    for (int i = 0; i < COUNT_OF(thread_counts); i++) {
        WorkerPool *pool = worker_pool_create(thread_counts[i], false);
        Sum sum = {.count = INT64_MAX};
        Job *job = start_sum(pool, &sum);
        assert_false(worker_pool_wait(pool, job, 0.01));
        worker_pool_drop(pool, job);
        worker_pool_destroy(pool);
        assert_int_equal(sum.times_destroyed, 1);
    }
}

static Analyzer *analyze(const char *scene_text, int threads) {
    const Scene scene = check_scene(scene_text);
    const Run run = run_start(&scene, false);
    Analyzer *analyzer = analyzer_create(threads);
    analyzer_finish(analyzer, &scene, &run, 1);
    return analyzer;
}

TEST(a_flip_map_has_the_same_bytes_without_threads) {
    const char *scene = "view=flipmap\ngrid=15\nduration=2";
    Analyzer *threaded = analyze(scene, 3);
    Analyzer *threadless = analyze(scene, WORKER_POOL_THREADLESS);
    const Results *expected = analyzer_results(threaded, INSTRUMENT_FLIP_MAP);
    const Results *actual = analyzer_results(threadless, INSTRUMENT_FLIP_MAP);
    assert_true(actual->complete && expected->plan.cells > 0);
    assert_memory_equal(actual->cells, expected->cells, expected->plan.cells * sizeof(double));
    analyzer_destroy(threadless);
    analyzer_destroy(threaded);
}

TEST(a_cloud_has_the_same_bytes_without_threads) {
    Analyzer *threaded = analyze("cloud=1000", 3);
    Analyzer *threadless = analyze("cloud=1000", WORKER_POOL_THREADLESS);
    const CloudPicture *expected = analyzer_cloud(threaded);
    const CloudPicture *actual = analyzer_cloud(threadless);
    assert_int_equal(actual->count, 1000);
    assert_memory_equal(actual->points, expected->points, 1000 * sizeof(CloudPoint));
    analyzer_destroy(threadless);
    analyzer_destroy(threaded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waiting_finishes_a_job_on_any_number_of_threads_or_on_the_callers),
        cmocka_unit_test(slices_go_to_the_jobs_in_turn_until_none_has_work),
        cmocka_unit_test(an_endless_job_times_out_and_can_be_dropped),
        cmocka_unit_test(a_flip_map_has_the_same_bytes_without_threads),
        cmocka_unit_test(a_cloud_has_the_same_bytes_without_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
