#include "scene/save.h"

#include "base/number.h"
#include "base/output.h"
#include "scene/prose.h"
#include "scene/quotes.h"
#include "scene/value.h"

static Text key_line(const Scene *scene, Key key) {
    const Text value = value_text(scene, key);
    const char *quotes = quotes_needed(value.s);
    return text_format("%s = %s%s%s\n", key_row(key)->name, quotes, value.s, quotes);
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

static void write_line(const char *name, const char *value, FILE *stream) {
    const char *quotes = quotes_needed(value);
    fprintf(stream, "%s = %s%s%s\n", name, quotes, value, quotes);
}

static void write_prose(const char *name, const char *prose, FILE *stream) {
    while (*prose) {
        const ProseLine line = prose_first_line(prose);
        char value[LESSON_PROSE_BYTES + 1] = "";
        text_append(value, sizeof value, "%.*s", (int)line.length, prose);
        write_line(name, value, stream);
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

static void write_words(const Step *step, FILE *stream) {
    write_prose("caption", step->caption, stream);
    for (int i = 0; i < step->formula_count; i++) {
        write_line("formula", step->formulas[i].s, stream);
    }
    write_prose("question", step->question, stream);
    for (int i = 0; i < step->choice_count; i++) {
        write_line("choice", step->choices[i].s, stream);
    }
    write_prose("answer", step->answer, stream);
    write_prose("notes", step->notes, stream);
}

void save_step(const Step *step, int number, const Scene *base, FILE *stream) {
    fprintf(stream, "\n[step %d]\n", number);
    write_words(step, stream);
    write_differences(&step->scene, base, stream);
    if (step->compared_count > 0) {
        fputs("compare =", stream);
        for (int i = 0; i < step->compared_count; i++) {
            fprintf(stream, " %d", step->compared[i] + 1);
        }
        fputs("\n", stream);
    }
    if (step->figure != FIGURE_AUTO) {
        write_line("figure", step_figure_name(step->figure), stream);
    }
    if (step->paused) {
        write_line("paused", "true", stream);
    }
    if (isfinite(step->pause_at)) {
        write_line("pause_at", number_exact(step->pause_at).s, stream);
    }
}

// All that a lesson has beyond a scene.
static void write_steps(const Lesson *lesson, FILE *stream) {
    if (lesson->level != LEVEL_NONE || lesson->summary[0]) {
        fputs("\n[lesson]\n", stream);
    }
    if (lesson->level != LEVEL_NONE) {
        write_line("level", lesson_level_name(lesson->level), stream);
    }
    write_prose("summary", lesson->summary, stream);
    for (int i = 0; i < lesson->step_count; i++) {
        save_step(&lesson->steps[i], i + 1, &lesson->scene, stream);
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
