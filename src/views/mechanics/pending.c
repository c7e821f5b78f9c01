#include "views/mechanics/mechanics_views.h"
#include "views/mechanics/overlay.h"
#include "views/stage.h"
void modes_view_draw(Frame *frame, Rect rect) {
    stage_draw(frame, rect);
}
void torus_plot_draw(Frame *frame, Rect rect) {
    ui_card(frame->ui, rect, "Torus");
}
void forces_plot_draw(Frame *frame, Rect rect) {
    ui_card(frame->ui, rect, "Forces");
}
void phase_portrait_draw(Frame *frame, const Axes *axes) {
    (void)frame;
    (void)axes;
}
void overlay_draw(Frame *frame, const Figure *figures, Role count) {
    (void)frame;
    (void)figures;
    (void)count;
}
