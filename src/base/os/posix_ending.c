// ending.h on POSIX, with the GNU C library's on_exit.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): asks for on_exit

#include "base/os/ending.h"

#include "base/memory.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

// An exit handler cannot be withdrawn, so this lives until the program ends.
struct OsEndingWatch {
    OsRescue *rescue; // NULL once it is unwatched
    void *context;
    struct sigaction earlier_hangup, earlier_broken_pipe;
};

// SDL turns SIGTERM into SDL_QUIT.
static void ask_to_quit(int number) {
    (void)number;
    kill(getpid(), SIGTERM);
}

// Unlike SIG_IGN, a handler is not passed on to child programs.
static void carry_on(int number) {
    (void)number;
}

// A signal that is ignored, as under nohup, stays so.
static void handle(int number, void (*handler)(int), struct sigaction *earlier) {
    sigaction(number, NULL, earlier);
    if (earlier->sa_handler == SIG_DFL) {
        sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
    }
}

static void rescue_at_exit(int status, void *context) {
    (void)status;
    OsEndingWatch *watch = context;
    if (watch->rescue) {
        watch->rescue(watch->context);
    }
    free(watch);
}

OsEndingWatch *os_watch_ending(OsRescue *rescue, void *context) {
    OsEndingWatch *watch = memory_zeroed(1, sizeof *watch);
    watch->rescue = rescue;
    watch->context = context;
    handle(SIGHUP, ask_to_quit, &watch->earlier_hangup);
    // A write to a server that has just gone must fail, for Xlib to notice.
    handle(SIGPIPE, carry_on, &watch->earlier_broken_pipe);
    on_exit(rescue_at_exit, watch);
    return watch;
}

void os_unwatch_ending(OsEndingWatch *watch) {
    if (watch) {
        watch->rescue = NULL;
        sigaction(SIGHUP, &watch->earlier_hangup, NULL);
        sigaction(SIGPIPE, &watch->earlier_broken_pipe, NULL);
    }
}
