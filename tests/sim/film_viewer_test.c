// The picture of a film follows any time.
#include "scene/recording_file.h"
#include "sim/measurement/film_viewer.h"
#include "support/apparatus.h"
#include "support/check.h"
#include "support/subprocess.h"

TEST(it_plays_scrubs_both_ways_and_stays_on_the_last_frame) {
    const Sandbox sandbox = sandbox_create();
    apparatus_write_film(&sandbox, "desk.mp4");
    FilmViewer *viewer = film_viewer_create(sandbox_path(&sandbox, "desk.mp4").s);
    static const int frames[] = {0, 1, 2, 9, 8, 250, 30, 31, 299, 400, 0};
    for (int i = 0; i < COUNT_OF(frames); i++) {
        const int side = i < 6 ? 160 : 320;
        AWAIT(film_viewer_show(viewer, (frames[i] + 0.4) / 60, side, 0.05));
        assert_near(film_viewer_picture(viewer).t, fmin(frames[i], 299) / 60, 1e-4);
        assert_int_equal(film_viewer_picture(viewer).width, side);
    }
    const uint64_t pictures = film_viewer_pictures(viewer);
    assert_true(film_viewer_show(viewer, 0, 320, 0));
    assert_int_equal(film_viewer_pictures(viewer), pictures);
    assert_null(film_viewer_failure(viewer));
    film_viewer_destroy(viewer);
    sandbox_destroy(&sandbox);
}

TEST(a_broken_film_ends_the_wait_with_a_message) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "broken.mp4", "no film");
    FilmViewer *viewer = film_viewer_create(sandbox_path(&sandbox, "broken.mp4").s);
    AWAIT(film_viewer_show(viewer, 1, 320, 0.05));
    assert_null(film_viewer_picture(viewer).pixels);
    assert_contains(film_viewer_failure(viewer)->message, "broken.mp4");
    film_viewer_destroy(viewer);
    sandbox_destroy(&sandbox);
}

TEST(the_sample_needs_no_file) {
    FilmViewer *viewer = film_viewer_create(RECORDING_SAMPLE);
    AWAIT(film_viewer_show(viewer, 1, 90, 0.05));
    assert_null(film_viewer_failure(viewer));
    assert_near(film_viewer_picture(viewer).t, 1, 1e-4);
    film_viewer_destroy(viewer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_scrubs_both_ways_and_stays_on_the_last_frame),
        cmocka_unit_test(a_broken_film_ends_the_wait_with_a_message),
        cmocka_unit_test(the_sample_needs_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
