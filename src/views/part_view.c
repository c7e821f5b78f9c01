#include "views/part_view.h"

#include "views/instruments/lyapunov_plot.h"
#include "views/plots/plots.h"
#include "views/stage/stage.h"

enum { MARGIN = 4 };

Rect part_view_draw(Frame *frame, ViewDraw *view) {
    const Part part = frame->status->only;
    const Rect area = rect_inset(frame->ui->bounds, MARGIN, MARGIN);
    if (part.kind == PART_STAGE && frame->scene->view != VIEW_RECORDING) {
        stage_draw(frame, area);
    } else if (part.kind == PART_PLOT) {
        plots_draw_one(frame, area, part.plot);
    } else if (part.kind == PART_SPECTRUM) {
        lyapunov_plot_draw(frame, area);
    } else {
        view(frame, area);
    }
    return area;
}
