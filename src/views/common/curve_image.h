// A long curve, accumulated in an image a little each frame, so that any span costs the same.
#pragma once

#include "ui/ui.h"
#include "views/common/curve.h"

// The image is kept under `id`, and drawn anew when the curve's series, measure or area changes, or
// `view` does: a number that changes whenever the same points would be drawn another way. If the
// pen `fades` with age, it is redrawn all the time.
//
// It ends at a point of the series, and all of it has the colour of the newest part. On a vector
// canvas this is curve_draw.
void curve_image_draw(Ui *ui, UiId id, const Curve *curve, double view, bool fades);

enum { CURVE_IMAGE_CURVES = 6 };

// The same for several curves of one area and one colour, which do not fade. They share an image,
// since each image costs all its pixels in every frame.
void curve_image_draw_all(Ui *ui, UiId id, const Curve *curves, int count, double view);
