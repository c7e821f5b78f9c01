// Buttons, segmented choices, slider tracks, cards and scrolling.
#pragma once

#include "ui/icon.h"
#include "ui/scroll.h"
#include "ui/ui.h"

typedef enum {
    LOOK_FILLED,   // on the background
    LOOK_SUNKEN,   // on a card
    LOOK_BARE,     // quiet text alone
    LOOK_SELECTED, // the present one of several
    LOOK_ACCENT,   // the main thing to do
} Look;

typedef struct {
    const char *label; // may be NULL
    Icon icon;         // alone in the middle, or to the right of the label
    const char *tip;
    Look look;
    bool disabled;
} ButtonSpec;

// True when clicked, or when Enter is pressed on it.
bool ui_button(Ui *ui, UiId id, Rect rect, ButtonSpec spec);
double ui_button_width(Ui *ui, const char *label);

typedef struct {
    const char *labels[UI_MENU_ITEMS];
    int count;
    int current; // −1 for none
    const char *tip;
} Choices;

// All the choices side by side. Returns the one just picked, or −1.
int ui_segments(Ui *ui, UiId id, Rect rect, const Choices *choices);

// A track with a knob at `fraction`, which a drag changes. Takes no keys.
Interaction ui_track(Ui *ui, UiId id, Rect rect, double *fraction, Color fill);
// The same in two parts, for a track that is coloured some other way.
Interaction ui_track_drag(Ui *ui, UiId id, Rect rect, double *fraction);
void ui_track_knob(Ui *ui, Rect rect, double fraction, Interaction interaction);

void ui_progress(Ui *ui, Rect rect, double fraction, Color fill);

typedef struct {
    Rect header; // what the title leaves of its row
    Rect body;
} Card;

Card ui_card(Ui *ui, Rect rect, const char *title);

// A coloured dot and a word, taken off the right end of `row`.
void ui_legend(Ui *ui, Rect *row, Color color, const char *label);
