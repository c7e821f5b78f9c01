// The Equations view as it is seen and used.
#include "base/memory.h"
#include "gfx/formula_draw.h"
#include "support/check.h"
#include "support/drawn.h"
#include "support/visit.h"
#include "views/screen.h"
#include "views/systems/table.h"

#include <stdlib.h>

static Visit open_view(const Sandbox *sandbox) {
    Visit visit = visit_start(sandbox);
    visit_set(&visit, KEY_TWIN, TWIN_OFF);
    visit_press(&visit, SDLK_7, 0);
    visit_frame(&visit);
    return visit;
}

static bool shows(Visit *visit, const char *text) {
    visit_frame(visit);
    return drawn_contains(&visit->canvas, text);
}

// Whether the view holds the same symbols, in the same order.
static bool shows_formula(const Visit *visit, const char *tex) {
    Canvas own;
    Error error = {0};
    assert_true(canvas_init(&own, CANVAS_VECTOR, &error));
    const Rect rect = canvas_begin(&own, (Size){2000, 200}, 1, (Color){0});
    formula_fit(&own, rect, (TextStyle){20}, tex);
    Text symbols = {""};
    for (size_t i = 0; i < own.shape_count; i++) {
        if (own.shapes[i].kind == SHAPE_TEXT) {
            text_append(symbols.s, sizeof symbols.s, "%s ", own.shapes[i].text.line->text);
        }
    }
    canvas_destroy(&own);
    return drawn_contains(&visit->canvas, symbols.s);
}

// On the last line that starts so.
static void click_on(Visit *visit, const char *start) {
    visit_frame(visit);
    for (size_t i = visit->canvas.shape_count; i-- > 0;) {
        const Shape *shape = &visit->canvas.shapes[i];
        if (shape->kind == SHAPE_TEXT && text_starts(shape->text.line->text, start)) {
            visit_click(visit, (Point){shape->rect.x + 4, shape->rect.y - 4});
            return;
        }
    }
    fail_msg("nothing starts with '%s'", start);
}

