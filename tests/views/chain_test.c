// A chain on screen: its drag, its panel, and what stands for its many links.
#include "app/app_edit.h"
#include "base/number.h"
#include "physics/modes.h"
#include "scene/scene_build.h"
#include "support/check.h"
#include "support/drawn.h"
#include "support/visit.h"
#include "views/stage/drag_edit.h"
#include "views/systems/table.h"

// Links of 0.2 m, all at `angle`.
static Scene chain_of(int links, double angle, const char *more) {
    Scene scene = check_scene(text_format("system=chain\ntwin=off\nlinks=%d\n%s", links, more).s);
    for (int i = 0; i < links; i++) {
        scene.length[i] = 0.2;
        scene.theta[i] = angle;
    }
    return scene;
}

static Pose start_pose(const Scene *scene) {
    const Pendulum pendulum = scene_build_model(scene);
    const State start = scene_build_start(scene);
    Pose pose;
    bodies_pose(&pendulum.bodies, &start, &pose);
    return pose;
}

static Point end_of(const Scene *scene, int body) {
    const Planar place = start_pose(scene).place[body];
    return (Point){place.x, place.y};
}

TEST(any_bob_follows_the_pointer_and_then_stands_still) {
    uint64_t seed = 3;
    for (int body = 1; body < 10; body++) {
        Scene scene = chain_of(10, 0, "");
        for (int move = 0; move < 40; move++) {
            const double distance = check_random(&seed, 0.05, 0.97 * 0.2 * (body + 1));
            const double angle = check_random(&seed, -PI, PI);
            const Point point = {distance * sin(angle), -distance * cos(angle)};
            drag_edit_turn(&scene, body, point, 1);
            assert_near(point_distance(end_of(&scene, body), point), 0, 0.004);
            const Scene before = scene;
            drag_edit_turn(&scene, body, point, 1);
            assert_int_equal(keys_compare(&before, &scene), EFFECT_NONE);
        }
        for (int below = body + 1; below < 10; below++) {
            assert_near(scene.theta[below], 0, 0);
        }
    }
}

TEST(a_chain_gives_way_when_pushed_and_straightens_when_pulled) {
    Scene scene = chain_of(10, 0, "");
    drag_edit_turn(&scene, 9, (Point){0, -1.2}, 1);
    assert_near(point_distance(end_of(&scene, 9), (Point){0, -1.2}), 0, 0.004);
    drag_edit_turn(&scene, 9, (Point){3, 0}, 1);
    for (int i = 0; i < 10; i++) {
        assert_near(scene.theta[i], 90, 0);
    }
}

TEST(a_thrown_bob_leaves_with_the_hand) {
    Scene scene = chain_of(10, 0, "");
    drag_edit_turn(&scene, 6, (Point){0.5, -0.9}, 1);
    drag_edit_throw(&scene, 6, (Point){0.45, -0.92}, 0.05);
    const Pose pose = start_pose(&scene);
    for (int body = 6; body < 10; body++) {
        assert_near(pose.velocity[body].x, 1, 0.15);
        assert_near(pose.velocity[body].y, 0.4, 0.15);
    }
}

TEST(heavy_bobs_on_short_links_do_not_touch) {
    Scene scene = chain_of(10, 0, "m4=10\nm5=10");
    const Run run = run_start(&scene, false);
    const Sample sample = run_sample(&run, &run.now);
    const SystemView *view = system_view(&scene);
    const Figure figure = {
        .camera = camera_fit((Rect){0, 0, 300, 300}, view->extent(&scene, &run, &sample, ROLE_A)),
        .scene = &scene,
        .run = &run,
        .sample = &sample};
    for (int body = 1; body < 10; body++) {
        const Grip above = view->grip(&figure, body - 1);
        const Grip own = view->grip(&figure, body);
        assert_true(own.radius > 1);
        assert_true(own.radius + above.radius < point_distance(own.at, above.at));
    }
}

typedef struct {
    Sandbox sandbox;
    Visit visit;
} Window;

static int open_window(void **state) {
    Window *window = test_calloc(1, sizeof *window);
    window->sandbox = sandbox_create();
    window->visit = visit_start(&window->sandbox);
    *state = window;
    return 0;
}

static int close_window(void **state) {
    Window *window = *state;
    visit_quit(&window->visit);
    sandbox_destroy(&window->sandbox);
    test_free(window);
    return 0;
}

static Visit *showing(void **state, Scene scene) {
    Visit *visit = &((Window *)*state)->visit;
    assert_true(app_edit(visit->app, &scene, EFFECT_RESTART));
    visit->app->status.opened++;
    visit_frame(visit);
    return visit;
}

