// What a browser page lacks: threads, other programs, installed fonts and a second OpenGL context.
// Its files are Emscripten's, in memory, and the posix files of this folder serve them.
#include "base/os/ending.h"
#include "base/os/offscreen.h"
#include "base/os/os.h"
#include "base/os/pipe.h"
#include "base/os/process.h"
#include "base/os/scripts.h"

#include <errno.h>

// Nothing here has a use for its arguments.
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

// Threads need headers that neither a file nor a plain host sends.
bool os_has_threads(void) {
    return false;
}

bool os_has_processes(void) {
    return false;
}

const char *os_own_program(void) {
    return "pendula";
}

bool os_process_start(OsProcess *process, const char *const *arguments) {
    errno = ENOSYS;
    return false;
}

bool os_pipe_start(OsPipe *pipe, const char *const *arguments) {
    errno = ENOSYS;
    return false;
}

// No process starts, so none reaches these.
size_t os_pipe_read(const OsPipe *pipe, void *buffer, size_t size) {
    return 0;
}

void os_pipe_close(const OsPipe *pipe) {
}

void os_process_lower_priority(const OsProcess *process) {
}

bool os_process_write(const OsProcess *process, const void *bytes, size_t size, size_t *taken) {
    return false;
}

void os_process_end_input(const OsProcess *process) {
}

size_t os_process_read(const OsProcess *process, char *buffer, size_t size) {
    return 0;
}

OsProcessState os_process_state(const OsProcess *process) {
    return OS_PROCESS_FAILED;
}

void os_process_close(OsProcess *process) {
}

void os_process_interrupt(const OsProcess *process) {
}

void os_process_kill(const OsProcess *process) {
}

// The page's script saves when the page is about to go.
OsEndingWatch *os_watch_ending(OsRescue *rescue, void *context) {
    return NULL;
}

void os_unwatch_ending(OsEndingWatch *watch) {
}

// The window's pictures borrow its context, so only a command asks for this.
bool os_offscreen_open(OsOffscreen *offscreen, Error *error) {
    *offscreen = (OsOffscreen){0};
    return error_failed(error, "a command in a page has none");
}

void os_offscreen_close(OsOffscreen *offscreen) {
}

bool os_offscreen_is_current(void) {
    return false;
}

const char *os_opengl_advice(void) {
    return "allow graphics acceleration in the browser's settings";
}

OsScripts *os_scripts_open(void) {
    return NULL;
}

void os_scripts_close(OsScripts *scripts) {
}

bool os_find_font(OsScripts *scripts, uint32_t character, bool bold, OsFont *font) {
    return false;
}

// The embedded font's scripts all have spaces.
void os_find_line_breaks(OsScripts *scripts, const uint32_t *characters, int count,
                         bool *may_start_line) {
}
// NOLINTEND(misc-unused-parameters)

// The page collects it as text, though isatty says otherwise.
bool os_stderr_is_terminal(void) {
    return false;
}
