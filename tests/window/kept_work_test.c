// What the real window keeps: however it ends, and whatever happens beside it.
#include "support/check.h"
#include "support/desktop.h"

#include <signal.h>
#include <stdlib.h>

#define AUTOSAVED ".local/share/pendula/last.ini"
#define SCENE "chaos", "--size=640x480", "--paused", "--record=r.csv"

// The autosave waits for as long as a button is held, so only the ending can write the new mass.
static void leave_unsaved_work(Desktop *desktop) {
    desktop_open(desktop, ARGS(SCENE));
    desktop_press(desktop, (Spot){4, 200}, MOUSE_LEFT);
    desktop_type(desktop, "m\n2.5\n..........");
    desktop_sync(desktop);
    assert_false(sandbox_has(&desktop->sandbox, AUTOSAVED));
}

static void assert_work_kept(const Sandbox *sandbox) {
    Outcome run = cli_ok(sandbox, ARGS("run", "chaos", "--m1=2.5", "--duration=0.2"));
    sandbox_assert_text(sandbox, "r.csv", run.out);
    Outcome kept = cli_ok(sandbox, ARGS("save", AUTOSAVED));
    assert_near(cli_number(&kept, "m1"), 2.5, 0);
    outcome_destroy(&kept);
    outcome_destroy(&run);
}

TEST(a_hangup_writes_the_record_and_the_autosave) {
    Desktop *desktop = desktop_create();
    leave_unsaved_work(desktop);
    Outcome outcome = subprocess_kill(&desktop->program, SIGHUP);
    assert_exit(&outcome, 0);
    assert_work_kept(&desktop->sandbox);
    outcome_destroy(&outcome);
    desktop_destroy(desktop);
}

TEST(so_does_the_loss_of_the_x_server) {
    Desktop *desktop = desktop_create();
    leave_unsaved_work(desktop);
    xserver_stop(&desktop->server);
    Outcome outcome = subprocess_finish(&desktop->program);
    desktop->server = xserver_start(&desktop->sandbox);
    assert_exit(&outcome, 1);
    assert_work_kept(&desktop->sandbox);
    outcome_destroy(&outcome);
    desktop_destroy(desktop);
}

TEST(resume_has_the_work_after_two_visits_that_only_switch_the_view) {
    Desktop *desktop = desktop_create();
    desktop_open(desktop, ARGS("--size=640x480", "--paused", "--m1=2.5"));
    desktop_quit_scene(desktop);
    for (int visit = 0; visit < 2; visit++) {
        desktop_open(desktop, visit == 0 ? ARGS("--paused") : ARGS("moon", "--speed=2"));
        desktop_type(desktop, "6");
        assert_int_equal(desktop_quit_scene(desktop).view, VIEW_MODES);
    }
    desktop_open(desktop, ARGS("--resume"));
    assert_near(desktop_quit_scene(desktop).mass[0], 2.5, 0);
    desktop_destroy(desktop);
}

// The window is stopped, so that its child's video cannot be finished before the file appears.
TEST(a_file_that_appears_during_a_video_is_kept_and_so_is_the_video) {
    Desktop *desktop = desktop_create();
    const Sandbox *sandbox = &desktop->sandbox;
    desktop_open(desktop, ARGS(SCENE));
    desktop_keys(desktop, ARGS("ctrl+e"));
    desktop_type(desktop, "a.gif\t\t\t160\t90\t\t4\t\n");
    AWAIT(sandbox_has(sandbox, "Pendula"));
    desktop_suspend(desktop);
    assert_false(sandbox_has(sandbox, "Pendula/a.gif"));
    sandbox_write(sandbox, "Pendula/a.gif", "precious");
    desktop_resume(desktop);
    AWAIT(sandbox_has(sandbox, "Pendula/a 2.gif"));
    desktop_quit_scene(desktop);

    sandbox_assert_text(sandbox, "Pendula/a.gif", "precious");
    char *video = sandbox_read(sandbox, "Pendula/a 2.gif", NULL);
    assert_memory_equal(video, "GIF89a", 6);
    assert_int_equal(sandbox_count(sandbox, "Pendula"), 2);
    free(video);
    desktop_destroy(desktop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hangup_writes_the_record_and_the_autosave),
        cmocka_unit_test(so_does_the_loss_of_the_x_server),
        cmocka_unit_test(resume_has_the_work_after_two_visits_that_only_switch_the_view),
        cmocka_unit_test(a_file_that_appears_during_a_video_is_kept_and_so_is_the_video),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
