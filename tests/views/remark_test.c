// The window and pictures give the same verdicts and reasons as the commands.
#include "views/screen.h"

#include "base/memory.h"
#include "support/check.h"
#include "support/drawn.h"

#include <stdlib.h>

static void check_shown(const char *text, const char *verdict, const char *reason) {
    static const ScreenMode modes[] = {MODE_PICTURE, MODE_CONTROLS, MODE_PRESENTER};
    const Scene scene = check_scene(text);
    Canvas canvas;
    Error error;
    assert_true(canvas_init(&canvas, CANVAS_VECTOR, &error));
    Experiment *experiment = experiment_create(&scene);
    Analyzer *analyzer = analyzer_create(0);
    analyzer_finish(analyzer, &scene, &experiment->run, 0);
    for (int i = 0; i < COUNT_OF(modes); i++) {
        const Status status = {.mode = modes[i]};
        Frame frame = {.ui = memory_zeroed(1, sizeof(Ui)),
                       .canvas = &canvas,
                       .experiment = experiment,
                       .analyzer = analyzer,
                       .status = &status};
        screen_draw(&frame, (Size){800, 600}, 0, NULL);
        assert_true(drawn_contains(&canvas, verdict));
        assert_true(drawn_contains(&canvas, reason));
        assert_false(drawn_contains(&canvas, "onset of chaos")); // the label of the red line
        assert_false(drawn_contains(&canvas, "…"));
        ui_destroy(frame.ui);
        free(frame.ui);
    }
    analyzer_destroy(analyzer);
    experiment_destroy(experiment);
    canvas_destroy(&canvas);
}

TEST(the_divergence_view_says_what_goes_with_the_verdict) {
    check_shown("view=divergence\ng=0.0001\ndt=0.1", "undecided",
                "20000 s or more with 'pendula lyapunov'");
    check_shown("view=divergence\ntheta1=150\ntheta2=150\nfriction1=0.05\ndt=0.005", "transient",
                "Friction ended the chaos after");
}

TEST(the_bifurcation_view_says_why_there_is_no_onset) {
    check_shown("view=bifurcation\ncount=5\nsweep=g\ntheta1=85\ntheta2=0",
                "The same motion at every g", "g only rescales time");
    check_shown("view=bifurcation\ncount=5\nfrom=-180", "Chaotic from the start",
                "A balance is no regular start");
    check_shown("view=bifurcation\ncount=5\nduration=20", "Cannot tell", "too few swings");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_divergence_view_says_what_goes_with_the_verdict),
        cmocka_unit_test(the_bifurcation_view_says_why_there_is_no_onset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
