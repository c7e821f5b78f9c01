// The window on a small screen with a window manager, and with a graphics driver that is too old.
#include "support/check.h"
#include "support/desktop.h"

#include <X11/Xlib.h>
#include <signal.h>
#include <stdlib.h>

// Those of the screen, and of the panel along its top, in pixels.
enum { SCREEN_WIDTH = 1920, SCREEN_HEIGHT = 1200, PANEL_HEIGHT = 40 };

// 0 if the program's window is not shown.
static Window find_window(Desktop *desktop) {
    subprocess_assert_running(&desktop->program);
    Outcome outcome = subprocess_run(
        &desktop->sandbox, (Launch){"xdotool", ARGS("search", "--onlyvisible", "--name", "Pendula"),
                                    ARGS(desktop->server.setting.s)});
    const Window window = strtoul(outcome.out, NULL, 10);
    outcome_destroy(&outcome);
    return window;
}

// The window manager's own window, which holds the title bar, the borders and the program's.
static PixelBox frame_of(const Desktop *desktop, Window window) {
    Window root = 0;
    Window parent = 0;
    Window *children = NULL;
    unsigned count = 0;
    assert_true(XQueryTree(desktop->server.connection, window, &root, &parent, &children, &count));
    XFree(children);
    assert_true(parent != root);
    return xserver_box(&desktop->server, parent);
}

static bool is_in_full_view(PixelBox box) {
    return box.x >= 0 && box.y >= PANEL_HEIGHT && box.x + box.width <= SCREEN_WIDTH &&
           box.y + box.height <= SCREEN_HEIGHT;
}

static Subprocess start_window_manager(const Desktop *desktop) {
    const Sandbox *sandbox = &desktop->sandbox;
    sandbox_write(sandbox, "jwmrc",
                  text_format("<JWM><Tray x=\"0\" y=\"0\" height=\"%d\"><TaskList/></Tray>"
                              "<StartupCommand>touch ready</StartupCommand></JWM>",
                              PANEL_HEIGHT)
                      .s);
    const Subprocess manager = subprocess_start(
        sandbox, (Launch){"jwm", ARGS("-f", "jwmrc"), ARGS(desktop->server.setting.s)});
    AWAIT(sandbox_has(sandbox, "ready"));
    return manager;
}

TEST(a_size_kept_from_a_larger_screen_shrinks_until_the_frame_fits) {
    // The second fits below the panel, but not with its title bar.
    static const char *const sizes[] = {"width = 2500\nheight = 1400\n",
                                        "width = 900\nheight = 1150\n"};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Desktop *desktop = desktop_create();
        const Sandbox *sandbox = &desktop->sandbox;
        Subprocess manager = start_window_manager(desktop);
        sandbox_make_folder(sandbox, "pendula");
        sandbox_write(sandbox, "pendula/settings.ini", sizes[i]);
        const Text data = text_format("XDG_DATA_HOME=%s", sandbox->home.s);
        desktop->program =
            subprocess_start(sandbox, (Launch){PENDULA, ARGS("--paused", "--stats"),
                                               ARGS(desktop->server.setting.s, data.s)});
        AWAIT(find_window(desktop));
        const Window window = find_window(desktop);
        AWAIT(is_in_full_view(frame_of(desktop, window)));
        assert_int_equal(frame_of(desktop, window).height, SCREEN_HEIGHT - PANEL_HEIGHT);
        Outcome outcome = subprocess_kill(&manager, SIGKILL);
        outcome_destroy(&outcome);
        desktop_destroy(desktop);
    }
}

static void start_with_old_opengl(Desktop *desktop, const char *const *arguments) {
    desktop->program = subprocess_start(
        &desktop->sandbox,
        (Launch){PENDULA, arguments,
                 ARGS(desktop->server.setting.s, "MESA_GL_VERSION_OVERRIDE=3.1", NO_LEAK_CHECK)});
}

static void expect_failure(Desktop *desktop, int code, const char *part) {
    Outcome outcome = subprocess_finish(&desktop->program);
    assert_exit(&outcome, code);
    assert_contains(outcome.err, part);
    outcome_destroy(&outcome);
}

static bool has_shown_a_window(Desktop *desktop, XEvent *event) {
    subprocess_assert_running(&desktop->program);
    return XCheckTypedEvent(desktop->server.connection, MapNotify, event);
}

static void dismiss_message_box(Desktop *desktop) {
    XEvent event;
    AWAIT(has_shown_a_window(desktop, &event));
    const Text box = text_format("%lu", event.xmap.window);
    desktop_xdotool(desktop, ARGS("windowfocus", "--sync", box.s, "key", "Return"));
}

TEST(with_no_terminal_a_message_box_says_why_there_is_no_window) {
    Desktop *desktop = desktop_create();
    start_with_old_opengl(desktop, NULL);
    dismiss_message_box(desktop);
    expect_failure(desktop, 1, "LIBGL_ALWAYS_SOFTWARE=1");
    start_with_old_opengl(desktop, ARGS("absent.ini")); // a script must not wait for this one
    expect_failure(desktop, 2, "absent.ini");
    desktop_destroy(desktop);
}

TEST(a_script_gets_the_advice_and_no_box) {
    static const char *const commands[][4] = {
        {"--quit-after=1"}, {"--stats"}, {"render", "-o", "a.png"}, {"render", "-o", "a.gif"}};
    Desktop *desktop = desktop_create();
    for (int i = 0; i < COUNT_OF(commands); i++) {
        start_with_old_opengl(desktop, commands[i]);
        expect_failure(desktop, 1, "LIBGL_ALWAYS_SOFTWARE=1");
    }
    desktop_destroy(desktop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_size_kept_from_a_larger_screen_shrinks_until_the_frame_fits),
        cmocka_unit_test(with_no_terminal_a_message_box_says_why_there_is_no_window),
        cmocka_unit_test(a_script_gets_the_advice_and_no_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
