// What Help says of the mouse, or of fingers once one has been used.
#pragma once

#include "ui/ui.h"

typedef struct {
    const char *gesture, *help;
} GestureRow;

typedef struct {
    const char *title; // of the sheet
    const GestureRow *rows;
    int count;
} GestureRows;

GestureRows gesture_rows(const Ui *ui);
