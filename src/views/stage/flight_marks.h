// The flights of thrown bodies: the arcs of kept runs, and every range.
#pragma once

#include "views/common/figure.h"
#include "views/stage/label_space.h"
#include "views/systems/table.h"

// The whole flight of a kept run's pendulum, whatever time is shown. False if it has none yet.
bool flight_marks_of_kept(const KeptRun *kept, Role role, FlightPath *path);

// With room for its label.
Extent flight_marks_extent(const FlightPath *path);

void flight_marks_draw_arc(Canvas *canvas, const Camera *camera, const FlightPath *path, Pen pen);

// "191.6 m"; empty if it is hidden.
Text flight_marks_range(const Frame *frame, const Scene *scene, const FlightPath *path);

// A place of this size for a label: at the landing or, if that is crowded, back along the arc.
Rect flight_marks_place(const LabelSpace *space, const Camera *camera, const FlightPath *path,
                        double width, double height);

// The figure's own range, once its shot has landed.
void flight_marks_draw_landing(const Frame *frame, const Figure *figure, const LabelSpace *space);
