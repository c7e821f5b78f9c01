#include "views/common/kept_style.h"

#include "base/number.h"
#include "scene/hide.h"
#include "scene/scene_build.h"
#include "scene/value.h"
#include "views/common/picked_link.h"

#include <ctype.h>
#include <string.h>

enum { MOST_KEYS = 2 }; // in a label

Pen kept_style_pen(const Frame *frame, const KeptRun *run) {
    static const Dash dashes[KEPT_RUNS] = {DASH_LONG,  DASH_DOTS,      DASH_LONG_DOT,
                                           DASH_SHORT, DASH_LONG_DOTS, DASH_PAIRS};
    return (Pen){1.3, frame->theme->quiet, dashes[run->mark]};
}

Scene kept_style_scene(const Frame *frame, const KeptRun *run) {
    Scene scene = run->experiment->scene;
    const WordList *hidden = &frame->experiment->scene.hide;
    for (int i = 0; i < hidden->count; i++) {
        if (!word_list_has(scene.hide, hidden->items[i])) {
            scene.hide.items[scene.hide.count++] = hidden->items[i];
        }
    }
    return scene;
}

// Those of the kept runs, and then the present one: `kept->count` + 1 in all.
static const Scene *scene_at(const Frame *frame, int index) {
    return index < frame->kept->count ? &frame->kept->runs[index].experiment->scene
                                      : &frame->experiment->scene;
}

// Whether the key shapes the scene's motion.
static bool matters(const Scene *scene, Key key) {
    const unsigned twin = AFFECTS_TWIN_SHOWN | (scene->twin == TWIN_OFF ? 0 : AFFECTS_TWIN);
    return (key_row(key)->affects & (AFFECTS_MOTION | twin)) &&
           key_body(key) < scene_build_body_count(scene);
}

// Different systems have nothing else to compare.
static bool differ(const Scene *a, const Scene *b, Key key) {
    if (!key_differs(a, b, key) || !matters(a, key) || !matters(b, key)) {
        return false;
    }
    if (key == KEY_TWIN && a->twin != TWIN_OFF && b->twin != TWIN_OFF) {
        return false;
    }
    return key == KEY_SYSTEM || a->system == b->system;
}

// How many of the runs differ from the scene in this key.
static int count_differing(const Frame *frame, const Scene *scene, Key key) {
    int count = 0;
    for (int i = 0; i <= frame->kept->count; i++) {
        count += differ(scene, scene_at(frame, i), key) ? 1 : 0;
    }
    return count;
}

bool kept_style_differ_only_in(const Frame *frame, Key only) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        if ((count_differing(frame, &frame->experiment->scene, key) > 0) != (key == only)) {
            return false;
        }
    }
    return frame->experiment->change_count == 0;
}

// Enough to tell the value from the nearest of the others.
static int digits_needed(const Frame *frame, const Scene *scene, Key key) {
    const double value = key_get(scene, key);
    double gap = INFINITY;
    for (int i = 0; i <= frame->kept->count; i++) {
        if (differ(scene, scene_at(frame, i), key)) {
            gap = fmin(gap, fabs(key_get(scene_at(frame, i), key) - value));
        }
    }
    return (int)clamp(floor(log10(fabs(value))) - floor(log10(gap) + 1e-3) + 1, 4, 15);
}

// A lesson may compare a mystery planet with one whose gravity an earlier step has shown.
static bool is_secret(const Frame *frame, const Scene *scene, Key key) {
    bool is_earlier_step = false;
    bool shares_secret = hide_covers_key(scene, key);
    for (int i = 0; i <= frame->kept->count; i++) {
        const Scene *other = scene_at(frame, i);
        if (other == scene && i < frame->kept->count) {
            is_earlier_step = frame->kept->runs[i].step > 0;
        }
        if (hide_covers_key(other, key) && !key_differs(scene, other, key)) {
            shares_secret = true;
        }
    }
    const bool is_known = key == KEY_G && is_earlier_step;
    return shares_secret || (hide_covers_key(&frame->experiment->scene, key) && !is_known);
}

static Text key_and_word(const Scene *scene, Key key) {
    const KeyRow *row = key_row(key);
    const char *word = row->words[(int)key_get(scene, key)].label;
    if (key == KEY_TWIN) {
        return text_format("%s", scene->twin == TWIN_OFF ? "no twin" : "twins");
    }
    if (row->affects == AFFECTS_TWIN) {
        return text_format("B: %s", word);
    }
    return text_format("%s", word);
}

// A tiny round number keeps its zeros, which a class reads more easily than a power of ten.
static Text written_out(double value, int digits) {
    const double size = fabs(value);
    if (size >= 1e-9 && size < 1e-4 && number_rounded(size, 1) == size) {
        return number_fixed(value, (int)ceil(-log10(size) - 1e-9));
    }
    return number_short(value, digits);
}

