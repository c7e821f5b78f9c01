#include "cli/scene_output.h"

#include "base/file_copy.h"
#include "base/free_name.h"
#include "base/os/replace.h"
#include "scene/overwrite.h"
#include "scene/save.h"

// What a loss takes beyond the values that -o is there to replace; NULL if nothing.
static const char *lost_writing(Loss loss) {
    switch (loss) {
    case LOSS_COMMENTS:
        return "comments";
    case LOSS_STEPS:
        return "steps or captions";
    case LOSS_UNREADABLE:
        return "text";
    default:
        return NULL;
    }
}

// A command cannot ask, so it keeps a copy of what the user wrote.
static bool keep_copy(const char *path, const char *lost, Error *error) {
    FreeName name = {.extension = ".bak"};
    text_append(name.stem.s, sizeof name.stem.s, "%s", path);
    const Path copy = os_private_name(path, name.extension);
    Path kept;
    if (!file_copy(path, copy.s, error) || !free_name_take(&name, &copy, &kept, error)) {
        return false;
    }
    fprintf(stderr,
            "pendula: warning: %s had %s that the new file lacks; the old one is kept as %s\n",
            path, lost, kept.s);
    return true;
}

// Copies nothing until every file has been written and may be replaced.
bool scene_output_write(const Outputs *outputs, const Lesson *lesson, Error *error) {
    Loss losses[REQUEST_OUTPUTS] = {LOSS_NOTHING};
    for (int i = 0; i < outputs->count; i++) {
        const Output *file = &outputs->files[i];
        if (format_of(file->name) != FORMAT_INI) {
            continue;
        }
        if (!overwrite_check(file->name, lesson, &losses[i], error)) {
            return error_place(error, "-o");
        }
        save_lesson_as(lesson, file->name, file->stream);
        fflush(file->stream);
        if (!output_check(file, error)) {
            return false;
        }
    }
    for (int i = 0; i < outputs->count; i++) {
        const char *lost = lost_writing(losses[i]);
        if (lost && !keep_copy(outputs->files[i].name, lost, error)) {
            return false;
        }
    }
    return true;
}
