#include "views/common/kept_style.h"

#include "base/number.h"
#include "scene/hide.h"
#include "scene/value.h"

Pen kept_style_pen(const Frame *frame, const KeptRun *run) {
    static const Dash dashes[KEPT_RUNS] = {DASH_LONG,  DASH_DOTS,      DASH_LONG_DOT,
                                           DASH_SHORT, DASH_LONG_DOTS, DASH_PAIRS};
    return (Pen){1.3, frame->theme->quiet, dashes[run->mark]};
}

static bool differs_among_runs(const Frame *frame, Key key) {
    const Scene *present = &frame->experiment->scene;
    for (int i = 0; i < frame->kept->count; i++) {
        if (key_differs(&frame->kept->runs[i].experiment->scene, present, key)) {
            return true;
        }
    }
    return false;
}

static Text key_and_value(const Scene *scene, Key key) {
    const KeyRow *row = key_row(key);
    const char *name = row->symbol[0] ? row->symbol : row->label;
    const double value = key_get(scene, key);
    if (row->type == TYPE_WORD) {
        return text_format("%s", row->words[(int)value].label);
    }
    if (hide_covers_key(scene, key)) {
        return text_format("%s = ?", name);
    }
    const Text number = isnan(value) ? value_text(scene, key)
                                     : unit_join(number_short(value, 7), key_unit(scene, key));
    return text_format("%s%s%s", name, row->symbol[0] ? " = " : " ", number.s);
}

Text kept_style_differences(const Frame *frame, const Scene *scene) {
    const unsigned affects = AFFECTS_MOTION | (scene->twin == TWIN_OFF ? 0 : AFFECTS_TWIN);
    Text text = {""};
    for (Key key = 0; key < KEY_COUNT; key++) {
        if ((key_row(key)->affects & affects) && differs_among_runs(frame, key)) {
            text_append(text.s, sizeof text.s, "%s%s", text.s[0] ? ", " : "",
                        key_and_value(scene, key).s);
        }
    }
    return text;
}

Text kept_style_label(const Frame *frame, const KeptRun *run) {
    const Experiment *experiment = run->experiment;
    Text text = kept_style_differences(frame, &experiment->scene);
    if (experiment->change_count > 0) {
        text_append(text.s, sizeof text.s, "%s %s s", text.s[0] ? " from" : "changed at",
                    number_fixed(experiment->changes[0], 1).s);
    }
    return text.s[0] ? text : text_format("the same start");
}
