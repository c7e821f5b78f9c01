// ending.h on Windows, where the ending to watch for is that of the user's session.
#include "base/memory.h"
#include "base/os/ending.h"
#include "base/os/windows_interrupts.h"

#include <stdlib.h>

struct OsEndingWatch {
    OsRescue *rescue;
    void *context;
    HWND listener; // never shown. Only windows hear of the ending, and SDL does not pass it on
};

// Runs while SDL takes events. The system may end the program as soon as this returns.
static LRESULT CALLBACK take_message(HWND listener, UINT message, WPARAM ending, LPARAM more) {
    if (message == WM_ENDSESSION && ending) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): a window keeps its data as an integer
        const OsEndingWatch *watch = (OsEndingWatch *)GetWindowLongPtrW(listener, GWLP_USERDATA);
        watch->rescue(watch->context);
        exit(EXIT_SUCCESS);
    }
    return DefWindowProcW(listener, message, ending, more);
}

OsEndingWatch *os_watch_ending(OsRescue *rescue, void *context) {
    OsEndingWatch *watch = memory_zeroed(1, sizeof *watch);
    watch->rescue = rescue;
    watch->context = context;
    const WNDCLASSW kind = {.lpfnWndProc = take_message,
                            .hInstance = GetModuleHandleW(NULL),
                            .lpszClassName = L"PendulaEndingWatch"};
    RegisterClassW(&kind);
    watch->listener =
        CreateWindowW(kind.lpszClassName, L"", 0, 0, 0, 0, 0, NULL, NULL, kind.hInstance, NULL);
    SetWindowLongPtrW(watch->listener, GWLP_USERDATA, (LONG_PTR)watch);
    windows_interrupts_send_to_window(true);
    return watch;
}

void os_unwatch_ending(OsEndingWatch *watch) {
    if (watch) {
        windows_interrupts_send_to_window(false);
        DestroyWindow(watch->listener);
        free(watch);
    }
}
