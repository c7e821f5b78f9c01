// names.h on POSIX.
#include "base/os/names.h"

const char *os_separators(void) {
    return "/";
}

int os_drive_length(const char *path) {
    (void)path;
    return 0;
}

const char *os_forbidden_characters(void) {
    return "";
}

int os_reserved_length(const char *name) {
    (void)name;
    return 0;
}
