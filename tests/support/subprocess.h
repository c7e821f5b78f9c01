// Starts a program in a sandbox, with no display and a bare environment, and collects its output.
#pragma once

#include "support/sandbox.h"

#include <sys/types.h>

// A list of strings that ends with NULL.
#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    const char *program;            // a path, or a name in PATH
    const char *const *arguments;   // may be NULL
    const char *const *environment; // "NAME=value" settings to add; may be NULL
    const char *output;             // a path that takes standard output, such as /dev/full
    long file_limit;                // bytes; if above 0, larger files fail as on a full disk
} Launch;

typedef struct {
    pid_t id;
    const Sandbox *sandbox;
} Subprocess;

typedef struct {
    int code;        // the exit code, or 128 plus the signal that ended it
    char *out, *err; // owned
    double cpu_s;
    double peak_kb; // resident memory
} Outcome;

// The program is killed if the test ends first.
Subprocess subprocess_start(const Sandbox *sandbox, Launch launch);
bool subprocess_is_running(const Subprocess *process);
// Shows its standard error if it has ended.
void subprocess_assert_running(Subprocess *process);
// What it has written to standard output so far, for the caller to free.
char *subprocess_output(const Subprocess *process);
// CPU time so far, s.
double subprocess_cpu(const Subprocess *process);

// Returns once the program has stopped.
void subprocess_suspend(const Subprocess *process);
void subprocess_resume(const Subprocess *process);

// Waits for the end. Fails the test on a hang or a sanitizer's report.
Outcome subprocess_finish(Subprocess *process);
Outcome subprocess_kill(Subprocess *process, int signal_number);

Outcome subprocess_run(const Sandbox *sandbox, Launch launch);
void outcome_destroy(Outcome *outcome);

// Shows standard error if the code is another.
#define assert_exit(outcome, expected) outcome_check_exit(outcome, expected, __FILE__, __LINE__)
void outcome_check_exit(const Outcome *outcome, int expected, const char *file, int line);

// Polls until the condition holds. The limit only ends a hang, so a slow machine still passes.
#define AWAIT(condition)                                                                           \
    for (const double await_start = os_clock(); !(condition);)                                     \
    await_pause(await_start, #condition, __FILE__, __LINE__)
void await_pause(double start, const char *what, const char *file, int line);
