// The stage: arrows and their labels, overlaid twins, close views, and notes where there is little
// room.
#include "views/stage/stage.h"

#include "base/memory.h"
#include "scene/scene_load.h"
#include "scene/value.h"
#include "support/check.h"
#include "support/drawn.h"
#include "views/stage/arrow_lanes.h"

#include <stdlib.h>
#include <string.h>

static const char *const systems[] = {"chaos", "rods", "simple", "bell", "trebuchet", "spring"};

typedef struct {
    Experiment *experiment;
    KeptRuns kept;
    Canvas canvas;
    Ui *ui;
    Status status;
    Frame frame; // as it was left
} Fixture;

// A built-in scene, with these keys changed; each is followed by its value.
static Fixture *fixture_open(const char *name, const char *const *changes) {
    Fixture *f = memory_zeroed(1, sizeof *f);
    Lesson lesson;
    Error error;
    assert_true(scene_load(&lesson, name, NULL, &error));
    for (; *changes; changes += 2) {
        assert_true(value_parse(&lesson.scene, key_find(changes[0]), changes[1], &error));
    }
    f->experiment = experiment_create(&lesson.scene);
    f->ui = memory_zeroed(1, sizeof(Ui));
    lesson_destroy(&lesson);
    assert_true(canvas_init(&f->canvas, CANVAS_VECTOR, &error));
    return f;
}

#define CHANGES(...) ((const char *const[]){__VA_ARGS__, NULL})

static void fixture_close(Fixture *f) {
    ui_destroy(f->ui);
    free(f->ui);
    canvas_destroy(&f->canvas);
    kept_runs_drop(&f->kept);
    experiment_destroy(f->experiment);
    free(f);
}

// The stage alone, with a pixel to a layout unit.
static void draw(Fixture *f, Size size) {
    const Theme *theme = theme_get(f->status.theme);
    const Rect bounds = canvas_begin(&f->canvas, size, 1, theme->background);
    while (kept_runs_follow(&f->kept, f->experiment->shown.moment.t)) {
    }
    f->frame = (Frame){.ui = f->ui,
                       .canvas = &f->canvas,
                       .theme = theme,
                       .experiment = f->experiment,
                       .scene = &f->experiment->scene,
                       .kept = &f->kept,
                       .status = &f->status};
    ui_begin(f->ui, &f->canvas, theme, bounds, 0);
    stage_draw(&f->frame, bounds);
    ui_end(f->ui);
}

static Figure figure_of(Fixture *f) {
    return (Figure){.canvas = &f->canvas,
                    .theme = f->frame.theme,
                    .camera = f->frame.camera,
                    .scene = f->frame.scene,
                    .run = &f->experiment->run,
                    .sample = &f->experiment->shown};
}

static void assert_legible(const Fixture *f) {
    for (size_t i = 0; i < f->canvas.shape_count; i++) {
        const char *fault = drawn_fault(&f->canvas, i, false);
        if (fault) {
            fail_msg("%s at %g s: '%s' %s", f->experiment->scene.title,
                     f->experiment->shown.moment.t, f->canvas.shapes[i].text.line->text, fault);
        }
    }
}

static int count_lines_with(const Fixture *f, const char *part) {
    int count = 0;
    for (size_t i = 0; i < f->canvas.shape_count; i++) {
        const Shape *shape = &f->canvas.shapes[i];
        count += shape->kind == SHAPE_TEXT && strstr(shape->text.line->text, part) ? 1 : 0;
    }
    return count;
}

TEST(arrows_carry_their_values) {
    Fixture *f =
        fixture_open("simple", CHANGES("theta1", "60", "show", "forces velocities accelerations"));
    draw(f, (Size){900, 500});
    assert_true(drawn_contains(&f->canvas, "m₁g = 9.81 N"));
    assert_true(drawn_contains(&f->canvas, "T₁ = 4.91 N"));    // m g cos θ
    assert_true(drawn_contains(&f->canvas, "a₁ = 8.50 m/s²")); // g sin θ
    assert_true(drawn_contains(&f->canvas, "v₁ = 0.00 m/s"));
    f->status.clean = true;
    draw(f, (Size){900, 500});
    assert_true(drawn_contains(&f->canvas, "T₁"));
    assert_int_equal(count_lines_with(f, " N") + count_lines_with(f, "m/s"), 0);
    fixture_close(f);
}

TEST(beside_a_cartesian_twin_the_other_is_named_for_its_angles) {
    Fixture *f =
        fixture_open("twins", CHANGES("twin", "side", "nudge", "0", "twin_method", "cartesian"));
    draw(f, (Size){900, 500});
    assert_true(drawn_contains(&f->canvas, "Angles") && drawn_contains(&f->canvas, "Cartesian"));
    assert_false(drawn_contains(&f->canvas, "RK4"));
    fixture_close(f);
}