// "m₂ = 2 kg", or for a key with no symbol, "nudge 0.001°".
static Text key_and_value(const Frame *frame, const Scene *scene, Key key) {
    const KeyRow *row = key_row(key);
    if (row->type == TYPE_WORD) {
        return key_and_word(scene, key);
    }
    if (key == KEY_LINKS) {
        return text_format("%d links", scene_build_body_count(scene));
    }
    Text text =
        text_format(row->symbol[0] ? "%s =" : "%s", row->symbol[0] ? row->symbol : row->label);
    if (!row->symbol[0]) {
        text.s[0] = (char)tolower((unsigned char)text.s[0]);
    }
    const double value = key_get(scene, key);
    if (is_secret(frame, scene, key)) {
        return text_format("%s ?", text.s);
    }
    if (isnan(value)) {
        return text_format("%s %s", text.s, value_text(scene, key).s);
    }
    const Text number = written_out(value, digits_needed(frame, scene, key));
    return text_format("%s %s", text.s, unit_join(number, key_unit(scene, key)).s);
}

// Marks the keys to name, given how many runs differ in each. True if a key that sets the scene
// apart from half of the runs or more is left out.
static bool choose_keys(const int differing[KEY_COUNT], int runs, bool chosen[KEY_COUNT]) {
    int count = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        count += differing[key] > 0 ? 1 : 0;
    }
    for (int taken = 0;; taken++) {
        Key best = 0;
        int most = 0;
        for (Key key = 0; key < KEY_COUNT; key++) {
            if (!chosen[key] && differing[key] > most) {
                best = key;
                most = differing[key];
            }
        }
        const bool tells = 2 * most >= runs;
        if (most == 0 || taken == MOST_KEYS || (count > MOST_KEYS && taken > 0 && !tells)) {
            return tells;
        }
        chosen[best] = true;
    }
}

// Links that are all alike, and of which several differ from another run's, count as one key: the
// first link's, which is then marked in `for_all`.
static void join_links(const Frame *frame, const Scene *scene, int differing[KEY_COUNT],
                       bool for_all[KEY_COUNT]) {
    for (Key first = 0; first < KEY_COUNT && picked_link_applies(scene); first++) {
        if (key_body(first) != 0 || is_secret(frame, scene, first) ||
            !picked_link_are_alike(scene, first)) {
            continue;
        }
        int *links = &differing[first];
        int count = 0;
        for (int body = 0; body < SCENE_BODIES; body++) {
            count += links[body] > 0 ? 1 : 0;
        }
        for_all[first] = count > 1;
        for (int body = 1; body < SCENE_BODIES && for_all[first]; body++) {
            links[0] = links[body] > links[0] ? links[body] : links[0];
            links[body] = 0;
        }
    }
}

// "every m = 2 kg" in place of "m₁ = 2 kg".
static Text for_every_link(Text first) {
    const char *subscript = strstr(first.s, "₁");
    return text_format("every %.*s%s", (int)(subscript - first.s), first.s,
                       subscript + strlen("₁"));
}

Text kept_style_differences(const Frame *frame, const Scene *scene) {
    int differing[KEY_COUNT];
    bool chosen[KEY_COUNT] = {false};
    for (Key key = 0; key < KEY_COUNT; key++) {
        differing[key] = matters(scene, key) ? count_differing(frame, scene, key) : 0;
    }
    bool for_all[KEY_COUNT] = {false};
    join_links(frame, scene, differing, for_all);
    const bool has_more = choose_keys(differing, frame->kept->count + 1, chosen);
    Text text = {""};
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (chosen[key]) {
            const Text own = key_and_value(frame, scene, key);
            text_append(text.s, sizeof text.s, "%s%s", text.s[0] ? ", " : "",
                        for_all[key] ? for_every_link(own).s : own.s);
        }
    }
    text_append(text.s, sizeof text.s, "%s", has_more ? ", etc." : "");
    return text;
}

static Text label_of(const Frame *frame, const Experiment *experiment) {
    Text text = kept_style_differences(frame, &experiment->scene);
    if (experiment->change_count > 0) {
        text_append(text.s, sizeof text.s, "%s %s s", text.s[0] ? " from" : "changed at",
                    number_fixed(experiment->changes[0], 1).s);
    }
    return text;
}

Text kept_style_present_label(const Frame *frame) {
    return label_of(frame, frame->experiment);
}

Text kept_style_label(const Frame *frame, const KeptRun *run) {
    const Text own = label_of(frame, run->experiment);
    const Text text = own.s[0] ? own : text_format("the same start");
    for (const KeptRun *earlier = frame->kept->runs; earlier < run; earlier++) {
        if (strcmp(label_of(frame, earlier->experiment).s, own.s) == 0) {
            return text_format("%s (run %d)", text.s, run->mark + 1);
        }
    }
    return text;
}
