// Work beside this thread: whether there can be any, and another program for base/child to talk to.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The platform's own handles. A zeroed one is no process, and is not to be passed here.
typedef struct {
    intptr_t id;
    intptr_t input;  // our end of its standard input
    intptr_t output; // our end of its standard output and error together
} OsProcess;

typedef enum { OS_PROCESS_RUNNING, OS_PROCESS_SUCCEEDED, OS_PROCESS_FAILED } OsProcessState;

// Without threads, the caller of each piece of work does its slices.
bool os_has_threads(void);
bool os_has_processes(void);

// A path that starts this very program, wherever it lies.
const char *os_own_program(void);

// `arguments` ends with NULL, and its first is looked for in PATH. On failure, errno says why:
// ENOENT if there is no such program. Interrupts that are being held here are not held in it.
bool os_process_start(OsProcess *process, const char *const *arguments);

// Gives it, and those that it starts, about a third of our claim on the processor.
void os_process_lower_priority(const OsProcess *process);

// Offers it the bytes for up to a tenth of a second, and tells how many it has `taken`. False if it
// has stopped reading.
bool os_process_write(const OsProcess *process, const void *bytes, size_t size, size_t *taken);
void os_process_end_input(const OsProcess *process);

// Returns how many bytes it read: 0 if none are ready. Does not wait.
size_t os_process_read(const OsProcess *process, char *buffer, size_t size);

// Does not wait. Once it has ended, only read it and close it.
OsProcessState os_process_state(const OsProcess *process);

// Frees the handles of a process that has ended, and zeroes it.
void os_process_close(OsProcess *process);

// Ask it to end, as Ctrl-C would, or end it by force. Neither waits.
void os_process_interrupt(const OsProcess *process);
void os_process_kill(const OsProcess *process);
