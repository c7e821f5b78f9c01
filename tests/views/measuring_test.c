// The plots `gap`, `bars` and `frequencies`: what they say, what they keep back, and that it fits.
#include "views/screen.h"

#include "base/memory.h"
#include "base/number.h"
#include "support/check.h"
#include "support/drawn.h"

#include <stdlib.h>

typedef struct {
    Canvas canvas;
    Ui *ui;
    Experiment *experiment;
    KeptRuns kept;
    Status status;
    Size size;
} Bench;

static Bench bench_open(const char *text, CanvasUse use) {
    const Scene scene = check_scene(text);
    Bench bench = {.ui = memory_zeroed(1, sizeof(Ui)),
                   .experiment = experiment_create(&scene),
                   .status.only = {.kind = PART_PLOT, .plot = (PlotKind)scene.plots.items[0]},
                   .size = {1280, 720}};
    Error error;
    assert_true(canvas_init(&bench.canvas, use, &error));
    return bench;
}

static void bench_close(Bench *bench) {
    kept_runs_drop(&bench->kept);
    experiment_destroy(bench->experiment);
    ui_destroy(bench->ui);
    free(bench->ui);
    canvas_destroy(&bench->canvas);
}

static void keep(Bench *bench, const char *text, double t) {
    const Scene scene = check_scene(text);
    Experiment *experiment = experiment_create(&scene);
    experiment_advance(experiment, t);
    kept_runs_keep(&bench->kept, experiment, false);
    experiment_destroy(experiment);
}

static void draw(Bench *bench) {
    while (kept_runs_follow(&bench->kept, bench->experiment->shown.moment.t)) {
    }
    Analyzer *analyzer = analyzer_create(0);
    Frame frame = {.ui = bench->ui,
                   .canvas = &bench->canvas,
                   .experiment = bench->experiment,
                   .kept = &bench->kept,
                   .analyzer = analyzer,
                   .status = &bench->status};
    screen_draw(&frame, bench->size, bench->ui->now + 1, NULL);
    analyzer_destroy(analyzer);
}

static void draw_at(Bench *bench, double t) {
    experiment_advance(bench->experiment, t);
    draw(bench);
}

static bool shows(const Bench *bench, const char *text) {
    return drawn_contains(&bench->canvas, text);
}

static Text parting_of(const Experiment *experiment) {
    return text_format("%s s", number_fixed(experiment->run.now.parted, 1).s);
}

// The present run's curve is the last stroke of many points.
static Point end_of_curve(const Canvas *canvas) {
    Point end = {NAN, NAN};
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const Shape *shape = &canvas->shapes[i];
        if (shape->kind == SHAPE_STROKE && shape->count > 50) {
            end = canvas->nodes[shape->first + shape->count - 1].at;
        }
    }
    return end;
}

TEST(the_gap_meets_its_line_when_the_run_says_that_the_twins_part) {
    Bench bench = bench_open("plots=gap\ntwin=overlay\nnudge=1e-9", CANVAS_VECTOR);
    keep(&bench, "twin=overlay\nnudge=0.001", 15);
    keep(&bench, "twin=overlay\nnudge=1e-6", 15);
    keep(&bench, "theta1=10", 15);
    draw(&bench);
    assert_true(shows(&bench, "a billionth a millionth 0.001° 1°"));
    assert_true(
        shows(&bench, text_format("parted %s %s", parting_of(bench.kept.runs[0].experiment).s,
                                  parting_of(bench.kept.runs[1].experiment).s)
                          .s));
    experiment_advance(bench.experiment, 19);
    const Text label = text_format("parted %s", parting_of(bench.experiment).s);
    const double parted = bench.experiment->run.now.parted;
    experiment_seek(bench.experiment, parted - 0.5);
    draw(&bench);
    assert_false(shows(&bench, label.s));
    draw_at(&bench, parted + 0.005);
    assert_true(shows(&bench, label.s));
    Point tick;
    assert_true(drawn_find(&bench.canvas, "1°", &tick));
    assert_near(end_of_curve(&bench.canvas).y, tick.y, 4);

    bench.status.clean = true;
    draw(&bench);
    assert_true(shows(&bench, "parted"));
    assert_false(shows(&bench, label.s));
    bench_close(&bench);
}

