// Starting another program, and talking to it, for base/child.
#pragma once

#include "base/text.h"

#include <stdint.h>
#include <stdio.h>

// The platform's own handles. A zeroed one is no process, and is not to be passed here.
typedef struct {
    intptr_t id;
    intptr_t input;  // our end of its standard input
    intptr_t output; // our end of its standard output and error together
} OsProcess;

typedef enum { OS_PROCESS_RUNNING, OS_PROCESS_SUCCEEDED, OS_PROCESS_FAILED } OsProcessState;

// A path that starts this very program, wherever it lies.
const char *os_own_program(void);

// The path by which a process that is started later can open this open file, even a nameless one.
Text os_share_file(FILE *file);

// `arguments` ends with NULL, and its first is looked for in PATH. On failure, errno says why:
// ENOENT if there is no such program.
bool os_process_start(OsProcess *process, const char *const *arguments);

// Gives it, and those that it starts, about a third of our claim on the processor.
void os_process_lower_priority(const OsProcess *process);

// Waits until it has taken the bytes. False if it has stopped reading.
bool os_process_write(const OsProcess *process, const void *bytes, size_t size);
void os_process_end_input(const OsProcess *process);

// Returns how many bytes it read: 0 at the end of the output or, without `wait`, if none are ready.
size_t os_process_read(const OsProcess *process, char *buffer, size_t size, bool wait);

// With `wait`, returns only once it has ended. After that, only read it and close it.
OsProcessState os_process_state(const OsProcess *process, bool wait);

// Frees the handles of a process that has ended, and zeroes it.
void os_process_close(OsProcess *process);

// Ask it to end, as Ctrl-C would, or end it by force. Neither waits.
void os_process_interrupt(const OsProcess *process);
void os_process_kill(const OsProcess *process);
