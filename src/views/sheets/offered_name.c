#include "views/sheets/offered_name.h"

#include "base/path.h"
#include "scene/hide.h"

#include <string.h>

Text offered_name(const Scene *scene) {
    const char *title = hide_title(scene);
    const char *extension = strrchr(title, '.');
    if (extension && strcmp(title, path_file_name(scene->recording.file)) == 0) {
        return path_name_from_title(text_format("%.*s fitted", (int)(extension - title), title).s);
    }
    return path_name_from_title(title);
}
