#include "base/free_name.h"

#include "base/os/os.h"
#include "base/os/replace.h"
#include "base/text.h"

#include <errno.h>
#include <string.h>

// A number of 1 is left out.
static Path numbered(const FreeName *name, int number) {
    Path path = name->stem;
    if (number > 1) {
        text_append(path.s, sizeof path.s, " %d", number);
    }
    text_append(path.s, sizeof path.s, "%s", name->extension);
    return path;
}

Path free_name_find(const FreeName *name) {
    int number = 1;
    while (os_file_stamp(numbered(name, number).s)) {
        number++;
    }
    return numbered(name, number);
}

bool free_name_take(const FreeName *name, const Path *file, Path *taken, Error *error) {
    for (int number = 1;; number++) {
        *taken = numbered(name, number);
        if (os_move_to_new(file, taken)) {
            return true;
        }
        if (errno != EEXIST) {
            error_failed(error, "cannot write %s: %s", taken->s, strerror(errno));
            remove(file->s);
            return false;
        }
    }
}
