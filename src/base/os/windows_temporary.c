// temporary.h on Windows, where each user has a folder of temporary files.
#include "base/os/os.h"
#include "base/os/temporary.h"
#include "base/os/windows_api.h"
#include "base/text.h"

#include <errno.h>
#include <string.h>

static bool make_inside(const char *parent, Path *folder) {
    for (int number = 0;; number++) {
        *folder = path_join(parent, text_format("pendula-%lu-%d", GetCurrentProcessId(), number).s);
        if (CreateDirectoryW(windows_widen(folder->s).s, NULL)) {
            return true;
        }
        if (GetLastError() != ERROR_ALREADY_EXISTS) {
            return windows_fail();
        }
    }
}

bool os_make_temporary_folder(Path *folder, Error *error) {
    WidePath wide = {L""};
    GetTempPathW(COUNT_OF(wide.s), wide.s);
    const Path parent = windows_narrow(wide.s);
    if (!make_inside(parent.s, folder)) {
        *folder = (Path){""};
        return error_failed(
            error, "cannot keep temporary files in %s: %s; set TMP to a folder that can be written",
            parent.s, strerror(errno));
    }
    return true;
}

static void remove_file(void *context, const char *path) {
    (void)context;
    DeleteFileW(windows_widen(path).s);
}

void os_remove_temporary_folder(Path *folder) {
    if (folder->s[0]) {
        os_list(folder->s, remove_file, NULL);
        RemoveDirectoryW(windows_widen(folder->s).s);
        *folder = (Path){""};
    }
}