TEST(the_view_shows_the_formulas_that_its_system_supplies) {
    Sandbox sandbox = sandbox_create();
    Visit visit = open_view(&sandbox);
    assert_false(shows(&visit, "friction "));
    visit_set(&visit, KEY_FRICTION2, 0.1);
    visit_set(&visit, KEY_GYRO, 0.2);
    assert_true(shows(&visit, "friction "));
    const Experiment *experiment = visit.app->player.experiment;
    const EquationSubject subject = {experiment->run.pendulums, experiment->shown.moment.motions,
                                     experiment->shown.readings, 1};
    Equations equations = {.row_count = 0};
    system_view(&experiment->scene)->write_equations(&subject, &equations);
    assert_true(shows_formula(&visit, equations.kinetic.tex.s));
    assert_true(shows_formula(&visit, equations.potential.tex.s));
    assert_true(shows_formula(&visit, equations.rule.s));
    for (int i = 0; i < equations.row_count; i++) {
        assert_int_equal(equations.rows[i].count, 6);
        for (int j = 0; j < equations.rows[i].count; j++) {
            assert_true(shows_formula(&visit, equations.rows[i].terms[j].tex.s));
        }
    }
    visit_set(&visit, KEY_METHOD, METHOD_LINEAR);
    assert_true(shows(&visit, "for small angles"));
    assert_false(shows(&visit, "sin Δ"));
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(a_click_pins_a_term_until_the_next) {
    static const char sentence[] = "As the upper rod whirls";
    Sandbox sandbox = sandbox_create();
    Visit visit = open_view(&sandbox);
    assert_false(shows(&visit, sentence));
    click_on(&visit, "whirl ");
    visit_click(&visit, (Point){30, 100});
    assert_true(shows(&visit, sentence));
    click_on(&visit, "whirl ");
    assert_true(shows(&visit, sentence)); // the pointer is still on it
    visit_click(&visit, (Point){30, 100});
    assert_false(shows(&visit, sentence));
    visit_set(&visit, KEY_TERM, TERM_WHIRL);
    assert_true(shows(&visit, "As the lower rod whirls"));
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(tab_reaches_the_terms) {
    Sandbox sandbox = sandbox_create();
    Visit visit = open_view(&sandbox);
    for (int i = 0; i < 30 && !shows(&visit, "Kinetic energy T is"); i++) {
        visit_press(&visit, SDLK_TAB, 0);
    }
    visit_press(&visit, SDLK_RETURN, 0);
    visit_press(&visit, SDLK_TAB, 0);
    assert_true(shows(&visit, "Potential energy V is"));
    visit_click(&visit, (Point){30, 100});
    assert_true(shows(&visit, "Kinetic energy T is"));
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(on_a_phone_the_parts_take_turns) {
    Sandbox sandbox = sandbox_create();
    Visit visit = open_view(&sandbox);
    visit.size = (Size){390, 844};
    assert_true(shows(&visit, "whirl"));
    assert_false(shows(&visit, "∂ L"));
    click_on(&visit, "Rule");
    assert_true(shows(&visit, "∂ L"));
    assert_false(shows(&visit, "whirl"));
    click_on(&visit, "Energies");
    click_on(&visit, "Potential energy");
    assert_true(shows(&visit, "Potential energy V is"));
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

// In pixels, from the middle of a letter.
static double distance_to_rod(const Figure *figure, int body, const Shape *letter) {
    const double em = letter->text.pixels;
    const Point middle = {letter->rect.x + letter->text.line->width * em / 2,
                          letter->rect.y - em / 4};
    double nearest = INFINITY;
    for (int i = 0; i <= 100; i++) {
        const Point on =
            point_between(figure_joint(figure, body), figure_end(figure, body), i / 100.0);
        nearest = fmin(nearest, point_distance(on, middle));
    }
    return nearest;
}

TEST(the_labels_stand_clear_of_the_rods_and_of_each_other) {
    Canvas canvas;
    Error error = {0};
    assert_true(canvas_init(&canvas, CANVAS_VECTOR, &error));
    Analyzer *analyzer = analyzer_create(0);
    uint64_t seed = 3;
    for (int pose = 0; pose < 100; pose++) {
        Scene scene = check_scene("show=labels\nplots=none");
        scene.theta[0] = check_random(&seed, -180, 180);
        scene.theta[1] = check_random(&seed, -180, 180);
        Experiment *experiment = experiment_create(&scene);
        Ui *ui = memory_zeroed(1, sizeof *ui);
        const Status status = {.mode = MODE_PICTURE};
        Frame frame = {.ui = ui,
                       .canvas = &canvas,
                       .experiment = experiment,
                       .analyzer = analyzer,
                       .status = &status};
        screen_draw(&frame, (Size){1280, 720}, 0, NULL);
        assert_near(canvas.scale, 1, 0);
        const Figure figure = {
            .camera = frame.camera, .run = &experiment->run, .sample = &experiment->shown};
        int glyphs = 0;
        for (size_t i = 0; i < canvas.shape_count; i++) {
            const Shape *shape = &canvas.shapes[i];
            if (shape->kind == SHAPE_TEXT && shape->text.line->runs[0].font->maths) {
                glyphs++;
                assert_null(drawn_fault(&canvas, i, false));
                assert_true(fmin(distance_to_rod(&figure, 0, shape),
                                 distance_to_rod(&figure, 1, shape)) > 6);
            }
        }
        assert_int_equal(glyphs, 12); // m, l and θ, each with its index, for two bodies
        ui_destroy(ui);
        free(ui);
        experiment_destroy(experiment);
    }
    analyzer_destroy(analyzer);
    canvas_destroy(&canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_shows_the_formulas_that_its_system_supplies),
        cmocka_unit_test(a_click_pins_a_term_until_the_next),
        cmocka_unit_test(tab_reaches_the_terms),
        cmocka_unit_test(on_a_phone_the_parts_take_turns),
        cmocka_unit_test(the_labels_stand_clear_of_the_rods_and_of_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
