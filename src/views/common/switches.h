// A switch for each word of a key that is a list, in two columns.
#pragma once

#include "views/common/frame.h"

// In layout units.
double switches_height(const Ui *ui, Key key);

void switches_draw(Frame *frame, Rect rect, Key key);
