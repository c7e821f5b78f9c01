#include "base/path.h"

#include "base/os/names.h"

#include <string.h>

// File systems take 255 bytes, of which " 99999.png" needs ten.
enum { NAME_ROOM = 245 };

Path path_join(const char *folder, const char *name) {
    Path path = {""};
    const bool has_separator = *folder && !*path_file_name(folder);
    text_append(path.s, sizeof path.s, "%s%.1s%s", folder, has_separator ? "" : os_separators(),
                name);
    return path;
}

const char *path_file_name(const char *path) {
    const char *name = path + os_drive_length(path);
    for (const char *c = name; *c; c++) {
        if (strchr(os_separators(), *c)) {
            name = c + 1;
        }
    }
    return name;
}

size_t path_name_fitting(const char *name) {
    return strlen(name) <= NAME_ROOM ? strlen(name) : text_boundary(name, NAME_ROOM);
}

Text path_name_from_title(const char *title) {
    Text kept = {""};
    size_t length = 0;
    for (const char *c = title; *c && length + 1 < sizeof kept.s; c++) {
        const bool forbidden = strchr(os_forbidden_characters(), *c);
        if (*c == '/' || *c == '\\') {
            kept.s[length++] = '-';
        } else if (forbidden && *c == ':') {
            kept.s[length++] = c[1] == ' ' ? ',' : '-';
        } else if (!forbidden) {
            kept.s[length++] = *c;
        }
    }
    return text_format("%s", kept.s + strspn(kept.s, ". "));
}

bool path_check_allowed(const char *name, Error *error) {
    const char *forbidden = strpbrk(name, os_forbidden_characters());
    if (forbidden) {
        return error_input(error,
                           "On this computer a name cannot hold any of %s, and this has a “%c”.",
                           os_forbidden_characters(), *forbidden);
    }
    const int reserved = os_reserved_length(name);
    if (reserved > 0) {
        return error_input(error, "This computer keeps the name %.*s for a device. Choose another.",
                           reserved, name);
    }
    return true;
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
    return path_check_allowed(name, error);
}
