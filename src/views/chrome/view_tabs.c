#include "views/chrome/view_tabs.h"

#include "ui/menu.h"

enum { MENU_WIDTH = 128, ARROW_WIDTH = 16, MOST_SQUEEZE = 8, MOST_STRETCH = 6 }; // layout units

typedef struct {
    const char *name; // of a tab that drops down several views
    int count;
    ViewKind views[VIEW_COUNT];
    const char *brief; // in place of its view's label, where room is short
} Tab;

static const Tab tabs[] = {
    {.count = 1, .views = {VIEW_SWING}},
    {.count = 1, .views = {VIEW_EQUATIONS}},
    {.name = "Chaos",
     .count = 5,
     .views = {VIEW_DIVERGENCE, VIEW_POINCARE, VIEW_BIFURCATION, VIEW_FLIPMAP, VIEW_RESONANCE}},
    {.count = 1, .views = {VIEW_MODES}},
    {.count = 1, .views = {VIEW_RECORDING}, .brief = "Real"},
};

static const char *label_of(ViewKind view) {
    return key_row(KEY_VIEW)->words[view].label;
}

static Choices choices_of(const Frame *frame, const Tab *tab, const char *tip) {
    Choices choices = {.count = tab->count, .current = -1, .tip = tip};
    for (int i = 0; i < tab->count; i++) {
        choices.labels[i] = label_of(tab->views[i]);
        if (tab->views[i] == frame->scene->view) {
            choices.current = i;
        }
    }
    return choices;
}

static const char *tab_label(const Tab *tab, bool brief) {
    return brief && tab->brief ? tab->brief : label_of(tab->views[0]);
}

static void draw_tab(Frame *frame, Rect rect, const Tab *tab, bool brief) {
    const int first_key = (int)tab->views[0] + 1;
    int last_key = first_key;
    for (int i = 1; i < tab->count && (int)tab->views[i] == last_key; i++) {
        last_key++;
    }
    const Text tip = tab->name
                         ? text_format("Choose one of these views  (%d to %d)", first_key, last_key)
                         : text_format("Show this view  (%d)", first_key);
    const Choices choices = choices_of(frame, tab, tip.s);
    const Look look = choices.current >= 0 ? LOOK_SELECTED : LOOK_BARE;
    const UiId id = ui_id("view", first_key);
    if (tab->name) {
        const int picked = ui_menu(frame->ui, id, rect, look, tab->name, &choices);
        if (picked >= 0) {
            frame_set(frame, KEY_VIEW, tab->views[picked]);
        }
    } else if (ui_button(
                   frame->ui, id, rect,
                   (ButtonSpec){.label = tab_label(tab, brief), .tip = tip.s, .look = look})) {
        frame_set(frame, KEY_VIEW, tab->views[0]);
    }
}

static double width_of(Ui *ui, const Tab *tab, bool brief) {
    return tab->name ? ui_button_width(ui, tab->name) + ARROW_WIDTH
                     : ui_button_width(ui, tab_label(tab, brief));
}

// What each plain tab can have beyond its own width, or must give up.
static double extra_width(Ui *ui, double room, bool brief) {
    double spare = room;
    int plain = 0;
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        spare -= width_of(ui, &tabs[i], brief);
        plain += tabs[i].name ? 0 : 1;
    }
    return fmin(MOST_STRETCH, spare / fmax(1, plain));
}

double view_tabs_menu_width(const Frame *frame, double least) {
    return fmax(least, ui_button_width(frame->ui, label_of(frame->scene->view)) + UI_GAP);
}

void view_tabs_draw(Frame *frame, Rect row) {
    const bool brief = extra_width(frame->ui, row.w, false) < -MOST_SQUEEZE;
    const double extra = extra_width(frame->ui, row.w, brief);
    if (extra < -MOST_SQUEEZE) {
        view_tabs_draw_menu(frame, rect_cut_left(&row, view_tabs_menu_width(frame, MENU_WIDTH)));
        return;
    }
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        // A name beside its arrow has no margin to give up.
        const double width = width_of(frame->ui, &tabs[i], brief) + (tabs[i].name ? 0 : extra);
        draw_tab(frame, rect_cut_left(&row, width), &tabs[i], brief);
    }
}

void view_tabs_draw_menu(Frame *frame, Rect rect) {
    Tab all = {0};
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        for (int k = 0; k < tabs[i].count; k++) {
            all.views[all.count++] = tabs[i].views[k];
        }
    }
    const Text tip = action_tip(ACTION_VIEW);
    const Choices choices = choices_of(frame, &all, tip.s);
    const int picked = ui_menu(frame->ui, ui_id("views", 0), rect, LOOK_FILLED, NULL, &choices);
    if (picked >= 0) {
        frame_set(frame, KEY_VIEW, all.views[picked]);
    }
}
