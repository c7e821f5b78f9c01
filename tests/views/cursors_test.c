// Timing a swing with the two cursors, by mouse, by finger and by keys.
#include "app/app_edit.h"
#include "app/update.h"
#include "support/check.h"
#include "support/drawn.h"
#include "support/visit.h"

#include <stdlib.h>
#include <string.h>

typedef enum { BY_MOUSE, BY_FINGER } Device;

typedef struct {
    Sandbox sandbox;
    Visit visit;
    Device device;
    uint32_t clock; // ms
} Desk;

static const char swing[] = "system=simple\ntheta1=30\nplots=angles\n";

// Of that swing, s: the small-angle period over the mean of 1 and cos 15°, which is good to 10⁻⁷.
static double period(void) {
    const double half = cos(radians(15));
    return 2 * PI * sqrt(1 / 9.81) / (((1 + half) / 2 + sqrt(half)) / 2);
}

static void draw(Desk *desk) {
    desk->clock += 20;
    app_update(desk->visit.app, desk->clock / 1000.0);
    update_run(desk->visit.app, &desk->visit.canvas, desk->visit.size, true);
}

// Paused at 8 s, so that the plot shows 0 to 8 s. A pixel is a layout unit.
static void open_desk(Desk *desk, const char *text, Device device) {
    const Sandbox sandbox = sandbox_create();
    *desk = (Desk){.sandbox = sandbox, .visit = visit_start(&sandbox), .device = device};
    const Scene scene = check_scene(text);
    assert_true(app_edit(desk->visit.app, &scene, EFFECT_RESTART));
    App *app = desk->visit.app;
    player_play(&app->player, false);
    experiment_advance(app->player.experiment, 8);
    player_seek(&app->player, 8);
    draw(desk);
}

static void close_desk(Desk *desk) {
    visit_quit(&desk->visit);
    sandbox_destroy(&desk->sandbox);
}

typedef enum { PRESS, MOVE, RELEASE } Phase;

static void send_pointer(Desk *desk, Phase phase, Point at) {
    static const Uint32 finger_types[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    const Size size = desk->visit.size;
    SDL_Event event = {.motion = {.type = SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}};
    if (desk->device == BY_FINGER) {
        event = (SDL_Event){.tfinger = {.type = finger_types[phase],
                                        .timestamp = desk->clock,
                                        .fingerId = 1,
                                        .x = (float)(at.x / size.width),
                                        .y = (float)(at.y / size.height)}};
    } else if (phase != MOVE) {
        event = (SDL_Event){.button = {phase == PRESS ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                       .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y}};
    }
    ui_take_event(&desk->visit.app->ui, &event, 1);
    draw(desk);
    draw(desk);
}

static void drag(Desk *desk, Point from, Point to) {
    send_pointer(desk, PRESS, from);
    send_pointer(desk, MOVE, point_between(from, to, 0.5));
    send_pointer(desk, MOVE, to);
    send_pointer(desk, RELEASE, to);
}

static void click(Desk *desk, Point at) {
    drag(desk, at, at);
}

static Point place_of(const Desk *desk, const char *text) {
    Point middle = {0};
    assert_true(drawn_find(&desk->visit.canvas, text, &middle));
    return middle;
}

// A little above the labels of the time axis.
static Point at_time(const Desk *desk, double t) {
    return point_moved(point_between(place_of(desk, "2"), place_of(desk, "6"), (t - 2) / 4), 0,
                       -40);
}

// The number after `name` in a line of text that starts with it, or NAN.
static double reading(const Desk *desk, const char *name) {
    const Canvas *canvas = &desk->visit.canvas;
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const Shape *shape = &canvas->shapes[i];
        if (shape->kind == SHAPE_TEXT && text_starts(shape->text.line->text, name)) {
            const char *number = shape->text.line->text + strlen(name);
            return text_starts(number, "−") ? -strtod(number + strlen("−"), NULL)
                                            : strtod(number, NULL);
        }
    }
    return NAN;
}

static double shown_time(const Desk *desk) {
    return desk->visit.app->player.experiment->shown.moment.t;
}

TEST(a_rough_drag_gives_the_period_and_a_cursor_drags_on_to_a_trough) {
    for (Device device = BY_MOUSE; device <= BY_FINGER; device++) {
        Desk desk;
        open_desk(&desk, swing, device);
        const double aside = 4 / (at_time(&desk, 1).x - at_time(&desk, 0).x); // s
        drag(&desk, at_time(&desk, period() - aside), at_time(&desk, 2 * period() + aside));
        assert_near(reading(&desk, "Δt = "), period(), 0.001);
        assert_near(reading(&desk, "Δθ = "), 0, 0.01);
        drag(&desk, at_time(&desk, 2 * period() + aside), at_time(&desk, 3.5 * period()));
        assert_near(reading(&desk, "Δt = "), 2.5 * period(), 0.001);
        assert_near(reading(&desk, "Δθ = "), -60, 0.02);
        assert_near(shown_time(&desk), 8, 1e-9);
        close_desk(&desk);
    }
}

TEST(a_cursor_settles_on_the_release) {
    Desk desk;
    open_desk(&desk, swing, BY_MOUSE);
    drag(&desk, point_moved(at_time(&desk, 0), 5, 0), at_time(&desk, 3 * period()));
    assert_near(reading(&desk, "Δt = "), 3 * period(), 0.001);
    close_desk(&desk);
}

