// Runs the window until it quits by itself, for the figures that `--stats` prints.
#pragma once

#include "support/desktop.h"

static inline Outcome window_run(Desktop *desktop, const char *const *arguments) {
    const Launch launch = {
        .program = PENDULA, .arguments = arguments, .environment = ARGS(desktop->server.setting.s)};
    const Outcome outcome = subprocess_run(&desktop->sandbox, launch);
    assert_exit(&outcome, 0);
    return outcome;
}
