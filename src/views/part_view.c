#include "views/part_view.h"

#include "views/plots/plots.h"
#include "views/stage/stage.h"

enum { MARGIN = 4 };

// The scene need not list the plot.
static void draw_plot(Frame *frame, Rect area, PlotKind plot) {
    const Scene *own = frame->scene;
    Scene scene = *own;
    scene.plots = (WordList){.count = 1, .items = {(int)plot}};
    frame->scene = &scene;
    plots_draw_first(frame, area);
    frame->scene = own;
}

Rect part_view_draw(Frame *frame, ViewDraw *view) {
    const Part part = frame->status->only;
    const Rect area = rect_inset(frame->ui->bounds, MARGIN, MARGIN);
    if (part.kind == PART_STAGE) {
        stage_draw(frame, area);
    } else if (part.kind == PART_PLOT) {
        draw_plot(frame, area, part.plot);
    } else {
        view(frame, area);
    }
    return area;
}
