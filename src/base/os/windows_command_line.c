#include "base/os/windows_command_line.h"

#include "base/memory.h"
#include "base/os/names.h"
#include "base/os/os.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static bool is_separator(char c) {
    return c && strchr(os_separators(), c);
}

// On a drive, or on a share.
static bool is_absolute(const char *path) {
    const int drive = os_drive_length(path);
    return is_separator(path[drive]) && (drive > 0 || is_separator(path[1]));
}

// Takes the first folder off a list such as C:\a;"C:\b;c".
static Path take_folder(const char **list) {
    Path folder = {""};
    size_t length = 0;
    bool quoted = false;
    while (**list) {
        const char c = *(*list)++;
        if (c == ';' && !quoted) {
            break;
        }
        if (c == '"') {
            quoted = !quoted;
        } else if (length + 1 < sizeof folder.s) {
            folder.s[length++] = c;
        }
    }
    return folder;
}

bool windows_find_program(const char *name, Path *found) {
    if (path_file_name(name) != name) {
        *found = (Path){""};
        text_append(found->s, sizeof found->s, "%s", name);
        return true;
    }
    const char *list = getenv("PATH");
    while (list && *list) {
        const Path folder = take_folder(&list);
        *found = path_join(folder.s, text_format("%s.exe", name).s);
        if (is_absolute(folder.s) && os_file_stamp(found->s)) {
            return true;
        }
    }
    return false;
}

// Backslashes are plain except before a quote, where they and the quote each need one more.
static char *put_quoted(char *end, const char *argument) {
    *end++ = '"';
    size_t backslashes = 0;
    for (const char *c = argument; *c; c++) {
        if (*c == '"') {
            memset(end, '\\', backslashes + 1);
            end += backslashes + 1;
        }
        backslashes = *c == '\\' ? backslashes + 1 : 0;
        *end++ = *c;
    }
    memset(end, '\\', backslashes);
    end += backslashes;
    *end++ = '"';
    return end;
}

wchar_t *windows_command_line(const char *const *arguments) {
    size_t size = 1;
    for (int i = 0; arguments[i]; i++) {
        size += 2 * strlen(arguments[i]) + strlen(" \"\"");
    }
    char *line = memory_zeroed(size, 1);
    char *end = line;
    for (int i = 0; arguments[i]; i++) {
        if (i > 0) {
            *end++ = ' ';
        }
        end = put_quoted(end, arguments[i]);
    }
    wchar_t *wide = memory_zeroed(size, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, line, -1, wide, (int)size);
    free(line);
    return wide;
}
