// The pen: where its strokes lie, how long they last, and what it keeps from the pointer.
#include "app/app_edit.h"
#include "app/whiteboard.h"
#include "support/check.h"
#include "views/chrome/drawing.h"

#include <string.h>

typedef struct {
    int count;
    size_t nodes;
    Point from, to; // of the last
} Strokes;

// No plot of these scenes is pink.
static Strokes strokes_of(const Whiteboard *board) {
    const Canvas *canvas = &board->visit.canvas;
    const Color ink = theme_get(board->status->theme)->pink;
    Strokes strokes = {0};
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const Shape *shape = &canvas->shapes[i];
        if (shape->kind != SHAPE_STROKE) {
            continue;
        }
        const Node *nodes = canvas->nodes + shape->first;
        if (memcmp(&nodes->pen.color, &ink, sizeof ink) == 0 &&
            nodes->pen.width > 2.5 * canvas->scale) {
            strokes = (Strokes){strokes.count + 1, strokes.nodes + shape->count, nodes[0].at,
                                nodes[shape->count - 1].at};
        }
    }
    return strokes;
}

static void press(Whiteboard *board, SDL_Keycode key) {
    whiteboard_press(board, key, KMOD_NONE);
}

static void settle(Whiteboard *board) {
    for (int i = 0; i < 30; i++) {
        whiteboard_wait(board, 0.05);
    }
}

// From the pivot, in m.
static Point on_stage(const Whiteboard *board, double x, double y) {
    const Point at = camera_point(&board->camera, x, y);
    return (Point){at.x * board->visit.canvas.scale, at.y * board->visit.canvas.scale};
}

static void hold_level(Whiteboard *board) {
    visit_set(&board->visit, KEY_THETA1, 90);
    visit_set(&board->visit, KEY_THETA2, 90);
    visit_set(&board->visit, KEY_TWIN, TWIN_OFF);
    settle(board);
}

TEST(the_pen_draws_over_a_bob_without_dragging_it_in_every_layout) {
    static const Size sizes[] = {{1024, 768}, {390, 844}};
    Whiteboard *board = *fixture;
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        board->visit.size = sizes[i / 2];
        press(board, SDLK_F5);
        hold_level(board);
        press(board, SDLK_p);
        const Point bob = on_stage(board, 1, 0);
        const Point end = on_stage(board, 0, -1);
        whiteboard_drag(board, bob, end);
        assert_near(app_scene(board->app)->theta[0], 90, 0);
        assert_near(point_distance(strokes_of(board).from, bob), 0, 0.01);
        assert_near(point_distance(strokes_of(board).to, end), 0, 0.01);

        whiteboard_tap_text(board, "Done");
        whiteboard_drag(board, bob, end);
        assert_near(app_scene(board->app)->theta[0], 0, 0);
        assert_int_equal(strokes_of(board).count, i + 1);
    }
}

TEST(the_pen_draws_over_every_view_and_starts_nothing_there) {
    Whiteboard *board = *fixture;
    visit_set(&board->visit, KEY_GRID, 8);
    press(board, SDLK_F5);
    press(board, SDLK_p);
    for (ViewKind view = 0; view < VIEW_COUNT; view++) {
        visit_set(&board->visit, KEY_VIEW, view);
        const Scene before = *app_scene(board->app);
        whiteboard_tap(board, (Point){300, 300});
        whiteboard_drag(board, (Point){300, 300}, (Point){800, 400});
        assert_int_equal(keys_compare(&before, app_scene(board->app)), EFFECT_NONE);
        assert_int_equal(strokes_of(board).count, view + 1);
    }
}

TEST(a_stroke_keeps_its_place_on_the_stage_when_the_layout_changes) {
    static const Size sizes[] = {{1920, 1080}, {390, 844}, {1024, 768}};
    Whiteboard *board = *fixture;
    hold_level(board);
    press(board, SDLK_p);
    whiteboard_drag(board, on_stage(board, -1, 0), on_stage(board, 1, -1));
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        board->visit.size = sizes[i];
        press(board, SDLK_F5);
        settle(board);
        assert_near(point_distance(strokes_of(board).from, on_stage(board, -1, 0)), 0, 0.01);
        assert_near(point_distance(strokes_of(board).to, on_stage(board, 1, -1)), 0, 0.01);
    }
}

// The axes of the only plot.
static Point on_plot(const Whiteboard *board, double across, double down) {
    const Ui *ui = &board->app->ui;
    assert_true(ui->area_count >= 2);
    const Rect area = ui->areas[ui->area_count - 1].rect;
    const double scale = board->visit.canvas.scale;
    return (Point){(area.x + across * area.w) * scale, (area.y + down * area.h) * scale};
}

TEST(a_stroke_keeps_its_place_on_a_plot_when_the_layout_changes) {
    Whiteboard *board = *fixture;
    const Scene scene = check_scene("plots=angles");
    app_edit(board->app, &scene, EFFECT_RESTART);
    press(board, SDLK_p);
    whiteboard_drag(board, on_plot(board, 0.1, 0.9), on_plot(board, 0.8, 0.5));
    board->visit.size = (Size){1600, 900};
    press(board, SDLK_F5);
    assert_near(point_distance(strokes_of(board).from, on_plot(board, 0.1, 0.9)), 0, 0.01);
    assert_near(point_distance(strokes_of(board).to, on_plot(board, 0.8, 0.5)), 0, 0.01);
}

