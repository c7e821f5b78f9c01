// The steps of replacing a file safely, for base/output. A function that fails sets errno.
#pragma once

#include "base/path.h"

#include <stdio.h>

// The words for such an errno value.
const char *os_write_failure(int cause);

typedef enum {
    OS_TARGET_FILE, // which need not exist yet
    OS_TARGET_FOLDER,
    OS_TARGET_DEVICE, // or a pipe: it is written to, and never replaced
} OsTargetKind;

// Where a path leads.
typedef struct {
    OsTargetKind kind;
    Path path;            // with links followed
    unsigned permissions; // the platform's own bits; 0 if there is no file yet
} OsTarget;

// Fails if the path cannot be followed, or leads to a file or device that may not be written.
bool os_find_target(const char *path, OsTarget *target);

// An empty file on the target's disk, to write and read back. It goes when it is closed, however
// the program ends.
FILE *os_create_scratch(const OsTarget *target);

// An empty hidden file beside the target, with the target's permissions. `path` is left empty
// unless there is a file to remove.
FILE *os_create_staged(const OsTarget *target, Path *path);

// Waits until what has been flushed is on the disk.
bool os_sync(FILE *file);

// Moves the staged file over the target in one step.
bool os_replace(const Path *staged, const OsTarget *target);

// A hidden name in the folder of `path` that no other program uses, with no file under it.
Path os_private_name(const char *path, const char *extension);

// Moves a file within its disk, but never over another: that fails with EEXIST.
bool os_move_to_new(const Path *from, const Path *to);

typedef struct {
    unsigned held; // the platform's own bits
} OsInterruptHold;

// Between these two, Ctrl-C and other requests to end the program have to wait.
OsInterruptHold os_hold_interrupts(void);
void os_release_interrupts(OsInterruptHold hold);

// Whether such a request is waiting, and will end the program once it is released.
bool os_interrupt_is_waiting(void);
