// Another program whose standard output is data, and comes apart from its messages.
#pragma once

#include "base/os/process.h"

typedef struct {
    OsProcess process; // os_process_read gives its standard error alone
    intptr_t data;     // our end of its standard output
} OsPipe;

// As os_process_start.
bool os_pipe_start(OsPipe *pipe, const char *const *arguments);

// Waits for some bytes, and returns how many it read: 0 once the program has closed its output.
// One other thread may call this while the process is in use.
size_t os_pipe_read(const OsPipe *pipe, void *buffer, size_t size);

// The process is closed by itself.
void os_pipe_close(const OsPipe *pipe);
