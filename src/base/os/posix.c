// os.h on POSIX.
#include "base/os/file_size.h"
#include "base/os/full_path.h"
#include "base/os/os.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void os_give_way(void) {
    // On Linux, nice() affects only this thread. SDL's low priority would leave it 1% of a busy
    // core.
    const int niceness = nice(7);
    (void)niceness;
}

bool os_close_own_terminal(void) {
    return false;
}

void os_prepare_program(void) {
    signal(SIGXFSZ, SIG_IGN);
}

int64_t os_file_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
}

int64_t os_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    const int64_t saved_us =
        (int64_t)status.st_mtim.tv_sec * 1000000 + status.st_mtim.tv_nsec / 1000;
    // The size tells apart two saves within one tick of the file system's clock.
    return saved_us + status.st_size + 1;
}

Path os_full_folder(const char *folder) {
    char *real = realpath(*folder ? folder : ".", NULL);
    Path full = {""};
    text_append(full.s, sizeof full.s, "%s", real ? real : folder);
    free(real);
    return full;
}

Path os_user_folder(void) {
    const char *home = getenv("HOME");
    return path_join(home && *home ? home : ".", "Pendula");
}

Path os_installed_page(void) {
    return (Path){""};
}

bool os_make_folder(const char *path, Error *error) {
    if (mkdir(path, 0777) != 0 && errno != EEXIST) {
        return error_failed(error, "cannot make the folder %s: %s", path, strerror(errno));
    }
    return true;
}

void os_list(const char *folder, OsVisit *visit, void *context) {
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.') {
            visit(context, path_join(folder, entries[i]->d_name).s);
        }
        free(entries[i]);
    }
    free(entries);
}
