#include "views/plots/plots.h"

#include "views/plots/mechanics_views.h"

enum { NARROWEST = 236, LOWEST = 140 };

typedef struct {
    ViewDraw *draw;
    double share; // of the strip, against the others
} PlotRow;

static const PlotRow rows[PLOT_COUNT] = {
    [PLOT_PHASE] = {phase_plot_draw, 1.15}, [PLOT_SEPARATION] = {separation_plot_draw, 1.05},
    [PLOT_ENERGY] = {energy_plot_draw, 1},  [PLOT_ANGLES] = {angles_plot_draw, 1},
    [PLOT_TORUS] = {torus_plot_draw, 1.15}, [PLOT_FORCES] = {forces_plot_draw, 1},
};

void plots_draw(Frame *frame, Rect strip) {
    const bool wide = strip.w > 1.5 * strip.h;
    const double length = (wide ? strip.w : strip.h) + UI_GAP;
    WordList list = frame->scene->plots;
    while (list.count > 1 && length / list.count < (wide ? NARROWEST : LOWEST) + UI_GAP) {
        list.count--;
        if (list.items[list.count] == PLOT_PHASE) {
            list.items[list.count - 1] = PLOT_PHASE;
        }
    }
    double shares = 0;
    for (int i = 0; i < list.count; i++) {
        shares += rows[list.items[i]].share;
    }
    for (int i = 0; i < list.count; i++) {
        const PlotRow *row = &rows[list.items[i]];
        Rect (*cut)(Rect *, double) = wide ? rect_cut_left : rect_cut_top;
        row->draw(frame, cut(&strip, length * row->share / shares - UI_GAP));
        cut(&strip, UI_GAP);
    }
}
