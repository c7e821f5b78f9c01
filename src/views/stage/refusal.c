#include "views/stage/refusal.h"

#include "views/systems/table.h"

#include <string.h>

static const char *label_of(const Scene *scene, Key key) {
    PanelRows rows = {0};
    panel_groups_begin(&rows, "");
    system_view(scene)->add_controls(&rows, scene);
    for (int g = 0; g < rows.count; g++) {
        const PanelGroup *group = &rows.groups[g];
        for (int i = 0; i < group->count; i++) {
            if (group->controls[i].key == key) {
                return group->controls[i].label;
            }
        }
    }
    return key_row(key)->label;
}

Text refusal_text(const Scene *scene, const Error *error) {
    if (!error->window_message[0]) {
        return text_format("%s", error->message);
    }
    Text text = {""};
    const char *rest = error->window_message;
    while (*rest) {
        const int length = (int)strcspn(rest, "{}");
        const Text piece = text_format("%.*s", length, rest);
        const Key key = rest[length] == '}' ? key_find(piece.s) : KEY_COUNT;
        if (key < KEY_COUNT) {
            text_append(text.s, sizeof text.s, "“%s”", label_of(scene, key));
        } else {
            text_append(text.s, sizeof text.s, "%s", piece.s);
        }
        rest += rest[length] ? length + 1 : length;
    }
    return text;
}

Text refusal_of_render(const char *message) {
    const char *after_option = strstr(message, ": ");
    if (text_starts(message, "--") && after_option) {
        message = after_option + strlen(": ");
    }
    const char *advice = strstr(message, "use a smaller dt");
    if (advice) {
        return text_format("%.*suse a smaller “%s”, or auto", (int)(advice - message), message,
                           key_row(KEY_DT)->label);
    }
    return text_format("%s", message);
}
