#include "scene/save.h"

#include "base/output.h"
#include "scene/lesson.h"
#include "scene/lines.h"
#include "scene/value.h"

SceneText save_text(const Scene *scene) {
    SceneText text = {""};
    text_append(text.s, sizeof text.s, "format = %d\n", LESSON_FORMAT);
    for (Key key = 0; key < KEY_COUNT; key++) {
        const KeyRow *row = key_row(key);
        const Text value = value_text(scene, key);
        const char *quotes = lines_quotes(value.s);
        if (row->heading) {
            text_append(text.s, sizeof text.s, "\n[%s]\n", row->heading);
        }
        text_append(text.s, sizeof text.s, "%s = %s%s%s\n", row->name, quotes, value.s, quotes);
    }
    return text;
}

bool save_file(const Scene *scene, const char *path, Error *error) {
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    fputs(save_text(scene).s, output.stream);
    return output_commit(&output, 1, error);
}
