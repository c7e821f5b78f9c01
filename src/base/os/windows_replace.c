// replace.h on Windows, less the interrupts. A target's `permissions` are its file attributes.
#include "base/memory.h"
#include "base/os/replace.h"
#include "base/os/windows_api.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

// A virus scanner or a search index may hold any file for a moment, and a new one most of all.
enum { BUSY_TRIES = 20, BUSY_PAUSE_MS = 25 };

static const DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

const char *os_write_failure(int cause) {
    return cause == EBUSY ? "another program has it open; close it there, or use another name"
                          : strerror(cause);
}

// Without the \\?\ that the system puts in front. Some shares and virtual disks cannot tell, and
// `path` then stays as it is.
static void follow_links(HANDLE file, Path *path) {
    WidePath wide;
    const DWORD length = GetFinalPathNameByHandleW(file, wide.s, COUNT_OF(wide.s), 0);
    if (length == 0 || length >= COUNT_OF(wide.s)) {
        return;
    }
    const Path final = windows_narrow(wide.s);
    const char *const share = "\\\\?\\UNC\\";
    const char *const drive = "\\\\?\\";
    if (text_starts(final.s, share)) {
        *path = (Path){"\\\\"};
        text_append(path->s, sizeof path->s, "%s", final.s + strlen(share));
    } else if (text_starts(final.s, drive)) {
        *path = (Path){""};
        text_append(path->s, sizeof path->s, "%s", final.s + strlen(drive));
    }
}

// Opens it as replacing it will need to, so that a refusal comes before the work.
static bool check_existing(const WidePath *path, OsTarget *target) {
    for (int tries = 1;; tries++) {
        HANDLE file =
            CreateFileW(path->s, GENERIC_WRITE | DELETE, share_all, NULL, OPEN_EXISTING, 0, NULL);
        if (file != INVALID_HANDLE_VALUE) {
            follow_links(file, &target->path);
            CloseHandle(file);
            return true;
        }
        if (GetLastError() != ERROR_SHARING_VIOLATION || tries == BUSY_TRIES) {
            return windows_fail();
        }
        Sleep(BUSY_PAUSE_MS);
    }
}

// Past 259 characters, unless its policy allows more, the system says that a path does not exist.
static bool check_new(const WidePath *path) {
    const DWORD cause = GetLastError();
    if (cause == ERROR_FILE_NOT_FOUND) {
        return true;
    }
    if (cause == ERROR_PATH_NOT_FOUND && wcslen(path->s) >= MAX_PATH) {
        errno = ENAMETOOLONG;
        return false;
    }
    return windows_fail();
}

bool os_find_target(const char *path, OsTarget *target) {
    *target = (OsTarget){.kind = OS_TARGET_FILE};
    WidePath full = {L""};
    if (!GetFullPathNameW(windows_widen(path).s, COUNT_OF(full.s), full.s, NULL)) {
        return windows_fail();
    }
    target->path = windows_narrow(full.s);
    if (text_starts(target->path.s, "\\\\.\\")) {
        errno = ENODEV; // devices and pipes are not written to here; "-o -" serves for that
        return false;
    }
    const DWORD attributes = GetFileAttributesW(full.s);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return check_new(&full);
    }
    if (attributes & FILE_ATTRIBUTE_DIRECTORY) {
        target->kind = OS_TARGET_FOLDER;
        return true;
    }
    target->permissions = attributes;
    return check_existing(&full, target);
}

static Path name_beside(const char *path, const char *ending) {
    Path name = {""};
    text_append(name.s, sizeof name.s, "%.*s.pendula-%lu%s", (int)(path_file_name(path) - path),
                path, GetCurrentProcessId(), ending);
    return name;
}

// Under the first free private name.
static FILE *create_beside(const OsTarget *target, DWORD flags, Path *created) {
    *created = (Path){""};
    for (int number = 0;; number++) {
        const Path path = name_beside(target->path.s, text_format("-%d", number).s);
        HANDLE file = CreateFileW(windows_widen(path.s).s, GENERIC_READ | GENERIC_WRITE, share_all,
                                  NULL, CREATE_NEW, flags, NULL);
        if (file != INVALID_HANDLE_VALUE) {
            *created = path;
            return _fdopen(_open_osfhandle((intptr_t)file, _O_BINARY), "w+b");
        }
        windows_fail();
        // A name whose file is on its way out is refused as if the whole folder were.
        const bool maybe_going = errno == EACCES && number < BUSY_TRIES;
        if (errno != EEXIST && !maybe_going) {
            return NULL;
        }
    }
}

FILE *os_create_scratch(const OsTarget *target) {
    Path path;
    return create_beside(
        target, FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE,
        &path);
}

// A disk without such lists has nothing to copy.
static void copy_access_list(const Path *from, const Path *to) {
    const WidePath source = windows_widen(from->s);
    DWORD size = 0;
    GetFileSecurityW(source.s, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    void *security = memory_zeroed(size, 1);
    if (GetFileSecurityW(source.s, DACL_SECURITY_INFORMATION, security, size, &size)) {
        SetFileSecurityW(windows_widen(to->s).s, DACL_SECURITY_INFORMATION, security);
    }
    free(security);
}

// It is hidden only if the target is, since the attribute moves with it.
FILE *os_create_staged(const OsTarget *target, Path *path) {
    FILE *file = create_beside(target, target->permissions & FILE_ATTRIBUTE_HIDDEN, path);
    if (file && target->permissions) {
        copy_access_list(&target->path, path);
    }
    return file;
}

bool os_sync(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

static bool move(const Path *from, const Path *to, DWORD flags) {
    for (int tries = 1;; tries++) {
        if (MoveFileExW(windows_widen(from->s).s, windows_widen(to->s).s,
                        flags | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        windows_fail();
        // The folder has taken the file, so a denial means that the target is open.
        if (errno == EACCES) {
            errno = EBUSY;
        }
        if (errno != EBUSY || tries == BUSY_TRIES) {
            return false;
        }
        Sleep(BUSY_PAUSE_MS);
    }
}

bool os_replace(const Path *staged, const OsTarget *target) {
    return move(staged, &target->path, MOVEFILE_REPLACE_EXISTING);
}

Path os_private_name(const char *path, const char *extension) {
    const Path name = name_beside(path, extension);
    DeleteFileW(windows_widen(name.s).s); // left by a program that had this number
    return name;
}

bool os_move_to_new(const Path *from, const Path *to) {
    return move(from, to, 0);
}