TEST(all_overlays_at_once_stay_legible_throughout_a_swing) {
    for (int i = 0; i < COUNT_OF(systems); i++) {
        Fixture *f =
            fixture_open(systems[i], CHANGES("show", "angles forces velocities accelerations"));
        for (int k = 0; k < 40; k++) {
            experiment_advance(f->experiment, 0.11 * k);
            draw(f, k % 2 == 0 ? (Size){984, 410} : (Size){370, 400});
            assert_legible(f);
            assert_true(k % 2 == 1 || count_lines_with(f, "₁") >= 3);
        }
        fixture_close(f);
    }
}

// Hanging, every force lies on the line of the rods.
TEST(arrows_stand_clear_of_the_rods_and_of_each_other) {
    static const struct {
        const char *bodies;
        double half_width;
    } cases[] = {{"points", 2}, {"rods", 8}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Fixture *f =
            fixture_open("chaos", CHANGES("theta1", "0", "theta2", "0", "omega2", "300", "show",
                                          "forces accelerations", "bodies", cases[i].bodies));
        draw(f, (Size){600, 500});
        const Figure figure = figure_of(f);
        ArrowList list = {.count = 0};
        arrow_list_add(&list, &f->frame, &figure);
        arrow_lanes_choose(&list, &figure, 1);
        assert_int_equal(list.count, 7);
        for (int k = 0; k < list.count; k++) {
            const Arrow *arrow = &list.arrows[k];
            const double middle = arrow->from.y + arrow->vector.y / 2;
            const bool is_long = fabs(arrow->vector.y) > 1;
            if (is_long && middle > figure.camera.pivot.y && middle < figure_end(&figure, 1).y) {
                assert_true(fabs(arrow->from.x - figure.camera.pivot.x) > cases[i].half_width + 3);
            }
            for (int other = 0; is_long && other < k; other++) {
                const Arrow *earlier = &list.arrows[other];
                const double along = (middle - earlier->from.y) / earlier->vector.y;
                assert_true(!(along > 0 && along < 1) || fabs(earlier->from.x - arrow->from.x) > 5);
            }
        }
        fixture_close(f);
    }
}

// Around the shapes of this colour, but for the twins' names and read-outs at the left.
static Rect ink_of(const Fixture *f, Color color) {
    Rect all = {0};
    for (size_t i = 0; i < f->canvas.shape_count; i++) {
        const Shape *shape = &f->canvas.shapes[i];
        const Color own = shape->count > 0 ? f->canvas.nodes[shape->first].pen.color : shape->color;
        const Rect bounds = canvas_bounds(&f->canvas, shape);
        if (shape->kind != SHAPE_TEXT && memcmp(&own, &color, sizeof own) == 0 && bounds.x > 40) {
            all = all.w > 0 ? rect_union(all, bounds) : bounds;
        }
    }
    return all;
}

TEST(a_twin_that_coincides_shows_around_the_other) {
    for (int i = 0; i < COUNT_OF(systems); i++) {
        Fixture *f = fixture_open(systems[i], CHANGES("twin", "overlay", "nudge", "0"));
        draw(f, (Size){900, 500});
        const Rect a = ink_of(f, f->frame.theme->a);
        const Rect b = ink_of(f, f->frame.theme->b);
        assert_true(a.w > 0);
        // A thick stroke's bounds are generous, so for bars B only has to match them.
        const double around = f->experiment->scene.bodies == BODIES_RODS ? 0 : 2;
        assert_true(b.x + b.w > a.x + a.w + around);
        fixture_close(f);
    }
}

TEST(a_small_swing_fills_the_stage_and_no_swing_leaves_it) {
    Fixture *f = fixture_open("simple", CHANGES("theta1", "5", "l1", "0.2", "m1", "0.1"));
    draw(f, (Size){900, 500});
    assert_true(0.2 * f->frame.camera.scale > 400);
    fixture_close(f);

    uint64_t seed = 3;
    for (int i = 0; i < 24; i++) {
        const Text angle = text_format("%.0f", check_random(&seed, 1, 3 + 4 * i));
        const Text mass = text_format("%.2f", pow(10, check_random(&seed, -1, 1)));
        f = fixture_open("chaos",
                         CHANGES("theta1", angle.s, "theta2", "0", "m2", mass.s, "trail", "0"));
        draw(f, (Size){260, 500});
        const Figure figure = figure_of(f);
        for (int k = 1; k < 200; k++) {
            experiment_advance(f->experiment, 0.05 * k);
            assert_true(rect_contains(figure.camera.area, figure_end(&figure, 1)));
        }
        fixture_close(f);
    }
}

