#include "base/path.h"

#include "base/text.h"

#include <string.h>

Path path_join(const char *folder, const char *name) {
    Path path = {""};
    text_append(path.s, sizeof path.s, "%s%s%s", folder, text_ends(folder, "/") ? "" : "/", name);
    return path;
}

const char *path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_check_name(const char *name, size_t limit, Error *error) {
    const size_t length = strlen(name);
    if (length == 0 || length > limit || *name == '.' || strpbrk(name, "/\\") ||
        text_has_control(name) || text_valid_length(name, length) != length) {
        return error_input(
            error, "A name cannot hold a slash, start with a dot, be empty or be over %zu bytes.",
            limit);
    }
    return true;
}
