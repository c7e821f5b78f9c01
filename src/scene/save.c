#include "scene/save.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/output.h"
#include "scene/prose.h"
#include "scene/quotes.h"
#include "scene/recording_file.h"
#include "scene/recording_text.h"
#include "scene/unused_keys.h"
#include "scene/value.h"

static void append_line(const char *name, const char *value, char *text, size_t size) {
    const char *quotes = quotes_needed(value);
    text_append(text, size, "%s = %s%s%s\n", name, quotes, value, quotes);
}

static void append_key(const Scene *scene, Key key, char *text, size_t size) {
    if (key == KEY_RECORDING_CORRECTIONS) {
        append_line(key_row(key)->name, recording_text_of_corrections(&scene->recording).s, text,
                    size);
    } else {
        append_line(key_row(key)->name, value_text(scene, key).s, text, size);
    }
}

// A value with no effect is left out, since it would draw a warning when the file is opened.
static Scene as_saved(const Scene *scene) {
    const Scene defaults = scene_defaults();
    return unused_keys_reset(scene, &defaults);
}

SceneText save_text(const Scene *scene) {
    const Scene saved = as_saved(scene);
    const Scene defaults = scene_defaults();
    SceneText text = {""};
    text_append(text.s, sizeof text.s, "format = %d\n", LESSON_FORMAT);
    for (Key key = 0; key < KEY_COUNT; key++) {
        const bool is_optional = key >= KEY_RECORDING;
        if (unused_keys_has(&saved, key) || (is_optional && !key_differs(&saved, &defaults, key))) {
            continue;
        }
        if (key_row(key)->heading) {
            text_append(text.s, sizeof text.s, "\n[%s]\n", key_row(key)->heading);
        }
        append_key(&saved, key, text.s, sizeof text.s);
    }
    return text;
}

static void write_line(const char *name, const char *value, SavedText *text) {
    append_line(name, value, text->s, sizeof text->s);
}

static void write_prose(const char *name, const char *prose, SavedText *text) {
    while (*prose) {
        const ProseLine line = prose_first_line(prose);
        char value[LESSON_PROSE_BYTES + 1] = "";
        text_append(value, sizeof value, "%.*s", (int)line.length, prose);
        write_line(name, value, text);
        prose += line.next;
    }
}

static void write_differences(const Scene *scene, const Scene *base, SavedText *text) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (key_differs(scene, base, key)) {
            append_key(scene, key, text->s, sizeof text->s);
        }
    }
}

static void write_words(const Step *step, SavedText *text) {
    write_prose("caption", step->caption, text);
    for (int i = 0; i < step->formula_count; i++) {
        write_line("formula", step->formulas[i].s, text);
    }
    write_prose("question", step->question, text);
    for (int i = 0; i < step->choice_count; i++) {
        write_line("choice", step->choices[i].s, text);
    }
    write_prose("answer", step->answer, text);
    write_prose("notes", step->notes, text);
}

static Text compared_numbers(const Step *step) {
    Text numbers = {""};
    for (int i = 0; i < step->compared_count; i++) {
        text_append(numbers.s, sizeof numbers.s, "%s%d", i > 0 ? " " : "", step->compared[i] + 1);
    }
    return numbers;
}

// The line makes plots show in any view, so it is left out for those that the step does not show.
static bool needs_plots_line(const Step *step, const Scene *base) {
    const bool view_has_plots = step->scene.view == VIEW_SWING || step->scene.view == VIEW_MODES;
    return step->names_plots || (view_has_plots && key_differs(&step->scene, base, KEY_PLOTS));
}

SavedText save_step_text(const Step *step, int number, const Scene *base) {
    SavedText text = {""};
    text_append(text.s, sizeof text.s, "\n[step %d]\n", number);
    write_words(step, &text);
    Scene scene = unused_keys_reset(&step->scene, base);
    scene.plots = base->plots;
    write_differences(&scene, base, &text);
    if (needs_plots_line(step, base)) {
        write_line(key_row(KEY_PLOTS)->name, value_text(&step->scene, KEY_PLOTS).s, &text);
    }
    if (step->compared_count > 0) {
        write_line("compare", compared_numbers(step).s, &text);
    }
    if (step->figure != FIGURE_AUTO) {
        write_line("figure", step_figure_name(step->figure), &text);
    }
    if (step->paused) {
        write_line("paused", "true", &text);
    }
    if (isfinite(step->pause_at)) {
        write_line("pause_at", number_exact(step->pause_at).s, &text);
    }
    return text;
}

// All that a lesson has beyond a scene.
static void write_steps(const Lesson *lesson, FILE *stream) {
    SavedText top = {""};
    if (lesson->level != LEVEL_NONE) {
        write_line("level", lesson_level_name(lesson->level), &top);
    }
    write_prose("summary", lesson->summary, &top);
    if (top.s[0]) {
        fprintf(stream, "\n[lesson]\n%s", top.s);
    }
    const Scene base = as_saved(&lesson->scene);
    for (int i = 0; i < lesson->step_count; i++) {
        fputs(save_step_text(&lesson->steps[i], i + 1, &base).s, stream);
    }
}

void save_lesson(const Lesson *lesson, FILE *stream) {
    fputs(save_text(&lesson->scene).s, stream);
    write_steps(lesson, stream);
}

// A copy whose recordings are named as in the file `path`.
static Lesson placed_at(const Lesson *lesson, const char *path) {
    Lesson placed = *lesson;
    placed.scene = recording_file_relative(&lesson->scene, path);
    placed.steps = memory_zeroed((size_t)lesson->step_count, sizeof(Step));
    for (int i = 0; i < lesson->step_count; i++) {
        placed.steps[i] = lesson->steps[i];
        placed.steps[i].scene = recording_file_relative(&lesson->steps[i].scene, path);
    }
    return placed;
}

void save_lesson_as(const Lesson *lesson, const char *path, FILE *stream) {
    Lesson placed = placed_at(lesson, path);
    save_lesson(&placed, stream);
    lesson_destroy(&placed);
}

bool save_file(const Lesson *lesson, const char *path, Error *error) {
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    save_lesson_as(lesson, path, output.stream);
    return output_commit(&output, 1, error);
}

bool save_short_file(const Lesson *lesson, const char *path, Error *error) {
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    const Scene defaults = scene_defaults();
    Lesson placed = placed_at(lesson, path);
    const Scene saved = as_saved(&placed.scene);
    SavedText keys = {""};
    write_differences(&saved, &defaults, &keys);
    fprintf(output.stream, "format = %d\n%s", LESSON_FORMAT, keys.s);
    write_steps(&placed, output.stream);
    lesson_destroy(&placed);
    return output_commit(&output, 1, error);
}
