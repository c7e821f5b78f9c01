// Another program, started with a list of arguments and never through a shell.
#pragma once

#include "base/error.h"
#include "base/os/process.h"

// A zeroed Child is none.
typedef struct {
    OsProcess process;                   // zeroed once it has ended
    char last_line[ERROR_MESSAGE_SIZE];  // the last whole line that it printed
    char unfinished[ERROR_MESSAGE_SIZE]; // what it has printed since
    bool succeeded;                      // once it has ended
} Child;

// `arguments` ends with NULL, and its first is looked for in PATH. On failure, errno says why.
bool child_start(Child *child, const char *const *arguments);

// Gives the child, and those that it starts, a third of our claim on the processor.
void child_lower_priority(const Child *child);

// Waits until it has taken the bytes. False if it has stopped reading, or if an interrupt
// that is being held arrives.
bool child_feed(Child *child, const void *bytes, size_t size);

// Collects what it has printed so far, without waiting. True once it has ended.
bool child_has_ended(Child *child);

// Ends its input and waits for it; such an interrupt kills it. True if it succeeded.
bool child_finish(Child *child);

// Ask it to end, as Ctrl-C would, or end it by force. Neither waits.
void child_interrupt(const Child *child);
void child_kill(const Child *child);
