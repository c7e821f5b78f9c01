// Runs the built program as a user would, and reads its `name = value` results.
#pragma once

#include "base/text.h"
#include "support/subprocess.h"

#define PENDULA BUILD_DIR "/pendula"

// Mesa leaks, so this goes in the environment of whatever draws.
#define NO_LEAK_CHECK "LSAN_OPTIONS=detect_leaks=0"

// For example cli_run(&sandbox, ARGS("run", "--summary")). There is no display.
Outcome cli_run(const Sandbox *sandbox, const char *const *arguments);

// The same, but the test fails unless it exits with 0.
Outcome cli_ok(const Sandbox *sandbox, const char *const *arguments);

// The command must end with `code`, print nothing to standard output, and name every one of
// `parts` on standard error.
void cli_refuses(const Sandbox *sandbox, const char *const *arguments, int code,
                 const char *const *parts);

// The value on the first line of standard output that reads `name = value`.
Text cli_text(const Outcome *outcome, const char *name);
// NaN for `none`.
double cli_number(const Outcome *outcome, const char *name);
