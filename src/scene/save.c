#include "scene/save.h"

#include "base/number.h"
#include "base/output.h"
#include "scene/prose.h"
#include "scene/quotes.h"
#include "scene/value.h"

static Text line_of(const char *name, const char *value) {
    const char *quotes = quotes_needed(value);
    return text_format("%s = %s%s%s\n", name, quotes, value, quotes);
}

static Text key_line(const Scene *scene, Key key) {
    return line_of(key_row(key)->name, value_text(scene, key).s);
}

SceneText save_text(const Scene *scene) {
    SceneText text = {""};
    text_append(text.s, sizeof text.s, "format = %d\n", LESSON_FORMAT);
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (key_row(key)->heading) {
            text_append(text.s, sizeof text.s, "\n[%s]\n", key_row(key)->heading);
        }
        text_append(text.s, sizeof text.s, "%s", key_line(scene, key).s);
    }
    return text;
}

static void write_prose(const char *name, const char *prose, FILE *stream) {
    while (*prose) {
        const ProseLine line = prose_first_line(prose);
        char value[LESSON_PROSE_BYTES + 1] = "";
        text_append(value, sizeof value, "%.*s", (int)line.length, prose);
        const char *quotes = quotes_needed(value);
        fprintf(stream, "%s = %s%s%s\n", name, quotes, value, quotes);
        prose += line.next;
    }
}

static void write_differences(const Scene *scene, const Scene *base, FILE *stream) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (key_differs(scene, base, key)) {
            fputs(key_line(scene, key).s, stream);
        }
    }
}

static void write_steps(const Lesson *lesson, FILE *stream) {
    for (int i = 0; i < lesson->step_count; i++) {
        const Step *step = &lesson->steps[i];
        fprintf(stream, "\n[step %d]\n", i + 1);
        write_prose("caption", step->caption, stream);
        write_prose("question", step->question, stream);
        write_differences(&step->scene, &lesson->scene, stream);
        if (step->paused) {
            fputs("paused = true\n", stream);
        }
        if (isfinite(step->pause_at)) {
            fputs(line_of("pause_at", number_exact(step->pause_at).s).s, stream);
        }
    }
}

void save_lesson(const Lesson *lesson, FILE *stream) {
    fputs(save_text(&lesson->scene).s, stream);
    write_steps(lesson, stream);
}

bool save_file(const Lesson *lesson, const char *path, Error *error) {
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    save_lesson(lesson, output.stream);
    return output_commit(&output, 1, error);
}

bool save_short_file(const Lesson *lesson, const char *path, Error *error) {
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    const Scene defaults = scene_defaults();
    fprintf(output.stream, "format = %d\n", LESSON_FORMAT);
    write_differences(&lesson->scene, &defaults, output.stream);
    write_steps(lesson, output.stream);
    return output_commit(&output, 1, error);
}
