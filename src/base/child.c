#include "base/child.h"

#include <string.h>

static bool has_process(const Child *child) {
    return child->process.id != 0;
}

Text child_share(FILE *file) {
    fflush(file);
    return os_share_file(file);
}

bool child_start(Child *child, const char *const *arguments) {
    *child = (Child){0};
    return os_process_start(&child->process, arguments);
}

void child_lower_priority(const Child *child) {
    if (has_process(child)) {
        os_process_lower_priority(&child->process);
    }
}

// Empty lines are skipped, and long ones are cut.
static void add_output(Child *child, const char *bytes, size_t size) {
    size_t length = strlen(child->unfinished);
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] == '\n' && length > 0) {
            memcpy(child->last_line, child->unfinished, length + 1);
            length = 0;
        } else if (bytes[i] != '\n' && length + 1 < sizeof child->unfinished) {
            child->unfinished[length++] = bytes[i];
        }
        child->unfinished[length] = '\0';
    }
}

// With `wait`, reads to the end of its output.
static void read_output(Child *child, bool wait) {
    char block[1024];
    size_t size = 0;
    while ((size = os_process_read(&child->process, block, sizeof block, wait)) > 0) {
        add_output(child, block, size);
    }
}

bool child_feed(Child *child, const void *bytes, size_t size) {
    if (!has_process(child)) {
        return false;
    }
    read_output(child, false); // or it might block on its output while we block on its input
    return os_process_write(&child->process, bytes, size);
}

// Reads after asking for the state, so that the last line of a child that has ended is not lost.
static void update_state(Child *child, bool wait) {
    const OsProcessState state = os_process_state(&child->process, wait);
    read_output(child, false);
    if (state != OS_PROCESS_RUNNING) {
        os_process_close(&child->process);
        child->succeeded = state == OS_PROCESS_SUCCEEDED;
    }
}

bool child_has_ended(Child *child) {
    if (has_process(child)) {
        update_state(child, false);
    }
    return !has_process(child);
}

bool child_finish(Child *child) {
    if (has_process(child)) {
        os_process_end_input(&child->process);
        read_output(child, true);
        update_state(child, true);
    }
    return child->succeeded;
}

void child_interrupt(const Child *child) {
    if (has_process(child)) {
        os_process_interrupt(&child->process);
    }
}

void child_kill(const Child *child) {
    if (has_process(child)) {
        os_process_kill(&child->process);
    }
}
