#include "views/instruments/cloud_layer.h"
#include "views/instruments/instrument_views.h"
#include "views/stage.h"
void divergence_view_draw(Frame *frame, Rect rect) {
    stage_draw(frame, rect);
}
void poincare_view_draw(Frame *frame, Rect rect) {
    stage_draw(frame, rect);
}
void bifurcation_view_draw(Frame *frame, Rect rect) {
    stage_draw(frame, rect);
}
void flipmap_view_draw(Frame *frame, Rect rect) {
    stage_draw(frame, rect);
}
PanelGroup instrument_controls(const Scene *scene) {
    (void)scene;
    return (PanelGroup){0};
}
void cloud_layer_draw(Frame *frame, const Camera *camera) {
    (void)frame;
    (void)camera;
}
