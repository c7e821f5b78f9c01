#include "views/sheets/gesture_rows.h"

static const GestureRow mouse_rows[] = {
    {"Drag a bob", "Set the start; flick to throw"},
    {"Shift while dragging", "Tenths of a degree"},
    {"Right-drag a bob", "The length of its rod"},
    {"Wheel over a bob", "Its mass"},
    {"Click a plot", "Pin its read-out, or go to that time"},
    {"Drop a file", "Open a scene, lesson, film or table"},
    {"Drag a ring on a film", "Put that joint right"},
    {"Tab, Shift+Tab", "Move between controls"},
    {"Arrows; Enter", "Adjust (Shift is finer); type a value"},
};

static const GestureRow finger_rows[] = {
    {"Drag a bob", "Set the start; flick to throw"},
    {"Tap a value", "Type it exactly"},
    {"Hold a control", "What it does"},
    {"Hold a plot or map", "Read it out; slide to move on"},
    {"Tap a plot", "Pin its read-out, or go to that time"},
    {"Tap a map", "Start from there"},
    {"Pinch the flip map", "Zoom; drag to pan"},
    {"Drag a ring on a film", "Put that joint right"},
    {"Drag up or down", "Scroll the panel or a list"},
};

GestureRows gesture_rows(const Ui *ui) {
    if (ui->input.by_finger) {
        return (GestureRows){"Touch and keys", finger_rows, COUNT_OF(finger_rows)};
    }
    return (GestureRows){"Mouse and keys", mouse_rows, COUNT_OF(mouse_rows)};
}
