// process.h and pipe.h on Windows. An OsProcess's `id` points to its Handles.
#include "base/memory.h"
#include "base/os/os.h"
#include "base/os/pipe.h"
#include "base/os/process.h"
#include "base/os/windows_command_line.h"
#include "base/os/windows_interrupts.h"

#include <SDL_timer.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

// A write that does not wait takes nothing unless all of it fits, so writes are the smaller.
enum { PIPE_BYTES = 1 << 21, WRITE_BYTES = 1 << 16 };

static const double write_patience_s = 0.1;

// Those that are closed are NULL.
typedef struct {
    HANDLE process, input, output;
    HANDLE interrupt; // only Pendula itself listens to one
} Handles;

static Handles *handles_of(const OsProcess *process) {
    return (Handles *)process->id; // NOLINT(performance-no-int-to-ptr)
}

static void close_handle(HANDLE *handle) {
    if (*handle) {
        CloseHandle(*handle);
        *handle = NULL;
    }
}

static void destroy(Handles *handles) {
    close_handle(&handles->process);
    close_handle(&handles->input);
    close_handle(&handles->output);
    close_handle(&handles->interrupt);
    free(handles);
}

bool os_has_threads(void) {
    return true;
}

bool os_has_processes(void) {
    return true;
}

const char *os_own_program(void) {
    return _pgmptr;
}

enum { THEIR_INPUT, THEIR_OUTPUT, THEIR_DATA, THEIR_COUNT };