TEST(the_gap_says_why_it_is_empty) {
    Bench bench = bench_open("plots=gap", CANVAS_VECTOR);
    bench.status.mode = MODE_PRESENTER;
    bench.status.only.kind = PART_ALL;
    draw(&bench);
    assert_true(shows(&bench, "Turn the twin on"));
    bench_close(&bench);
    bench = bench_open("plots=gap\ntwin=side\nnudge=0", CANVAS_VECTOR);
    draw_at(&bench, 1);
    assert_true(shows(&bench, "exactly alike"));
    bench_close(&bench);
}

TEST(the_bars_give_the_energies_and_their_total_stays) {
    // m g l = 2 × 4 × 0.75 J.
    Bench bench = bench_open(
        "plots=bars\nsystem=simple\nm1=2\ng=4\nl1=0.75\ntheta1=90\nfriction1=2", CANVAS_VECTOR);
    draw(&bench);
    assert_true(shows(&bench, "potential 6.00 J kinetic 0.00 J heat 0.00 J total 6.00 J"));
    Point before;
    Point after;
    assert_true(drawn_find(&bench.canvas, "6", &before));
    draw_at(&bench, 20);
    assert_true(shows(&bench, "potential 0.00 J kinetic 0.00 J heat 6.00 J total 6.00 J"));
    assert_true(drawn_find(&bench.canvas, "6", &after));
    assert_near(after.x, before.x, 0);
    bench_close(&bench);

    bench = bench_open("plots=bars\nsystem=simple\nm1=2\ng=2\ntheta1=60\ntwin=side\nnudge=30\n"
                       "nudge_in=theta1",
                       CANVAS_VECTOR);
    draw(&bench);
    assert_true(shows(&bench, "total 2.00 J 4.00 J"));
    bench_close(&bench);
}

static void assert_same_shapes(const Canvas *a, const Canvas *b) {
    assert_int_equal(a->shape_count, b->shape_count);
    for (size_t i = 0; i < a->shape_count; i++) {
        assert_near(a->shapes[i].rect.x, b->shapes[i].rect.x, 1e-6);
        assert_near(a->shapes[i].rect.w, b->shapes[i].rect.w, 1e-6);
        if (a->shapes[i].kind == SHAPE_TEXT) {
            assert_string_equal(a->shapes[i].text.line->text, b->shapes[i].text.line->text);
        }
    }
}

TEST(at_the_start_a_hidden_gravity_leaves_no_trace) {
    const char *const plots[] = {"bars", "frequencies", "gap"};
    for (int i = 0; i < COUNT_OF(plots); i++) {
        const Text scene = text_format("plots=%s\nhide=g\ntwin=side\ntheta2=30\ng=", plots[i]);
        Bench one = bench_open(text_format("%s3.7", scene.s).s, CANVAS_VECTOR);
        Bench other = bench_open(text_format("%s24.8", scene.s).s, CANVAS_VECTOR);
        draw(&one);
        draw(&other);
        assert_same_shapes(&one.canvas, &other.canvas);
        bench_close(&one);
        bench_close(&other);
    }
}

TEST(the_spectrum_labels_its_peaks_only_once_there_are_swings_enough) {
    // The modes are at √(g (2 ∓ √2) / l) / 2π.
    Bench bench = bench_open("plots=frequencies\ntheta1=1\ntheta2=0", CANVAS_LIVE);
    draw_at(&bench, 2);
    assert_true(shows(&bench, "too few swings yet"));
    assert_false(shows(&bench, "0.9 Hz"));
    draw_at(&bench, 20);
    assert_true(shows(&bench, "0.38 Hz") && shows(&bench, "0.92 Hz"));
    assert_false(shows(&bench, "too few"));

    // A step that does not divide the history's spacing, and more than the plot takes in.
    keep(&bench, "theta1=1\ntheta2=0\nl1=2.25\nl2=2.25\ndt=0.0037", 170);
    draw_at(&bench, 60);
    assert_true(shows(&bench, "0.382 Hz") && shows(&bench, "0.921 Hz"));
    assert_true(shows(&bench, "0.254 Hz") && shows(&bench, "0.614 Hz"));

    experiment_seek(bench.experiment, 1);
    draw(&bench);
    assert_false(shows(&bench, "0.382 Hz"));
    bench.status.clean = true;
    draw(&bench);
    assert_false(shows(&bench, "0.254 Hz") || shows(&bench, "too few"));
    bench_close(&bench);
}

