// names.h on Windows.
#include "base/os/names.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

const char *os_separators(void) {
    return "\\/";
}

int os_drive_length(const char *path) {
    return isalpha((unsigned char)path[0]) && path[1] == ':' ? 2 : 0;
}

// A colon would be taken without complaint, and hide the contents inside another file.
const char *os_forbidden_characters(void) {
    return "<>:\"|?*";
}

static bool is_device(const char *word) {
    static const char *const devices[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    static const char *const ports[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
    for (int i = 0; i < COUNT_OF(devices); i++) {
        if (text_same(word, devices[i])) {
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(ports); i++) {
        if (text_same(word, text_format("COM%s", ports[i]).s) ||
            text_same(word, text_format("LPT%s", ports[i]).s)) {
            return true;
        }
    }
    return false;
}

// Neither an extension nor spaces before it make a device's name a file's.
int os_reserved_length(const char *name) {
    int length = (int)strcspn(name, ".");
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    return is_device(text_format("%.*s", length, name).s) ? length : 0;
}
