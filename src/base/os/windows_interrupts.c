#include "base/os/windows_interrupts.h"

#include "base/os/replace.h"
#include "base/os/windows_console.h"
#include "base/text.h"

#include <SDL_events.h>

// What a signal mask is elsewhere. The system calls the handler on a new thread, with no context.
static struct {
    SRWLOCK lock;
    int holds;
    bool waiting;
    bool to_window;
    // NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
} interrupts = {.lock = SRWLOCK_INIT};

// Call it under the lock, so that no hold begins meanwhile.
static void end_if_due(void) {
    if (interrupts.waiting && interrupts.holds == 0) {
        windows_console_restore();
        TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
    }
}

static void interrupt(void) {
    AcquireSRWLockExclusive(&interrupts.lock);
    if (interrupts.to_window) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    } else {
        interrupts.waiting = true;
        end_if_due();
    }
    ReleaseSRWLockExclusive(&interrupts.lock);
}

static BOOL WINAPI take_console_request(DWORD request) {
    interrupt();
    if (request != CTRL_C_EVENT && request != CTRL_BREAK_EVENT) {
        Sleep(INFINITE); // the system ends the program once this returns, or after five seconds
    }
    return TRUE;
}

HANDLE windows_interrupts_event(DWORD process_id) {
    const Text name = text_format("Local\\pendula-interrupt-%lu", process_id);
    return CreateEventA(NULL, TRUE, FALSE, name.s);
}

static DWORD WINAPI await_parent_request(void *listening) {
    HANDLE request = windows_interrupts_event(GetCurrentProcessId());
    if (SignalObjectAndWait(listening, request, INFINITE, FALSE) == WAIT_OBJECT_0) {
        interrupt();
    }
    return 0;
}

// Under wine, a program that ends while a thread is still starting prints an error.
void windows_interrupts_prepare(void) {
    SetConsoleCtrlHandler(take_console_request, TRUE);
    HANDLE listening = CreateEventA(NULL, TRUE, FALSE, NULL);
    HANDLE thread = CreateThread(NULL, 0, await_parent_request, listening, 0, NULL);
    if (thread) {
        const HANDLE either[] = {listening, thread};
        WaitForMultipleObjects(COUNT_OF(either), either, FALSE, INFINITE);
        CloseHandle(thread);
    }
    CloseHandle(listening);
}

void windows_interrupts_send_to_window(bool on) {
    AcquireSRWLockExclusive(&interrupts.lock);
    interrupts.to_window = on;
    ReleaseSRWLockExclusive(&interrupts.lock);
}

OsInterruptHold os_hold_interrupts(void) {
    AcquireSRWLockExclusive(&interrupts.lock);
    interrupts.holds++;
    ReleaseSRWLockExclusive(&interrupts.lock);
    return (OsInterruptHold){.held = 1};
}

void os_release_interrupts(OsInterruptHold hold) {
    AcquireSRWLockExclusive(&interrupts.lock);
    interrupts.holds -= (int)hold.held;
    end_if_due();
    ReleaseSRWLockExclusive(&interrupts.lock);
}

bool os_interrupt_is_waiting(void) {
    AcquireSRWLockShared(&interrupts.lock);
    const bool waiting = interrupts.waiting;
    ReleaseSRWLockShared(&interrupts.lock);
    return waiting;
}
