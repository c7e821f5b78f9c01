#include "base/os/windows_console.h"

#include "base/os/os.h"
#include "base/os/windows_api.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

// The console outlives the program, and an exit handler is given no context.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static UINT earlier_code_page; // 0 if there is no console

static HANDLE handle_of(FILE *stream) {
    return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

// _isatty would say so of NUL too.
static bool is_console(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

static void write_binary(FILE *stream) {
    if (_fileno(stream) >= 0) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

void windows_console_prepare(void) {
    write_binary(stdout);
    write_binary(stderr);
    setvbuf(stderr, NULL, _IONBF, 0); // the C library would buffer a pipe

    earlier_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(windows_console_restore);
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(stderr), &mode)) {
        // For the line of progress. Shells set the mode that they need before each prompt.
        SetConsoleMode(handle_of(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

void windows_console_restore(void) {
    if (earlier_code_page) {
        SetConsoleOutputCP(earlier_code_page);
    }
}

bool os_stderr_is_terminal(void) {
    return is_console(stderr);
}

// Its handle is about to be closed, and the number may then be given to a file.
static void discard_if_console(FILE *stream) {
    if (is_console(stream)) {
        freopen("NUL", "wb", stream);
    }
}

bool os_close_own_terminal(void) {
    DWORD users[2];
    const bool is_own = GetConsoleProcessList(users, COUNT_OF(users)) == 1;
    const bool unseen =
        is_console(stderr) ? is_own : GetFileType(handle_of(stderr)) == FILE_TYPE_UNKNOWN;
    if (is_own) {
        discard_if_console(stdout);
        discard_if_console(stderr);
        FreeConsole();
    }
    return unseen;
}
