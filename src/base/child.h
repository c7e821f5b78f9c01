// Another program, started with a list of arguments and never through a shell.
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <stdio.h>

// A zeroed Child is none.
typedef struct {
    int id;
    int input, output;                      // our ends of its standard input, and of all it prints
    char said[sizeof((Error *)0)->message]; // its last whole line
    char saying[sizeof((Error *)0)->message];
    bool succeeded; // once it has ended
} Child;

// As a first argument: this very program, wherever it lies.
#define CHILD_SELF "/proc/self/exe"

// The path by which a child can open an open file, even a nameless one.
Text child_share(FILE *file);

// `arguments` ends with NULL, and its first is looked for in PATH. On failure, errno says why.
bool child_start(Child *child, const char *const *arguments);

// Gives the child, and those that it starts, a third of our claim on the processor.
void child_lower_priority(const Child *child);

// Waits until it has taken the bytes. False if it has stopped reading.
bool child_feed(Child *child, const void *bytes, size_t size);

// Collects what it has said so far, without waiting. True once it has ended.
bool child_has_ended(Child *child);

// Ends its input and waits for it. True if it succeeded.
bool child_finish(Child *child);

// Ends it, as Ctrl-C would or else by force, without waiting.
void child_interrupt(const Child *child);
void child_kill(const Child *child);
