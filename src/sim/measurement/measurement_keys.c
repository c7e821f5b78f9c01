#include "sim/measurement/measurement_keys.h"

#include "scene/recording_file.h"
#include "scene/recording_text.h"
#include "scene/value.h"

#include <stdio.h>
#include <string.h>

_Static_assert((int)SCENE_COLUMNS_TEXT == (int)RECORDING_COLUMNS_SIZE,
               "one is copied to the other");

bool measurement_keys_create(SceneRecording *keys, const char *name,
                             const RecordingOptions *options, Error *error) {
    *keys = scene_defaults().recording;
    measurement_keys_set_options(keys, options);
    return recording_file_set(keys, name, error);
}

static void set_mark(char *text, Planar point) {
    text[0] = '\0';
    text_append(text, SCENE_POINT_TEXT, "%s", recording_text_of_point(point).s);
}

void measurement_keys_set_options(SceneRecording *keys, const RecordingOptions *options) {
    set_mark(keys->pivot, options->marks.pivot);
    set_mark(keys->elbow, options->marks.elbow);
    set_mark(keys->tip, options->marks.tip);
    memcpy(keys->columns, options->columns, sizeof keys->columns);
    keys->start = options->start;
    keys->end = options->end;
    keys->fps = options->fps;
    keys->g = options->g;
    keys->down = (int)options->down;
    keys->lower = (int)options->lower;
    keys->angles = (int)options->angle_unit;
}

static Planar mark_of(const char *text) {
    Planar point;
    Error unused; // the key has been checked
    recording_text_read_point(text, &point, &unused);
    return point;
}

RecordingOptions measurement_keys_options(const SceneRecording *keys) {
    RecordingOptions options = recording_options_none();
    options.marks = (Marks){mark_of(keys->pivot), mark_of(keys->elbow), mark_of(keys->tip)};
    memcpy(options.columns, keys->columns, sizeof options.columns);
    options.start = keys->start;
    options.end = keys->end;
    options.fps = keys->fps;
    options.g = keys->g;
    options.down = (Down)keys->down;
    options.lower = (LowerAngle)keys->lower;
    options.angle_unit = (AngleUnit)keys->angles;
    return options;
}

// From the key `recording` to `last`, in the order of the table.
static bool are_alike(const SceneRecording *a, const SceneRecording *b, Key last) {
    const Scene first = {.recording = *a};
    const Scene second = {.recording = *b};
    for (Key key = KEY_RECORDING; key <= last; key++) {
        if (key_differs(&first, &second, key)) {
            return false;
        }
    }
    return true;
}

bool measurement_keys_measure_alike(const SceneRecording *a, const SceneRecording *b) {
    return are_alike(a, b, KEY_RECORDING_COLUMNS);
}

bool measurement_keys_read_alike(const SceneRecording *a, const SceneRecording *b) {
    return are_alike(a, b, KEY_RECORDING_G);
}

bool measurement_keys_fit_alike(const SceneRecording *a, const SceneRecording *b) {
    return are_alike(a, b, KEY_RECORDING_CORRECTIONS);
}

bool measurement_keys_answer(SceneRecording *keys, RecordingQuestion question, const char *answer,
                             Error *error) {
    static const Key answered[] = {[QUESTION_FPS] = KEY_RECORDING_FPS,
                                   [QUESTION_COLUMNS] = KEY_RECORDING_COLUMNS,
                                   [QUESTION_DOWN] = KEY_RECORDING_DOWN,
                                   [QUESTION_LOWER] = KEY_RECORDING_LOWER,
                                   [QUESTION_ANGLE_UNIT] = KEY_RECORDING_ANGLES};
    if (question == QUESTION_NONE) {
        return true;
    }
    const Key key = answered[question];
    Scene scene = {.recording = *keys};
    if (!value_parse(&scene, key, *answer ? answer : key_row(key)->initial, error)) {
        return error_place(error, "%s", key_row(key)->label);
    }
    *keys = scene.recording;
    return true;
}
