#include "views/plots/steady_limit.h"

#include "ui/axes.h"

typedef struct {
    uint64_t starts; // of the experiment
    double goal, shown;
} Limit;

double steady_limit(Frame *frame, UiId id, double size) {
    Limit *limit = ui_memory(frame->ui, id, sizeof *limit, NULL);
    const bool afresh = limit->starts != frame->experiment->starts;
    if (afresh || size > limit->goal || size < 0.4 * limit->goal) {
        limit->goal = axes_round_up(size);
        limit->starts = frame->experiment->starts;
    }
    limit->shown = limit->goal * (afresh ? 1 : ui_ease(frame->ui, limit->shown / limit->goal, 1));
    return limit->shown;
}
