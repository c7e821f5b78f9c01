// What the pointer, a finger and the keys ask for in the recording's view.
#include "views/screen.h"

#include "base/memory.h"
#include "support/check.h"
#include "support/drawn.h"
#include "views/made_race.h"
#include "views/sheets/offered_name.h"

#include <stdlib.h>

typedef struct {
    Canvas canvas;
    Ui ui;
    Analyzer *analyzer;
    Experiment *experiment;
    MadeRace *made;
    Race race;
    Action last[ACTION_COUNT]; // of each kind
    Rect film;                 // the whole picture, in pixels of the window
    int images;
} User;

static void draw(User *user) {
    const Status status = {.mode = MODE_CONTROLS};
    Frame frame = {.ui = &user->ui,
                   .canvas = &user->canvas,
                   .experiment = user->experiment,
                   .analyzer = user->analyzer,
                   .status = &status,
                   .race = &user->race};
    screen_draw(&frame, (Size){1280, 720}, 0, NULL);
    input_settle(&user->ui.input);
    for (int i = 0; i < frame.actions.count; i++) {
        user->last[frame.actions.items[i].kind] = frame.actions.items[i];
    }
    user->images = 0;
    for (size_t i = 0; i < user->canvas.shape_count; i++) {
        if (user->canvas.shapes[i].kind == SHAPE_IMAGE && user->images++ == 0) {
            user->film = user->canvas.shapes[i].rect;
        }
    }
}

static User *user_create(MeasurementStep step) {
    User *user = memory_zeroed(1, sizeof *user);
    Error error;
    assert_true(canvas_init(&user->canvas, CANVAS_VECTOR, &error));
    SimulatedPlan plan = made_race_plan();
    plan.duration = 4;
    Scene scene = check_scene("view=recording\nrecording=sample\nrecording_model=fitted");
    user->made = made_race_create(plan, true);
    user->race = *made_race_run(user->made, &scene, 2);
    if (step != MEASUREMENT_FITTED) {
        user->race = made_race_at_step(user->made, step);
    }
    user->analyzer = analyzer_create(0);
    user->experiment = experiment_create(&scene);
    draw(user);
    return user;
}

static void user_destroy(User *user) {
    experiment_destroy(user->experiment);
    analyzer_destroy(user->analyzer);
    made_race_destroy(user->made);
    ui_destroy(&user->ui);
    canvas_destroy(&user->canvas);
    free(user);
}

static void send(User *user, SDL_Event event) {
    ui_take_event(&user->ui, &event, 1);
    draw(user);
    draw(user);
}

static void point(User *user, Point at) {
    send(user,
         (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)lround(at.x), .y = (int)lround(at.y)}});
}

static void button(User *user, Uint32 type, Point at) {
    point(user, at);
    send(user, (SDL_Event){.button = {type, .button = SDL_BUTTON_LEFT, .x = (int)lround(at.x),
                                      .y = (int)lround(at.y)}});
}

static void drag(User *user, Point from, Point to) {
    button(user, SDL_MOUSEBUTTONDOWN, from);
    button(user, SDL_MOUSEBUTTONUP, to);
}

static void finger(User *user, Uint32 type, Point at) {
    send(user, (SDL_Event){.tfinger = {type, .x = (float)(at.x / 1280), .y = (float)(at.y / 720),
                                       .pressure = 1}});
}

static void press(User *user, SDL_Keycode key) {
    user->ui.input.key = key;
    draw(user);
    draw(user);
}

static Point place_of(const User *user, const char *text) {
    Point at = {0};
    if (!drawn_find(&user->canvas, text, &at)) {
        fail_msg("'%s' is not shown", text);
    }
    return at;
}

static void click_text(User *user, const char *text) {
    drag(user, place_of(user, text), place_of(user, text));
}

static void type(User *user, const char *text) {
    SDL_Event event = {.text = {SDL_TEXTINPUT}};
    text_append(event.text.text, sizeof event.text.text, "%s", text);
    send(user, event);
    press(user, SDLK_RETURN);
}

static Point on_film(const User *user, Planar pixels) {
    return (Point){user->film.x + user->film.w * pixels.x / user->made->plan.width,
                   user->film.y + user->film.h * pixels.y / user->made->plan.height};
}

static void click_film(User *user, Planar pixels) {
    drag(user, on_film(user, pixels), on_film(user, pixels));
}

static void assert_at(Planar actual, Planar expected) {
    assert_near(actual.x, expected.x, 0.7); // the pointer has whole pixels of the window
    assert_near(actual.y, expected.y, 0.7);
}

