// temporary.h on POSIX.
#include "base/os/temporary.h"

#include "base/os/os.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool make_inside(const char *parent, Path *folder) {
    Path absolute;
    if (!realpath(parent, absolute.s)) {
        return false;
    }
    *folder = path_join(absolute.s, "pendula-XXXXXX");
    return mkdtemp(folder->s) != NULL;
}

bool os_make_temporary_folder(Path *folder, Error *error) {
    const char *chosen = getenv("TMPDIR");
    const char *parent = chosen && *chosen ? chosen : "/tmp";
    if (!make_inside(parent, folder)) {
        *folder = (Path){""};
        return error_failed(error,
                            "cannot keep temporary files in %s: %s; set TMPDIR to a folder that "
                            "can be written",
                            parent, strerror(errno));
    }
    return true;
}

static void remove_file(void *context, const char *path) {
    (void)context;
    unlink(path);
}

void os_remove_temporary_folder(Path *folder) {
    if (folder->s[0]) {
        os_list(folder->s, remove_file, NULL);
        rmdir(folder->s);
        *folder = (Path){""};
    }
}
