// The choice of the view. The views of chaos share one tab.
#pragma once

#include "views/common/frame.h"

// Tabs from the left end of `row` where they fit, else the menu.
void view_tabs_draw(Frame *frame, Rect row);

// One menu of all the views.
void view_tabs_draw_menu(Frame *frame, Rect rect);

// Of that menu: `least`, or more if the present view's name needs it.
double view_tabs_menu_width(const Frame *frame, double least);