TEST(away_from_a_peak_a_cursor_stays_where_it_is_put) {
    Desk desk;
    open_desk(&desk, swing, BY_MOUSE);
    drag(&desk, at_time(&desk, 3.6), at_time(&desk, 0.5));
    assert_near(reading(&desk, "Δt = "), 3.1, 0.04);
    close_desk(&desk);
}

TEST(the_button_takes_two_crests_whatever_is_hidden_and_the_cross_removes_them) {
    for (Device device = BY_MOUSE; device <= BY_FINGER; device++) {
        Desk desk;
        open_desk(&desk, text_format("%shide=g readouts", swing).s, device);
        const Point button = place_of(&desk, "Δt");
        click(&desk, button);
        assert_near(reading(&desk, "Δt = "), period(), 0.001);
        const Point read_out = place_of(&desk, "Δt = 2.041 s");
        assert_true(read_out.y < place_of(&desk, "40°").y - 10); // clear of the curve
        click(&desk, (Point){button.x, read_out.y});
        assert_true(isnan(reading(&desk, "Δt = ")));
        assert_near(shown_time(&desk), 8, 1e-9);
        close_desk(&desk);
    }
}

TEST(a_hidden_force_leaves_only_the_time) {
    for (int hidden = 0; hidden <= 1; hidden++) {
        Desk desk;
        const Text text =
            text_format("system=simple\ntheta1=30\nplots=forces\nhide=%s", hidden ? "g" : "none");
        open_desk(&desk, text.s, BY_MOUSE);
        click(&desk, place_of(&desk, "Δt"));
        assert_near(reading(&desk, "Δt = "), period() / 2, 0.001);
        assert_int_equal(drawn_contains(&desk.visit.canvas, "ΔT = "), !hidden);
        close_desk(&desk);
    }
}

TEST(a_click_still_rewinds_and_pins_and_leaves_the_cursors) {
    Desk desk;
    open_desk(&desk, swing, BY_MOUSE);
    drag(&desk, at_time(&desk, period()), at_time(&desk, 2 * period()));
    send_pointer(&desk, MOVE, at_time(&desk, 3));
    assert_false(drawn_contains(&desk.visit.canvas, "s θ₁ = ")); // no bubble over the curve
    const Point spot = at_time(&desk, 7);
    drag(&desk, spot, point_moved(spot, 2, 1));
    assert_near(shown_time(&desk), 7, 0.08);
    send_pointer(&desk, MOVE, (Point){5, 5});
    assert_true(drawn_contains(&desk.visit.canvas, "s θ₁ = "));
    assert_near(reading(&desk, "Δt = "), period(), 0.001);
    close_desk(&desk);
}

TEST(the_button_is_not_on_a_moving_plot_and_a_drag_pauses_it) {
    Desk desk;
    open_desk(&desk, swing, BY_FINGER);
    player_play(&desk.visit.app->player, true);
    draw(&desk);
    assert_false(drawn_contains(&desk.visit.canvas, "Δt"));
    drag(&desk, at_time(&desk, 3), at_time(&desk, 5));
    assert_false(desk.visit.app->player.playing);
    assert_true(reading(&desk, "Δt = ") > 0);
    close_desk(&desk);
}

TEST(the_keys_place_and_move_them_and_a_restart_removes_them) {
    Desk desk;
    open_desk(&desk, swing, BY_MOUSE);
    const Ui *ui = &desk.visit.app->ui;
    const Point button = place_of(&desk, "Δt");
    for (int i = 0; i < 40 && !rect_contains(ui->focus_rect, button); i++) {
        visit_press(&desk.visit, SDLK_TAB, 0);
    }
    visit_press(&desk.visit, SDLK_RETURN, 0);
    visit_press(&desk.visit, SDLK_TAB, 0);
    visit_press(&desk.visit, SDLK_RIGHT, 0);
    assert_near(reading(&desk, "Δt = "), period() - 0.01, 0.001);
    visit_press(&desk.visit, SDLK_r, 0);
    assert_true(isnan(reading(&desk, "Δt = ")));
    close_desk(&desk);
}

TEST(on_a_log_scale_they_give_a_factor) {
    Desk desk;
    open_desk(&desk, "twin=side\nplots=separation", BY_MOUSE);
    const Point middle = point_moved(place_of(&desk, "4"), 0, -40);
    drag(&desk, point_moved(middle, -60, 0), point_moved(middle, 60, 0));
    assert_true(reading(&desk, "δ × ") > 10);
    close_desk(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rough_drag_gives_the_period_and_a_cursor_drags_on_to_a_trough),
        cmocka_unit_test(a_cursor_settles_on_the_release),
        cmocka_unit_test(away_from_a_peak_a_cursor_stays_where_it_is_put),
        cmocka_unit_test(the_button_takes_two_crests_whatever_is_hidden_and_the_cross_removes_them),
        cmocka_unit_test(a_hidden_force_leaves_only_the_time),
        cmocka_unit_test(a_click_still_rewinds_and_pins_and_leaves_the_cursors),
        cmocka_unit_test(the_button_is_not_on_a_moving_plot_and_a_drag_pauses_it),
        cmocka_unit_test(the_keys_place_and_move_them_and_a_restart_removes_them),
        cmocka_unit_test(on_a_log_scale_they_give_a_factor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
