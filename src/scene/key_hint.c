#include "scene/key_hint.h"

#include <string.h>

static const char *const digits = "0123456789";

void key_hint_consider(Suggestion *suggestion, Key key, const char *name) {
    const KeyRow *row = key_row(key);
    if (row->body > SCENE_USUAL_BODIES) {
        suggestion_consider(suggestion, name);
        return;
    }
    suggestion_consider_alias(suggestion, name, row->label);
    if (row->body == 1) {
        // Later bodies have the plain label, "Mass", which by itself means the first.
        suggestion_consider_alias(suggestion, name,
                                  key_row(key_of_body(key, SCENE_USUAL_BODIES))->label);
    }
    if (*row->symbol) {
        suggestion_consider_alias(suggestion, name, row->symbol);
    }
    const char *last_word = strrchr(row->name, '_');
    if (last_word && strlen(last_word) > strlen("_in")) {
        suggestion_consider_alias(suggestion, name, last_word + 1);
    }
}

// The key of the first body if `typed` is its like with another number, as m11 is; else KEY_COUNT.
static Key first_of_numbered(const char *typed) {
    const size_t stem = strcspn(typed, digits);
    if (!typed[stem] || typed[stem + strspn(typed + stem, digits)]) {
        return KEY_COUNT;
    }
    const Key first = key_find(text_format("%.*s1", (int)stem, typed).s);
    return first < KEY_COUNT && key_body(first) == 0 ? first : KEY_COUNT;
}

Text key_hint_text(const Suggestion *suggestion, const char *before, const char *after) {
    const Key first = first_of_numbered(suggestion->typed);
    if (first < KEY_COUNT) {
        return text_format("; there are only %s%s%s to %s%s%s", before, key_row(first)->name, after,
                           before, key_row(key_of_body(first, SCENE_BODIES - 1))->name, after);
    }
    if (!suggestion->name) {
        return (Text){""};
    }
    return text_format("; did you mean %s%s%s?", before, suggestion->name, after);
}
