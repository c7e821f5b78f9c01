// The part of os.h that C and SDL give on every platform.
#include "base/os/os.h"

#include "base/memory.h"

#include <SDL_timer.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

double os_clock(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void report_unreadable(const char *path, Error *error) {
    error_input(error, "cannot read %s: %s", path,
                errno == EISDIR ? "it is a folder, not a file" : strerror(errno));
}

char *os_read(const char *path, size_t limit, size_t *size, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        report_unreadable(path, error);
        return NULL;
    }
    char *bytes = memory_zeroed(limit + 2, 1);
    *size = fread(bytes, 1, limit + 1, file);
    if (ferror(file)) {
        report_unreadable(path, error);
        free(bytes);
        bytes = NULL;
    }
    fclose(file);
    return bytes;
}
