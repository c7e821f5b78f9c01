// The export sheet's fields, which open as the keyboard comes to them.
#pragma once

#include "ui/field.h"
#include "views/common/frame.h"

// True when a text has been entered.
bool export_fields_text(Ui *ui, UiId id, Rect box, FieldSpec spec);

typedef struct {
    const char *name;
    Unit unit;
    double min, max;
} NumberLimits;

// Returns `value`, or one within the limits that has just been typed.
double export_fields_number(Frame *frame, Rect box, NumberLimits limits, double value);
