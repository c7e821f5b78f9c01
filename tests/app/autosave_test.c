// What --resume finds after a series of visits.
#include "app/app_edit.h"
#include "support/check.h"
#include "support/visit.h"

static void leave_work(const Sandbox *sandbox, double mass) {
    Visit visit = visit_start(sandbox);
    visit_set(&visit, KEY_M1, mass);
    visit_quit(&visit);
}

TEST(looking_around_does_not_push_out_work) {
    const Sandbox sandbox = sandbox_create();
    leave_work(&sandbox, 2.5);
    for (int i = 0; i < 2; i++) {
        Visit visit = visit_start(&sandbox);
        visit_set(&visit, KEY_VIEW, VIEW_MODES);
        visit_set(&visit, KEY_SPEED, 4);
        visit_set(&visit, KEY_TWIN, TWIN_OFF);
        app_autosave_now(visit.app);
        app_open(visit.app, "butterfly");
        app_show_step(visit.app, 2);
        visit_quit(&visit);
        assert_near(visit_resumed_scene().mass[0], 2.5, 0);
    }
    sandbox_destroy(&sandbox);
}

TEST(work_outlasts_a_scene_that_is_opened_straight_after_it) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    visit_set(&visit, KEY_M1, 2.5);
    visit_set(&visit, KEY_SPEED, 4);
    app_open(visit.app, "moon");
    visit_quit(&visit);
    assert_near(visit_resumed_scene().mass[0], 2.5, 0);
    assert_near(visit_resumed_scene().speed, 4, 0);
    sandbox_destroy(&sandbox);
}

TEST(without_work_the_last_scene_seen_is_resumed) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    app_open(visit.app, "moon");
    visit_quit(&visit);
    assert_near(visit_resumed_scene().g, 1.62, 0);
    sandbox_destroy(&sandbox);
}

TEST(a_change_that_is_undone_gives_way_to_the_work_before_it) {
    const Sandbox sandbox = sandbox_create();
    leave_work(&sandbox, 2.5);
    Visit visit = visit_start(&sandbox);
    visit_set(&visit, KEY_M1, 3);
    app_autosave_now(visit.app);
    assert_near(visit_resumed_scene().mass[0], 3, 0);
    app_undo(visit.app, -1);
    app_autosave_now(visit.app);
    assert_near(visit_resumed_scene().mass[0], 2.5, 0);

    visit_set(&visit, KEY_M1, 4);
    app_open(visit.app, "moon");
    visit_set(&visit, KEY_M1, 5);
    app_autosave_now(visit.app);
    app_undo(visit.app, -1);
    visit_quit(&visit);
    assert_near(visit_resumed_scene().mass[0], 4, 0);
    sandbox_destroy(&sandbox);
}

TEST(a_lesson_with_a_change_keeps_it_and_resumes_at_the_last_step_shown) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    app_open(visit.app, "butterfly");
    visit_set(&visit, KEY_M1, 2.5);
    app_show_step(visit.app, 2);
    visit_quit(&visit);

    visit = visit_start(&sandbox);
    app_open(visit.app, settings_earlier_scene(&visit.app->settings).s);
    assert_int_equal(visit.app->status.step, 2);
    assert_near(visit.app->document.lesson.steps[0].scene.mass[0], 2.5, 0);
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(a_window_that_only_looks_leaves_the_work_of_another) {
    const Sandbox sandbox = sandbox_create();
    Visit looking = visit_start(&sandbox);
    leave_work(&sandbox, 2.5);
    visit_set(&looking, KEY_SPEED, 4);
    visit_quit(&looking);
    assert_near(visit_resumed_scene().mass[0], 2.5, 0);
    sandbox_destroy(&sandbox);
}

TEST(the_warning_that_work_is_not_kept_outlasts_the_next_change) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    visit.app->settings.folder = sandbox_path(&sandbox, "removed");
    visit_set(&visit, KEY_M1, 2.5);
    app_autosave_now(visit.app);
    visit_set(&visit, KEY_M1, 3);
    const Notice *notice = &visit.app->status.notice;
    assert_contains(notice->text, "no longer being kept");
    assert_true(notice->until > visit.app->now);
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looking_around_does_not_push_out_work),
        cmocka_unit_test(work_outlasts_a_scene_that_is_opened_straight_after_it),
        cmocka_unit_test(without_work_the_last_scene_seen_is_resumed),
        cmocka_unit_test(a_change_that_is_undone_gives_way_to_the_work_before_it),
        cmocka_unit_test(a_lesson_with_a_change_keeps_it_and_resumes_at_the_last_step_shown),
        cmocka_unit_test(a_window_that_only_looks_leaves_the_work_of_another),
        cmocka_unit_test(the_warning_that_work_is_not_kept_outlasts_the_next_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