// It inherits these handles alone, and gets no console window. The last may be NULL.
static bool spawn(Handles *handles, const Path *program, const char *const *arguments,
                  HANDLE theirs[THEIR_COUNT]) {
    const size_t count = theirs[THEIR_DATA] ? THEIR_COUNT : THEIR_DATA;
    for (size_t i = 0; i < count; i++) {
        SetHandleInformation(theirs[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW start = {
        .StartupInfo = {.cb = sizeof start,
                        .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                        .hStdInput = theirs[THEIR_INPUT],
                        .hStdOutput = theirs[count - 1],
                        .hStdError = theirs[THEIR_OUTPUT]},
        .lpAttributeList = memory_zeroed(size, 1)};
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, theirs,
                              count * sizeof(HANDLE), NULL, NULL);

    wchar_t *line = windows_command_line(arguments);
    PROCESS_INFORMATION started;
    const bool ok = CreateProcessW(windows_widen(program->s).s, line, NULL, NULL, TRUE,
                                   CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, NULL, NULL,
                                   &start.StartupInfo, &started);
    if (ok) {
        CloseHandle(started.hThread);
        handles->process = started.hProcess;
    } else {
        windows_fail();
    }
    free(line);
    DeleteProcThreadAttributeList(start.lpAttributeList);
    free(start.lpAttributeList);
    return ok;
}

static bool open_pipes(Handles *handles, HANDLE theirs[THEIR_COUNT]) {
    DWORD mode = PIPE_NOWAIT;
    if (!CreatePipe(&theirs[THEIR_INPUT], &handles->input, NULL, PIPE_BYTES) ||
        !CreatePipe(&handles->output, &theirs[THEIR_OUTPUT], NULL, WRITE_BYTES) ||
        !SetNamedPipeHandleState(handles->input, &mode, NULL, NULL)) {
        return windows_fail();
    }
    return true;
}

// Its standard output goes to `data`, or if that is NULL, with its errors.
static bool start_process(OsProcess *process, const char *const *arguments, HANDLE data) {
    Path program;
    if (!windows_find_program(arguments[0], &program)) {
        errno = ENOENT;
        return false;
    }
    Handles *handles = memory_zeroed(1, sizeof *handles);
    HANDLE theirs[THEIR_COUNT] = {[THEIR_DATA] = data};
    const bool ok = open_pipes(handles, theirs) && spawn(handles, &program, arguments, theirs);
    close_handle(&theirs[THEIR_INPUT]);
    close_handle(&theirs[THEIR_OUTPUT]);
    if (!ok) {
        destroy(handles);
        return false;
    }
    if (strcmp(program.s, os_own_program()) == 0) {
        handles->interrupt = windows_interrupts_event(GetProcessId(handles->process));
    }
    *process = (OsProcess){.id = (intptr_t)handles};
    return true;
}

bool os_process_start(OsProcess *process, const char *const *arguments) {
    return start_process(process, arguments, NULL);
}

bool os_pipe_start(OsPipe *pipe, const char *const *arguments) {
    HANDLE ours = NULL;
    HANDLE theirs = NULL;
    if (!CreatePipe(&ours, &theirs, NULL, PIPE_BYTES)) {
        return windows_fail();
    }
    const bool ok = start_process(&pipe->process, arguments, theirs);
    close_handle(&theirs);
    if (!ok) {
        close_handle(&ours);
    }
    pipe->data = (intptr_t)ours;
    return ok;
}

static HANDLE data_of(const OsPipe *pipe) {
    return (HANDLE)pipe->data; // NOLINT(performance-no-int-to-ptr)
}

size_t os_pipe_read(const OsPipe *pipe, void *buffer, size_t size) {
    const DWORD wanted = size < PIPE_BYTES ? (DWORD)size : PIPE_BYTES;
    DWORD count = 0;
    // A write of no bytes comes as a read of none that succeeds.
    while (count == 0) {
        if (!ReadFile(data_of(pipe), buffer, wanted, &count, NULL)) {
            return 0;
        }
    }
    return count;
}

void os_pipe_close(const OsPipe *pipe) {
    CloseHandle(data_of(pipe));
}

void os_process_lower_priority(const OsProcess *process) {
    SetPriorityClass(handles_of(process)->process, BELOW_NORMAL_PRIORITY_CLASS);
}

bool os_process_write(const OsProcess *process, const void *bytes, size_t size, size_t *taken) {
    const DWORD offered = size < WRITE_BYTES ? (DWORD)size : WRITE_BYTES;
    const double deadline = os_clock() + write_patience_s;
    for (;;) {
        DWORD written = 0;
        const bool reading = WriteFile(handles_of(process)->input, bytes, offered, &written, NULL);
        *taken = written;
        if (!reading || written > 0 || os_clock() > deadline) {
            return reading;
        }
        SDL_Delay(1);
    }
}

void os_process_end_input(const OsProcess *process) {
    close_handle(&handles_of(process)->input);
}

size_t os_process_read(const OsProcess *process, char *buffer, size_t size) {
    HANDLE output = handles_of(process)->output;
    DWORD ready = 0;
    DWORD count = 0;
    if (PeekNamedPipe(output, NULL, 0, NULL, &ready, NULL) && ready > 0) {
        ReadFile(output, buffer, ready < size ? ready : (DWORD)size, &count, NULL);
    }
    return count;
}

OsProcessState os_process_state(const OsProcess *process) {
    HANDLE handle = handles_of(process)->process;
    if (WaitForSingleObject(handle, 0) == WAIT_TIMEOUT) {
        return OS_PROCESS_RUNNING;
    }
    DWORD code = EXIT_FAILURE;
    GetExitCodeProcess(handle, &code);
    return code == 0 ? OS_PROCESS_SUCCEEDED : OS_PROCESS_FAILED;
}

void os_process_close(OsProcess *process) {
    destroy(handles_of(process));
    *process = (OsProcess){0};
}

// Ctrl-C cannot be sent to a program on another console, so any but Pendula is ended by force.
void os_process_interrupt(const OsProcess *process) {
    if (handles_of(process)->interrupt) {
        SetEvent(handles_of(process)->interrupt);
    } else {
        os_process_kill(process);
    }
}

void os_process_kill(const OsProcess *process) {
    TerminateProcess(handles_of(process)->process, EXIT_FAILURE);
}