TEST(notes_leave_the_pendulum_most_of_a_small_presented_stage) {
    const Size size = {300, 240};
    for (int i = 0; i < COUNT_OF(systems); i++) {
        Fixture *f = fixture_open(systems[i], CHANGES("twin", "off"));
        f->status.mode = MODE_PRESENTER;
        experiment_advance(f->experiment, 0.3);
        f->status.clean = true;
        draw(f, size);
        const double alone = f->frame.camera.scale;
        f->status.clean = false;
        draw(f, size);
        assert_true(f->frame.camera.scale > 0.7 * alone);

        const Scene start = f->experiment->scene;
        for (int run = 1; run <= KEPT_RUNS; run++) {
            Scene scene = start;
            scene.g += run;
            experiment_advance(f->experiment, 1.3);
            kept_runs_keep(&f->kept, f->experiment, false);
            experiment_restart(f->experiment, &scene);
        }
        draw(f, size);
        assert_legible(f);
        assert_int_equal(count_lines_with(f, "g = "), KEPT_RUNS + 1);
        fixture_close(f);
    }
}

TEST(a_class_sees_virtual_work_only_with_the_forces) {
    static const char *const shown[] = {"none", "forces"};
    for (int i = 0; i < COUNT_OF(shown); i++) {
        Fixture *f = fixture_open("chaos", CHANGES("show", shown[i]));
        f->status.mode = MODE_PRESENTER;
        draw(f, (Size){600, 400});
        const Point pivot = f->frame.camera.pivot;
        input_take(&f->ui->input,
                   &(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)pivot.x, .y = (int)pivot.y}},
                   1);
        draw(f, (Size){600, 400});
        assert_int_equal(drawn_contains(&f->canvas, "δr₁"), i == 1);
        fixture_close(f);
    }
}

TEST(a_clean_labelled_diagram_has_no_numbers_and_no_scale) {
    for (int i = 0; i < COUNT_OF(systems); i++) {
        Fixture *f = fixture_open(systems[i], CHANGES("show", "labels"));
        f->status = (Status){.theme = THEME_PRINT, .clean = true};
        experiment_advance(f->experiment, 0.3);
        draw(f, (Size){720, 405});
        assert_int_equal(
            count_lines_with(f, " m") + count_lines_with(f, " cm") + count_lines_with(f, "."), 0);
        fixture_close(f);
    }
}

TEST(a_hanging_weights_arrow_ends_on_the_stage) {
    static const char *const cases[][3] = {
        {"simple", "m1", "1"}, {"simple", "m1", "10"}, {"chaos", "m2", "1"}, {"chaos", "m2", "10"}};
    static const Size sizes[] = {{984, 410}, {370, 400}, {300, 240}, {1280, 720}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Fixture *f = fixture_open(cases[i][0], CHANGES("theta1", "3", "theta2", "0", "show",
                                                       "forces", cases[i][1], cases[i][2]));
        for (int k = 0; k < 2 * COUNT_OF(sizes); k++) {
            f->status.mode = k < COUNT_OF(sizes) ? MODE_CONTROLS : MODE_PRESENTER;
            draw(f, sizes[k % COUNT_OF(sizes)]);
            const Figure figure = figure_of(f);
            ArrowList list = {.count = 0};
            arrow_list_add_weights(&list, &f->frame, &figure);
            arrow_lanes_choose(&list, &figure, 1);
            const Arrow *last = &list.arrows[list.count - 1];
            assert_true(
                rect_contains(figure.camera.area, point_moved(last->from, 0, last->vector.y + 2)));
        }
        fixture_close(f);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_carry_their_values),
        cmocka_unit_test(beside_a_cartesian_twin_the_other_is_named_for_its_angles),
        cmocka_unit_test(all_overlays_at_once_stay_legible_throughout_a_swing),
        cmocka_unit_test(arrows_stand_clear_of_the_rods_and_of_each_other),
        cmocka_unit_test(a_twin_that_coincides_shows_around_the_other),
        cmocka_unit_test(a_small_swing_fills_the_stage_and_no_swing_leaves_it),
        cmocka_unit_test(notes_leave_the_pendulum_most_of_a_small_presented_stage),
        cmocka_unit_test(a_class_sees_virtual_work_only_with_the_forces),
        cmocka_unit_test(a_clean_labelled_diagram_has_no_numbers_and_no_scale),
        cmocka_unit_test(a_hanging_weights_arrow_ends_on_the_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
