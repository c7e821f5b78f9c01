// Draws arrows and their labels. Each kind has a head of its own, so that none needs its colour.
#pragma once

#include "views/stage/arrow_list.h"
#include "views/stage/label_space.h"

// A plain arrow. It is slid `offset` along itself, so that it can start at the rim of a bob.
void arrows_draw_one(Canvas *canvas, Point from, Point to, double offset, Pen pen);

void arrows_draw_kind(const Figure *figure, ArrowKind kind, Point from, Point to, Color color);

// Gives each its lane, and draws it. `figures` are the `count` that share a camera.
void arrows_draw(ArrowList *list, const Figure *figures, int count);

// After that. Where there is no room for a value, its symbol stands alone.
void arrows_draw_labels(const ArrowList *list, const LabelSpace *space);
