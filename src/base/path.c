#include "base/path.h"

#include "base/text.h"

#include <string.h>

// File systems take 255 bytes, of which " 99999.png" needs ten.
enum { NAME_ROOM = 245 };

Path path_join(const char *folder, const char *name) {
    Path path = {""};
    text_append(path.s, sizeof path.s, "%s%s%s", folder, text_ends(folder, "/") ? "" : "/", name);
    return path;
}

const char *path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

size_t path_name_fitting(const char *name) {
    return strlen(name) <= NAME_ROOM ? strlen(name) : text_boundary(name, NAME_ROOM);
}

bool path_check_name(const char *name, size_t limit, Error *error) {
    const size_t length = strlen(name);
    if (length == 0 || *name == '.' || strpbrk(name, "/\\") || text_has_control(name) ||
        text_valid_length(name, length) != length) {
        return error_input(error, "A name cannot hold a slash, start with a dot or be empty.");
    }
    const size_t count = text_count(name);
    const size_t fitting = count - text_count(name + path_name_fitting(name));
    if (count > limit && fitting >= limit) {
        return error_input(error, "A name cannot be over %zu characters, and this has %zu.", limit,
                           count);
    }
    if (count > fitting) {
        return error_input(error,
                           "The disk takes only the first %zu of these %zu characters as the name "
                           "of a file. Shorten it.",
                           fitting, count);
    }
    return true;
}