TEST(three_clicks_mark_the_joints_and_a_mark_can_be_dragged) {
    User *user = user_create(MEASUREMENT_MARKING);
    const Marks marks = simulated_marks(user->made->film, 0);
    const Rect film = user->film;
    const Planar beside = {marks.pivot.x - 20, marks.pivot.y + 12};
    assert_true(drawn_contains(&user->canvas, "Click the pivot"));
    point(user, on_film(user, beside));
    assert_int_equal(user->images, 2); // the magnifier
    click_film(user, beside);
    assert_true(drawn_contains(&user->canvas, "Click the elbow"));
    drag(user, on_film(user, beside), on_film(user, marks.pivot));
    click_film(user, marks.elbow);
    assert_int_equal(user->last[ACTION_MARK].kind, ACTION_NONE);
    assert_memory_equal(&user->film, &film, sizeof film);
    click_film(user, marks.tip);
    assert_at(user->last[ACTION_MARK].points[0], marks.pivot);
    assert_at(user->last[ACTION_MARK].points[1], marks.elbow);
    assert_at(user->last[ACTION_MARK].points[2], marks.tip);
    user_destroy(user);
}

TEST(of_two_close_marks_the_nearer_is_dragged) {
    User *user = user_create(MEASUREMENT_MARKING);
    const Planar pivot = {100, 100};
    const Planar elbow = {104, 100};
    click_film(user, pivot);
    click_film(user, (Planar){150, 100});
    drag(user, on_film(user, (Planar){150, 100}), on_film(user, elbow));
    drag(user, on_film(user, elbow), on_film(user, (Planar){104, 160}));
    click_film(user, (Planar){30, 200});
    assert_at(user->last[ACTION_MARK].points[0], pivot);
    assert_at(user->last[ACTION_MARK].points[1], (Planar){104, 160});
    user_destroy(user);
}

TEST(a_finger_marks_one_rod_where_it_lifts) {
    User *user = user_create(MEASUREMENT_MARKING);
    click_text(user, "One rod");
    finger(user, SDL_FINGERDOWN, on_film(user, (Planar){60, 200}));
    finger(user, SDL_FINGERMOTION, on_film(user, (Planar){80, 190}));
    assert_int_equal(user->images, 2);
    assert_true(drawn_contains(&user->canvas, "Tap the tip"));
    finger(user, SDL_FINGERUP, on_film(user, (Planar){80, 190}));
    assert_true(isnan(user->last[ACTION_MARK].points[0].x));
    assert_true(isnan(user->last[ACTION_MARK].points[1].x));
    assert_at(user->last[ACTION_MARK].points[2], (Planar){80, 190});
    user_destroy(user);
}

TEST(the_keys_alone_mark_the_joints) {
    User *user = user_create(MEASUREMENT_MARKING);
    for (int i = 0; i < 40 && user->images < 2; i++) {
        press(user, SDLK_TAB);
    }
    press(user, SDLK_RETURN);
    for (int i = 0; i < 20; i++) {
        press(user, i < 10 ? SDLK_RIGHT : SDLK_DOWN);
        if (i % 10 == 9) {
            press(user, SDLK_RETURN);
        }
    }
    const Planar *points = user->last[ACTION_MARK].points;
    assert_at(points[0], (Planar){120, 120});
    assert_true(points[1].x > 130);
    assert_at(points[1], (Planar){points[2].x, 120});
    assert_near(points[2].y, points[2].x, 1e-6);
    user_destroy(user);
}

TEST(marking_again_begins_with_the_old_marks) {
    User *user = user_create(MEASUREMENT_FITTED);
    const Marks marks = user->race.measurement.options.marks;
    user->race = made_race_at_step(user->made, MEASUREMENT_MARKING);
    draw(user);
    click_text(user, "Follow");
    assert_at(user->last[ACTION_MARK].points[1], marks.elbow);
    click_text(user, "Clear");
    assert_true(drawn_contains(&user->canvas, "Click the pivot"));
    user_destroy(user);
}

TEST(the_end_is_trimmed_and_the_true_rate_typed) {
    User *user = user_create(MEASUREMENT_MARKING);
    ui_set_focus(&user->ui, ui_id("trim", 1));
    draw(user);
    const Point end = rect_centre(user->ui.focus_rect);
    ui_set_focus(&user->ui, ui_id("trim", -1));
    draw(user);
    const Rect start = user->ui.focus_rect; // a handle lies just outside the part
    const Point middle = point_between(point_moved(rect_centre(start), start.w, 0), end, 0.5);
    button(user, SDL_MOUSEBUTTONDOWN, end);
    point(user, middle);
    assert_near(user->last[ACTION_SEEK].value, 2, 0.05);
    user->race.t = user->last[ACTION_SEEK].value;
    button(user, SDL_MOUSEBUTTONUP, middle);
    assert_near(user->last[ACTION_TRIM_END].value, 2, 0.05);
    assert_near(user->last[ACTION_SEEK].value, 0, 0);

    click_text(user, "60");
    type(user, "240");
    assert_string_equal(user->last[ACTION_ANSWER].text.s, "240");
    assert_near(user->last[ACTION_ANSWER].value, QUESTION_FPS, 0);
    user_destroy(user);
}

