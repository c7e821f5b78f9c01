#include "views/instruments/live_crossings.h"

#include "analysis/section.h"

static void look_between(LiveCrossings *crossings, const Model *model, const Moment *from,
                         const Moment *to) {
    const State a = from->motions[ROLE_A].state;
    const State b = to->motions[ROLE_A].state;
    const double level = 2 * PI * floor(b.theta1 / (2 * PI));
    if (a.theta1 >= level || to->t <= from->t) {
        return;
    }
    double low = 0;
    double high = 1;
    for (int i = 0; i < 20; i++) {
        const double middle = (low + high) / 2;
        *(state_between(a, b, to->t - from->t, middle).theta1 < level ? &low : &high) = middle;
    }
    crossings->marks[crossings->count++ % LIVE_CROSSINGS] =
        section_mark(model, state_between(a, b, to->t - from->t, low), lerp(from->t, to->t, low));
}

const LiveCrossings *live_crossings(Frame *frame) {
    const Experiment *experiment = frame->experiment;
    const History *history = &experiment->history;
    LiveCrossings *crossings =
        ui_memory(frame->ui, ui_id("live crossings", 0), sizeof *crossings, NULL);
    if (crossings->revisions != experiment->revisions) {
        crossings->revisions = experiment->revisions;
        crossings->count = 0;
        crossings->next = 0;
    }
    crossings->next = crossings->next > history->first ? crossings->next : history->first + 1;
    for (; crossings->next < history->end; crossings->next++) {
        look_between(crossings, &experiment->run.pendulums[ROLE_A].model,
                     &history_at(history, crossings->next - 1)->moment,
                     &history_at(history, crossings->next)->moment);
    }
    return crossings;
}
