#include "base/child.h"

#include "base/os/replace.h"

#include <SDL_timer.h>
#include <string.h>

enum { FINISH_POLL_MS = 2 };

static bool has_process(const Child *child) {
    return child->process.id != 0;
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
        const bool ends_line = bytes[i] == '\n' || bytes[i] == '\r';
        if (ends_line && length > 0) {
            memcpy(child->last_line, child->unfinished, length + 1);
            length = 0;
        } else if (!ends_line && length + 1 < sizeof child->unfinished) {
            child->unfinished[length++] = bytes[i];
        }
        child->unfinished[length] = '\0';
    }
}

// Takes what it has printed so far.
static void read_output(Child *child) {
    char block[1024];
    size_t size = 0;
    while ((size = os_process_read(&child->process, block, sizeof block)) > 0) {
        add_output(child, block, size);
    }
}

bool child_feed(Child *child, const void *bytes, size_t size) {
    if (!has_process(child)) {
        return false;
    }
    for (size_t sent = 0; sent < size;) {
        read_output(child); // or it might block on its output while we wait on its input
        size_t taken = 0;
        if (os_interrupt_is_waiting() ||
            !os_process_write(&child->process, (const char *)bytes + sent, size - sent, &taken)) {
            return false;
        }
        sent += taken;
    }
    return true;
}

bool child_has_ended(Child *child) {
    if (!has_process(child)) {
        return true;
    }
    // Reads after asking for the state, so that the last line of a child that has ended is kept.
    const OsProcessState state = os_process_state(&child->process);
    read_output(child);
    if (state == OS_PROCESS_RUNNING) {
        return false;
    }
    os_process_close(&child->process);
    child->succeeded = state == OS_PROCESS_SUCCEEDED;
    return true;
}

bool child_finish(Child *child) {
    if (has_process(child)) {
        os_process_end_input(&child->process);
    }
    while (!child_has_ended(child)) {
        if (os_interrupt_is_waiting()) {
            child_kill(child);
        }
        SDL_Delay(FINISH_POLL_MS);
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
