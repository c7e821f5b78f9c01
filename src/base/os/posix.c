#include "base/os/os.h"

#include "base/memory.h"
#include "base/text.h"

#include <SDL_timer.h>
#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

double os_clock(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void os_give_way(void) {
    // On Linux this is the thread's own. SDL's low priority would leave it 1% of a busy core.
    const int niceness = nice(7);
    (void)niceness;
}

bool os_stderr_is_terminal(void) {
    return isatty(STDERR_FILENO);
}

void os_report_size_limits(void) {
    signal(SIGXFSZ, SIG_IGN);
}

Path os_join(const char *folder, const char *name) {
    Path path = {""};
    text_append(path.s, sizeof path.s, "%s%s%s", folder, text_ends(folder, "/") ? "" : "/", name);
    return path;
}

const char *os_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool os_check_name(const char *name, size_t limit, Error *error) {
    const size_t length = strlen(name);
    return (length > 0 && length <= limit && *name != '.' && !strpbrk(name, "/\\") &&
            !text_has_control(name) && text_valid_length(name, length) == length) ||
           error_input(
               error,
               "A name cannot hold a slash, start with a dot, be empty or be over %zu bytes.",
               limit);
}

int64_t os_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    return (int64_t)status.st_mtim.tv_sec * 1000000 + status.st_mtim.tv_nsec / 1000 +
           status.st_size + 1;
}

char *os_read(const char *path, size_t limit, size_t *size, Error *error) {
    FILE *file = fopen(path, "rb");
    char *bytes = NULL;
    if (file) {
        bytes = memory_zeroed(limit + 2, 1);
        *size = fread(bytes, 1, limit + 1, file);
    }
    if (!file || ferror(file)) {
        error_input(error, "cannot read %s: %s", path,
                    errno == EISDIR ? "it is a folder, not a file" : strerror(errno));
        free(bytes);
        bytes = NULL;
    }
    if (file) {
        fclose(file);
    }
    return bytes;
}

Path os_user_folder(void) {
    const char *home = getenv("HOME");
    return os_join(home && *home ? home : ".", "Pendula");
}

bool os_make_folder(const char *path, Error *error) {
    return mkdir(path, 0777) == 0 || errno == EEXIST ||
           error_failed(error, "cannot make the folder %s: %s", path, strerror(errno));
}

void os_list(const char *folder, OsVisit *visit, void *context) {
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.') {
            visit(context, os_join(folder, entries[i]->d_name).s);
        }
        free(entries[i]);
    }
    free(entries);
}