static void the_keys_set_all_links_and_then_each(void **state) {
    Visit *visit = showing(state, chain_of(4, 30, ""));
    const Scene *scene = app_scene(visit->app);
    visit_press(visit, SDLK_m, 0);
    visit_press(visit, SDLK_UP, 0);
    for (int i = 0; i < 4; i++) {
        assert_near(scene->mass[i], 1.3, 0);
    }
    for (int link = 1; link <= 3; link++) {
        visit_press(visit, SDLK_m, 0);
        assert_near(scene->picked_link, link, 0);
    }
    visit_press(visit, SDLK_l, 0);
    visit_press(visit, SDLK_UP, 0);
    assert_near(scene->length[2], 0.21, 0);
    assert_near(scene->length[3], 0.2, 0);
    assert_true(drawn_contains(&visit->canvas, "l₃"));
    visit_press(visit, SDLK_l, 0);
    visit_press(visit, SDLK_l, 0);
    assert_true(drawn_contains(&visit->canvas, "Every length various"));
}

static void a_new_link_copies_the_last(void **state) {
    Visit *visit = showing(state, chain_of(3, 30, "m3=2\nc3=0.1"));
    visit_set(visit, KEY_LINKS, 5);
    const Scene *scene = app_scene(visit->app);
    assert_near(scene->mass[4], 2, 0);
    assert_near(scene->length[4], 0.2, 0);
    assert_near(scene->centre[4], 0.1, 0);
    assert_near(scene->theta[4], 30, 0);
}

static void a_kept_run_names_alike_links_once(void **state) {
    Visit *visit = showing(state, chain_of(10, 30, ""));
    visit_press(visit, SDLK_k, 0);
    visit_press(visit, SDLK_a, 0);
    visit_press(visit, SDLK_UP, 0);
    assert_true(drawn_contains(&visit->canvas, "every θ = 30°"));
    assert_true(drawn_contains(&visit->canvas, "now: every θ = 31°"));
}

static void a_click_starts_each_mode(void **state) {
    Visit *visit = showing(state, chain_of(10, 30, "view=modes\npicked_link=2\nplots=none"));
    const Pendulum pendulum = scene_build_model(app_scene(visit->app));
    const Modes modes = modes_of(&pendulum);
    for (int mode = 0; mode < 10; mode++) {
        visit_click_text(visit,
                         text_format("%s Hz", number_short(1 / modes.mode[mode].period, 3).s).s);
        const State start = scene_build_start(app_scene(visit->app));
        double shares[MAX_COORDINATES];
        assert_true(modes_shares(&modes, pendulum.coordinates, &start, shares));
        assert_near(shares[mode], 1, 1e-4);
    }
}

static void assert_legible(const Visit *visit) {
    for (size_t i = 0; i < visit->canvas.shape_count; i++) {
        const char *fault = drawn_fault(&visit->canvas, i, false);
        if (fault) {
            fail_msg("%s at %dx%d: '%s'", fault, visit->size.width, visit->size.height,
                     visit->canvas.shapes[i].text.line->text);
        }
    }
}

static void a_long_chain_labels_its_picked_link_alone(void **state) {
    Visit *visit = showing(
        state,
        chain_of(10, 60, "show=forces velocities\nplots=angles forces torus\npicked_link=7"));
    static const char *const shown[] = {"T₇", "T₈", "m₇g", "v₇", "θ₆", "2 of"};
    static const char *const left_out[] = {"T₃", "m₃g", "v₃", "θ₃"};
    for (int i = 0; i < COUNT_OF(shown); i++) {
        assert_true(drawn_contains(&visit->canvas, shown[i]));
    }
    for (int i = 0; i < COUNT_OF(left_out); i++) {
        assert_false(drawn_contains(&visit->canvas, left_out[i]));
    }
}

static void the_modes_and_equations_fit_every_screen(void **state) {
    static const Size sizes[] = {{1280, 720}, {800, 600}, {390, 844}, {844, 390}};
    static const char *const views[] = {"view=modes", "view=equations\nfriction2=0.01"};
    static const int links[] = {3, 6, 10};
    for (int i = 0; i < COUNT_OF(views) * COUNT_OF(links); i++) {
        Visit *visit =
            showing(state, chain_of(links[i / COUNT_OF(views)], 5, views[i % COUNT_OF(views)]));
        for (int size = 0; size < COUNT_OF(sizes); size++) {
            visit->size = sizes[size];
            visit_frame(visit);
            assert_legible(visit);
        }
    }
}

#define IN_WINDOW(test) cmocka_unit_test_setup_teardown(test, open_window, close_window)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_bob_follows_the_pointer_and_then_stands_still),
        cmocka_unit_test(a_chain_gives_way_when_pushed_and_straightens_when_pulled),
        cmocka_unit_test(a_thrown_bob_leaves_with_the_hand),
        cmocka_unit_test(heavy_bobs_on_short_links_do_not_touch),
        IN_WINDOW(the_keys_set_all_links_and_then_each),
        IN_WINDOW(a_new_link_copies_the_last),
        IN_WINDOW(a_kept_run_names_alike_links_once),
        IN_WINDOW(a_click_starts_each_mode),
        IN_WINDOW(a_long_chain_labels_its_picked_link_alone),
        IN_WINDOW(the_modes_and_equations_fit_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
