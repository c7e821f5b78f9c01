// The window shows a pendulum and its cloud at one time, however slow the cloud is.
#include "app/update.h"

#include "app/app_edit.h"
#include "base/os/os.h"
#include "support/check.h"
#include "support/drawn.h"

#include <SDL_timer.h>

typedef struct {
    App *app;
    Canvas canvas;
} Fixture;

static Fixture fixture_open(const char *scene) {
    Fixture f = {0};
    Error error;
    assert_true(canvas_init(&f.canvas, CANVAS_LIVE, &error));
    f.app = app_create(&(Document){.lesson = {check_scene(scene)}}, 0, &(Settings){0}, &error);
    f.app->status.mode = MODE_PRESENTER;
    return f;
}

static void fixture_close(Fixture *f) {
    app_destroy(f->app);
    canvas_destroy(&f->canvas);
}

static void pass(Fixture *f) {
    SDL_Delay(5);
    app_update(f->app, os_clock());
    update_run(f->app, &f->canvas, (Size){820, 490}, false);
}

static double shown_time(const Fixture *f) {
    return f->app->player.experiment->shown.moment.t;
}

// Time moves only while the cloud is there too, to within the 0.02 s that its points are moved by.
static void play_until(Fixture *f, double t) {
    for (int frame = 0; shown_time(f) < t; frame++) {
        assert_true(frame < 100000);
        const double before = shown_time(f);
        pass(f);
        assert_true(shown_time(f) >= before);
        if (shown_time(f) > before) {
            assert_true(analyzer_cloud(f->app->analyzer)->t >= shown_time(f) - 0.0201);
        }
    }
}

// At this speed the cloud needs 600 million steps a second, and each of its rounds is cut short.
static const char heavy[] = "cloud=300000\nspeed=16\nplots=none";

TEST(the_pendulum_keeps_to_a_slow_cloud_through_a_rewind_and_a_restart) {
    Fixture f = fixture_open(heavy);
    play_until(&f, 0.4);
    player_seek(&f.app->player, 0.2);
    play_until(&f, 0.3);
    const Scene scene = *app_scene(f.app);
    assert_true(app_edit(f.app, &scene, EFFECT_RESTART));
    play_until(&f, 0.1);
    fixture_close(&f);
}

TEST(a_presentation_says_that_it_is_slowed) {
    Fixture f = fixture_open("cloud=100\nplots=none");
    analyzer_destroy(f.app->analyzer);
    f.app->analyzer = analyzer_create(WORKER_POOL_THREADLESS); // which is given no time to work
    for (int frame = 0; frame == 0 || !drawn_contains(&f.canvas, "slowed to"); frame++) {
        assert_true(frame < 2000);
        pass(&f);
    }
    assert_near(shown_time(&f), 0, 0);
    fixture_close(&f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pendulum_keeps_to_a_slow_cloud_through_a_rewind_and_a_restart),
        cmocka_unit_test(a_presentation_says_that_it_is_slowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