TEST(a_drawing_outlasts_play_restart_undo_and_leaving_but_not_the_step) {
    static const SDL_Keycode keys[] = {SDLK_SPACE, SDLK_r, SDLK_t, SDLK_F5, SDLK_F5, SDLK_p};
    Whiteboard *board = *fixture;
    app_open(board->app, "butterfly");
    press(board, SDLK_F5);
    press(board, SDLK_p);
    whiteboard_drag(board, (Point){100, 650}, (Point){400, 640}); // on the caption
    for (int i = 0; i < COUNT_OF(keys); i++) {
        press(board, keys[i]);
        assert_int_equal(strokes_of(board).count, 1);
    }
    whiteboard_press(board, SDLK_z, KMOD_LCTRL);
    assert_int_equal(strokes_of(board).count, 1);
    app_show_step(board->app, 1);
    whiteboard_wait(board, 0.02);
    assert_int_equal(strokes_of(board).count, 0);
    assert_false(board->status->pen);
}

TEST(lines_are_rubbed_out_one_or_all_and_escape_puts_the_pen_down_first) {
    Whiteboard *board = *fixture;
    press(board, SDLK_F5);
    press(board, SDLK_p);
    for (int i = 1; i <= 3; i++) {
        whiteboard_drag(board, (Point){100, 100.0 * i}, (Point){300, 100.0 * i});
    }
    whiteboard_tap_text(board, "Undo line");
    assert_int_equal(strokes_of(board).count, 2);
    assert_near(strokes_of(board).to.y, 200, 1);
    whiteboard_tap_text(board, "Rub out");
    assert_int_equal(strokes_of(board).count, 0);

    whiteboard_drag(board, (Point){100, 100}, (Point){300, 100});
    press(board, SDLK_ESCAPE);
    assert_true(!board->status->pen && board->status->mode == MODE_PRESENTER);
    assert_int_equal(strokes_of(board).count, 1);
    whiteboard_press(board, SDLK_p, KMOD_LSHIFT);
    assert_true(strokes_of(board).count == 0 && !board->status->pen);
}

static Point on_circle(int i) {
    return (Point){300 + 150 * cos(0.2 * i), 300 + 150 * sin(0.2 * i)};
}

// With a frame for every 50 places, so that the curve must come from those between.
static void draw_circles_by_mouse(Whiteboard *board, int places) {
    SDL_Event button = {
        .button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 450, .y = 300}};
    whiteboard_send(board, button);
    for (int i = 1; i <= places; i++) {
        button.button.x = (int)lround(on_circle(i).x);
        button.button.y = (int)lround(on_circle(i).y);
        whiteboard_send(board, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = button.button.x,
                                                      .y = button.button.y}});
        if (i % 50 == 0) {
            whiteboard_wait(board, 0.02);
        }
    }
    button.type = SDL_MOUSEBUTTONUP;
    whiteboard_send(board, button);
    whiteboard_wait(board, 0.02);
}

TEST(a_quick_circle_is_round) {
    Whiteboard *board = *fixture;
    press(board, SDLK_p);
    draw_circles_by_mouse(board, 32);
    const Canvas *canvas = &board->visit.canvas;
    const size_t count = strokes_of(board).nodes;
    assert_true(count > 64);
    for (size_t i = canvas->node_count - count; i < canvas->node_count; i++) {
        assert_near(point_distance(canvas->nodes[i].at, (Point){300, 300}), 150, 1.5);
    }
}

TEST(an_endless_drawing_loses_its_oldest_part) {
    Whiteboard *board = *fixture;
    const int places = 3 * DRAWING_POINTS;
    press(board, SDLK_p);
    draw_circles_by_mouse(board, places);
    assert_true(strokes_of(board).nodes < 6 * (size_t)DRAWING_POINTS);
    assert_near(point_distance(strokes_of(board).to, on_circle(places)), 0, 1);
    for (int i = 0; i < DRAWING_STROKES + 5; i++) {
        whiteboard_drag(board, (Point){100, 100 + i}, (Point){200, 100 + i});
    }
    assert_int_equal(strokes_of(board).count, DRAWING_STROKES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WHITEBOARD_TEST(the_pen_draws_over_a_bob_without_dragging_it_in_every_layout),
        WHITEBOARD_TEST(the_pen_draws_over_every_view_and_starts_nothing_there),
        WHITEBOARD_TEST(a_stroke_keeps_its_place_on_the_stage_when_the_layout_changes),
        WHITEBOARD_TEST(a_stroke_keeps_its_place_on_a_plot_when_the_layout_changes),
        WHITEBOARD_TEST(a_drawing_outlasts_play_restart_undo_and_leaving_but_not_the_step),
        WHITEBOARD_TEST(lines_are_rubbed_out_one_or_all_and_escape_puts_the_pen_down_first),
        WHITEBOARD_TEST(a_quick_circle_is_round),
        WHITEBOARD_TEST(an_endless_drawing_loses_its_oldest_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
