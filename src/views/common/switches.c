#include "views/common/switches.h"

#include "ui/menu.h"
#include "ui/target.h"

enum { COLUMNS = 2, GAP = 4 };

static double row_height(const Ui *ui) {
    return target_size(ui, UI_CONTROL);
}

double switches_height(const Ui *ui, Key key) {
    int rows = 0;
    for (int word = 0; key_row(key)->words[word].name; word++) {
        rows = word / COLUMNS + 1;
    }
    return rows * row_height(ui);
}

// Switching one on in a full list drops the oldest.
static WordList toggled(WordList list, int word, int most) {
    const bool had = word_list_has(list, word);
    const bool drops_oldest = !had && list.count == most;
    WordList result = {0};
    for (int i = drops_oldest ? 1 : 0; i < list.count; i++) {
        if (list.items[i] != word) {
            result.items[result.count++] = list.items[i];
        }
    }
    if (!had) {
        result.items[result.count++] = word;
    }
    return result;
}

// True when the switch is to change. It asks before it reveals, so that no stray click can.
static bool draw_hiding_switch(Ui *ui, UiId id, Rect rect, ButtonSpec spec, bool on) {
    enum { KEEP, REVEAL };
    if (!on) {
        spec.tip = "Keep this from the class";
        return ui_button(ui, id, rect, spec);
    }
    const Choices choices = {
        .labels = {[KEEP] = "Keep it hidden", [REVEAL] = "Reveal it"}, .count = 2, .current = -1};
    spec.tip = "Hidden. Asks before it reveals";
    return ui_menu_button(ui, id, rect, spec, &choices) == REVEAL;
}

static bool draw_switch(Ui *ui, Rect rect, Key key, int word, bool on) {
    const KeyRow *row = key_row(key);
    const UiId id = ui_id(row->name, word + 1);
    const ButtonSpec spec = {.label = row->words[word].label,
                             .tip = row->max == SCENE_PLOTS ? "Switch on or off; up to three"
                                                            : "Switch on or off",
                             .look = on ? LOOK_ACCENT : LOOK_SUNKEN};
    return key == KEY_HIDE ? draw_hiding_switch(ui, id, rect, spec, on)
                           : ui_button(ui, id, rect, spec);
}

void switches_draw(Frame *frame, Rect rect, Key key) {
    const KeyRow *row = key_row(key);
    Action action = {.kind = ACTION_EDIT, .scene = frame->experiment->scene};
    WordList *list = (WordList *)((char *)&action.scene + row->offset);
    const double width = (rect.w + GAP) / COLUMNS - GAP;
    Rect line = {0};
    for (int word = 0; row->words[word].name; word++) {
        if (word % COLUMNS == 0) {
            line = rect_inset(rect_cut_top(&rect, row_height(frame->ui)), 0, GAP / 2.0);
        }
        if (draw_switch(frame->ui, rect_cut_left(&line, width), key, word,
                        word_list_has(*list, word))) {
            *list = toggled(*list, word, (int)row->max);
            frame_act(frame, action);
        }
        rect_cut_left(&line, GAP);
    }
}
