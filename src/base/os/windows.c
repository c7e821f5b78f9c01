// os.h and utf8.h on Windows. The manifest makes UTF-8 the C library's own code page, for the
// arguments and for fopen.
#include "base/memory.h"
#include "base/os/file_size.h"
#include "base/os/full_path.h"
#include "base/os/os.h"
#include "base/os/process.h"
#include "base/os/utf8.h"
#include "base/os/windows_api.h"
#include "base/os/windows_console.h"
#include "base/os/windows_interrupts.h"
#include "base/text.h"

#include <SDL_hints.h>
#include <errno.h>
#include <shlobj.h>
#include <stdlib.h>
#include <string.h>

// cairo's DLL does this as it loads, and its static library leaves it to the program.
void _cairo_mutex_initialize(void); // NOLINT(bugprone-reserved-identifier)

void os_prepare_program(void) {
    windows_console_prepare();
    windows_interrupts_prepare();
    _cairo_mutex_initialize();
    // Windows are then sized in points, and drawn in the pixels of the monitor that they are on.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
}

void os_give_way(void) {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32U | low;
}

int64_t os_file_size(const char *path) {
    // Through a handle, which follows links. It asks for no access.
    HANDLE file = CreateFileW(windows_widen(path).s, 0,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return -1;
    }
    LARGE_INTEGER size;
    const bool known = GetFileType(file) == FILE_TYPE_DISK && GetFileSizeEx(file, &size);
    CloseHandle(file);
    return known ? size.QuadPart : -1;
}

int64_t os_file_stamp(const char *path) {
    // Through a handle, which follows links. It asks for no access, so it hinders no editor.
    HANDLE file = CreateFileW(windows_widen(path).s, 0,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return 0;
    }
    BY_HANDLE_FILE_INFORMATION status;
    const bool known = GetFileInformationByHandle(file, &status);
    CloseHandle(file);
    if (!known) {
        return 0;
    }
    const FILETIME saved = status.ftLastWriteTime;
    // The size tells apart two saves within one tick of the file system's clock.
    return (int64_t)(joined(saved.dwHighDateTime, saved.dwLowDateTime) + status.nFileSizeLow + 1);
}

Path os_full_folder(const char *folder) {
    WidePath full;
    const DWORD room = COUNT_OF(full.s);
    const DWORD length =
        GetFullPathNameW(windows_widen(*folder ? folder : ".").s, room, full.s, NULL);
    return windows_narrow(length > 0 && length < room ? full.s : windows_widen(folder).s);
}

Path os_user_folder(void) {
    wchar_t *documents = NULL;
    const HRESULT result =
        SHGetKnownFolderPath(&FOLDERID_Documents, KF_FLAG_DONT_VERIFY, NULL, &documents);
    const Path folder = path_join(SUCCEEDED(result) ? windows_narrow(documents).s : ".", "Pendula");
    CoTaskMemFree(documents);
    return folder;
}

Path os_installed_page(void) {
    const char *program = os_own_program();
    Path page = {""};
    text_append(page.s, sizeof page.s, "%.*spendula.html", (int)(path_file_name(program) - program),
                program);
    return os_file_stamp(page.s) ? page : (Path){""};
}

bool os_make_folder(const char *path, Error *error) {
    if (!CreateDirectoryW(windows_widen(path).s, NULL) && GetLastError() != ERROR_ALREADY_EXISTS) {
        windows_fail();
        return error_failed(error, "cannot make the folder %s: %s", path, strerror(errno));
    }
    return true;
}

static int compare_names(const void *a, const void *b) {
    const WIN32_FIND_DATAW *first = a;
    const WIN32_FIND_DATAW *second = b;
    return lstrcmpiW(first->cFileName, second->cFileName);
}

void os_list(const char *folder, OsVisit *visit, void *context) {
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(windows_widen(path_join(folder, "*").s).s, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return;
    }
    WIN32_FIND_DATAW *entries = memory_zeroed(1, sizeof entry);
    size_t capacity = 1;
    size_t count = 0;
    do {
        if (entry.cFileName[0] != L'.' && !(entry.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN)) {
            entries = memory_reserve(entries, &capacity, count + 1, sizeof entry);
            entries[count++] = entry;
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);

    qsort(entries, count, sizeof entry, compare_names);
    for (size_t i = 0; i < count; i++) {
        visit(context, path_join(folder, windows_narrow(entries[i].cFileName).s).s);
    }
    free(entries);
}

// The system says whether bytes are well-formed, but not where they go wrong. So it is asked about
// one character at a time.
static size_t character_length(const char *bytes, size_t size) {
    for (size_t length = 1; length <= size && length <= TEXT_CHARACTER_BYTES; length++) {
        if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, (int)length, NULL, 0) > 0) {
            return length;
        }
    }
    return 0;
}

size_t os_utf8_valid_length(const char *bytes, size_t size) {
    size_t valid = 0;
    size_t length = 0;
    while ((length = character_length(bytes + valid, size - valid)) > 0) {
        valid += length;
    }
    return valid;
}