TEST(the_spectrum_starts_anew_at_a_change_and_does_not_alias) {
    Bench bench = bench_open("plots=frequencies\nsystem=simple\ntheta1=1", CANVAS_VECTOR);
    draw_at(&bench, 20);
    assert_true(shows(&bench, "0.50 Hz"));
    Scene scene = bench.experiment->scene;
    scene.g *= 4;
    Error error;
    assert_true(experiment_change(bench.experiment, &scene, &error));
    draw_at(&bench, 30);
    assert_true(shows(&bench, "1.00 Hz"));
    assert_false(shows(&bench, "0.50 Hz"));
    bench_close(&bench);

    bench = bench_open("plots=frequencies\nm2=6\nl1=0.01\nl2=0.01\ng=95\ntheta1=1\ntheta2=0",
                       CANVAS_VECTOR);
    draw_at(&bench, 1);
    assert_true(shows(&bench, "too fast for this plot"));
    bench_close(&bench);
}

static int count_faults(Bench *bench, const char *name) {
    static const struct {
        Size size;
        ScreenMode mode;
    } layouts[] = {{{1280, 720}, MODE_CONTROLS},  {{800, 600}, MODE_CONTROLS},
                   {{390, 844}, MODE_CONTROLS},   {{844, 390}, MODE_CONTROLS},
                   {{1024, 768}, MODE_PRESENTER}, {{1280, 720}, MODE_PICTURE}};
    int faults = 0;
    bench->status.only.kind = PART_ALL;
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        bench->size = layouts[i].size;
        bench->status.mode = layouts[i].mode;
        draw(bench);
        for (size_t shape = 0; shape < bench->canvas.shape_count; shape++) {
            const char *fault = drawn_fault(&bench->canvas, shape, false);
            if (fault) {
                print_error("%s\nin layout %d: '%s' %s\n", name, i,
                            bench->canvas.shapes[shape].text.line->text, fault);
                faults++;
            }
        }
    }
    return faults;
}

TEST(no_text_is_clipped_or_lies_on_other_text) {
    const char *const plots[] = {"gap", "bars", "frequencies", "gap,bars,frequencies"};
    const char *const scenes[] = {
        "twin=overlay", "theta1=10\ntheta2=0\ntwin=overlay",
        "system=trebuchet\nm1=500\nl1=4\nc1=-1\nm2=5\nl2=3\ntheta1=-45\ntheta2=60", "g=0",
        "theta1=0\ntheta2=0"};
    int faults = 0;
    for (int i = 0; i < COUNT_OF(plots) * COUNT_OF(scenes); i++) {
        const Text text =
            text_format("plots=%s\n%s", plots[i % COUNT_OF(plots)], scenes[i / COUNT_OF(plots)]);
        Bench bench = bench_open(text.s, CANVAS_VECTOR);
        experiment_advance(bench.experiment, 15);
        faults += count_faults(&bench, text.s);
        bench_close(&bench);
    }
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gap_meets_its_line_when_the_run_says_that_the_twins_part),
        cmocka_unit_test(the_gap_says_why_it_is_empty),
        cmocka_unit_test(the_bars_give_the_energies_and_their_total_stays),
        cmocka_unit_test(at_the_start_a_hidden_gravity_leaves_no_trace),
        cmocka_unit_test(the_spectrum_labels_its_peaks_only_once_there_are_swings_enough),
        cmocka_unit_test(the_spectrum_starts_anew_at_a_change_and_does_not_alias),
        cmocka_unit_test(no_text_is_clipped_or_lies_on_other_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