TEST(a_question_is_answered_and_work_is_cancelled_by_a_click) {
    User *user = user_create(MEASUREMENT_TRACKING);
    assert_true(drawn_contains(&user->canvas, "40%"));
    click_text(user, "Cancel");
    assert_int_equal(user->last[ACTION_CANCEL_MEASUREMENT].kind, ACTION_CANCEL_MEASUREMENT);
    user->race.measurement.step = MEASUREMENT_ASKING;
    user->race.measurement.question = QUESTION_LOWER;
    draw(user);
    click_text(user, "From the upper rod");
    assert_string_equal(user->last[ACTION_ANSWER].text.s, "relative");
    assert_near(user->last[ACTION_ANSWER].value, QUESTION_LOWER, 0);
    user_destroy(user);
}

TEST(a_dragged_joint_is_put_right_but_a_click_changes_nothing) {
    User *user = user_create(MEASUREMENT_FITTED);
    const Planar elbow = user->made->measured.frames[user->race.frame].joints[1];
    const Planar right = {elbow.x + 9, elbow.y - 7};
    click_film(user, elbow);
    assert_int_equal(user->last[ACTION_CORRECT].kind, ACTION_NONE);
    drag(user, on_film(user, elbow), on_film(user, right));
    assert_near(user->last[ACTION_CORRECT].value, 1, 0);
    assert_at(user->last[ACTION_CORRECT].points[0], right);

    // A lost joint is offered where the fit expects it.
    user->race.frame = MADE_RACE_LOST;
    draw(user);
    const Planar tip = simulated_truth(user->made->film, MADE_RACE_LOST / 60.0).joints[2];
    drag(user, on_film(user, tip), on_film(user, (Planar){tip.x, tip.y + 5}));
    assert_near(user->last[ACTION_CORRECT].value, 2, 0);
    assert_at(user->last[ACTION_CORRECT].points[0], (Planar){tip.x, tip.y + 5});
    user_destroy(user);
}

TEST(a_ruler_confirms_the_clock_or_gives_the_true_rate) {
    User *user = user_create(MEASUREMENT_FITTED);
    const double length = user->made->plan.lengths[0];
    const Point field = place_of(user, "? mm");
    drag(user, field, field);
    type(user, text_format("%g", 1e3 * length).s);
    assert_true(drawn_contains(&user->canvas, "They agree"));
    drag(user, field, field);
    type(user, text_format("%g cm", 100 * length / 4).s);
    assert_true(drawn_contains(&user->canvas, "true rate of 120 a second"));
    click_text(user, "Use 120 frames a second");
    assert_string_equal(user->last[ACTION_ANSWER].text.s, "120");
    assert_near(user->last[ACTION_ANSWER].value, QUESTION_FPS, 0);
    user_destroy(user);
}

static void show_scene(User *user, const char *keys) {
    const Scene scene = check_scene(keys);
    experiment_destroy(user->experiment);
    user->experiment = experiment_create(&scene);
    analyzer_finish(user->analyzer, &scene, &user->experiment->run, 0);
    draw(user);
}

TEST(one_click_takes_the_friction_that_a_section_refuses) {
    User *user = user_create(MEASUREMENT_FITTED);
    assert_false(drawn_contains(&user->canvas, "as measured"));
    show_scene(user, "view=poincare\nfriction1=0.1\nfriction2=0.1");
    click_text(user, "Remove the friction");
    assert_int_equal(user->last[ACTION_EDIT].kind, ACTION_EDIT);
    assert_near(user->last[ACTION_EDIT].scene.friction1, 0, 0);
    assert_near(user->last[ACTION_EDIT].scene.friction2, 0, 0);
    show_scene(user, "view=poincare\norbits=1\nduration=20");
    assert_false(drawn_contains(&user->canvas, "Remove the friction"));
    user_destroy(user);
}

TEST(a_missing_file_is_asked_for_and_its_name_is_not_offered_for_another) {
    User *user = user_create(MEASUREMENT_REFUSED);
    user->race.measurement.stopped_in = MEASUREMENT_OPENING;
    user->race.measurement.name = text_format("gone.mp4");
    show_scene(user, "view=recording\ntitle=gone.mp4\nrecording=films/gone.mp4");
    assert_true(drawn_contains(&user->canvas, "The recording is missing"));
    assert_string_equal(offered_name(&user->experiment->scene).s, "gone fitted");
    user_destroy(user);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_clicks_mark_the_joints_and_a_mark_can_be_dragged),
        cmocka_unit_test(of_two_close_marks_the_nearer_is_dragged),
        cmocka_unit_test(a_finger_marks_one_rod_where_it_lifts),
        cmocka_unit_test(the_keys_alone_mark_the_joints),
        cmocka_unit_test(marking_again_begins_with_the_old_marks),
        cmocka_unit_test(the_end_is_trimmed_and_the_true_rate_typed),
        cmocka_unit_test(a_question_is_answered_and_work_is_cancelled_by_a_click),
        cmocka_unit_test(a_dragged_joint_is_put_right_but_a_click_changes_nothing),
        cmocka_unit_test(a_ruler_confirms_the_clock_or_gives_the_true_rate),
        cmocka_unit_test(one_click_takes_the_friction_that_a_section_refuses),
        cmocka_unit_test(a_missing_file_is_asked_for_and_its_name_is_not_offered_for_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
