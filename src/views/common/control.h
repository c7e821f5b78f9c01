// The control for one scene key: a slider with a typed value, a choice, or a set of switches.
#pragma once

#include "views/common/frame.h"

// A key as the present system shows it.
typedef struct {
    Key key;
    const char *label;
    Slider slider;      // an empty range gives a typed value alone
    bool for_all_links; // the key is the first link's, and the others take its value
} Control;

// With the key table's label and slider.
Control control_of(Key key);

// Takes its row off the top of `column`.
void control_draw(Frame *frame, Rect *column, Control control);

// The most that this takes, in layout units.
double control_height(const Ui *ui, Control control);

// For a number that is typed somewhere else: the first takes its row and draws only the label, and
// the second draws the label and the field in `row`.
void control_skip(Frame *frame, Rect *column, Control control);
void control_draw_field(Frame *frame, Rect row, Control control);

// For giving it the keyboard's focus.
UiId control_id(Key key);

// "Upper mass  m₁".
Text control_label(const Scene *scene, Control control);

// "1.00 kg", or "?" if it is hidden.
Text control_value(const Scene *scene, Key key);

// The same, or "various" for links that are set together and differ.
Text control_shown_value(const Scene *scene, Control control);

// The scene after `steps` presses of an arrow key; downwards if that is negative.
Scene control_adjusted(const Scene *scene, Control control, int steps, bool fine);
