#include "scene/append_step.h"

#include "base/memory.h"
#include "base/output.h"
#include "scene/recording_file.h"
#include "scene/save.h"

#include <stdlib.h>
#include <string.h>

// That of the first line.
static const char *line_ending(LessonSource source) {
    const char *end = source.text + strcspn(source.text, "\r\n");
    if (*end != '\r') {
        return "\n";
    }
    return end[1] == '\n' ? "\r\n" : "\r";
}

static bool ends_a_line(LessonSource source) {
    return source.size > 0 && strchr("\r\n", source.text[source.size - 1]);
}

// The source and then `added`, in the source's line endings. For the caller to free.
static char *joined(LessonSource source, const char *added) {
    const char *ending = line_ending(source);
    char *text = memory_zeroed(source.size + 2 * (strlen(added) + 1) + 1, 1);
    memcpy(text, source.text, source.size);
    char *end = text + source.size;
    if (!ends_a_line(source)) {
        end += snprintf(end, 3, "%s", ending);
    }
    for (const char *c = added; *c; c++) {
        if (*c == '\n') {
            end += snprintf(end, 3, "%s", ending);
        } else {
            *end++ = *c;
        }
    }
    return text;
}

static bool write_if_sound(const char *text, const char *origin, const char *path, Error *error) {
    Lesson lesson;
    if (!lesson_parse(&lesson, text, strlen(text), origin, NULL, error)) {
        return false;
    }
    lesson_destroy(&lesson);
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    fputs(text, output.stream);
    return output_commit(&output, 1, error);
}

bool append_step(LessonSource source, const Step *step, const char *path, int *number,
                 Error *error) {
    Lesson lesson;
    if (!lesson_parse(&lesson, source.text, source.size, source.origin, NULL, error)) {
        return false;
    }
    *number = lesson.step_count + 1;
    Scene base = lesson.scene;
    lesson_destroy(&lesson);
    memcpy(base.title, step->scene.title, sizeof base.title);

    Step placed = *step;
    placed.scene = recording_file_relative(&step->scene, path);
    char *text = joined(source, save_step_text(&placed, *number, &base).s);
    const bool ok = write_if_sound(text, source.origin, path, error);
    free(text);
    return ok;
}
