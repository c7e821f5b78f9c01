#include "views/instruments/live_crossings.h"

#include "analysis/section.h"

// Looks between the point at `index` and the one before it.
static void look_before(LiveCrossings *crossings, const Experiment *experiment, int64_t index) {
    const Series *series = &experiment->history.series[ROLE_A];
    SeriesPoint from = {0};
    SeriesPoint to = {0};
    series_read(series, index - 1, &from);
    series_read(series, index, &to);
    DataPoint crossing;
    if (section_crossing_between(&experiment->run.pendulums[ROLE_A], &from.motion.state, from.t,
                                 &to.motion.state, to.t, &crossing)) {
        crossings->points[crossings->count % LIVE_CROSSINGS] = crossing;
        crossings->count++;
    }
}

const LiveCrossings *live_crossings_update(Frame *frame) {
    const Experiment *experiment = frame->experiment;
    const History *history = &experiment->history;
    LiveCrossings *crossings =
        ui_memory(frame->ui, ui_id("live crossings", 0), sizeof *crossings, NULL);
    if (crossings->revisions != experiment->revisions) {
        crossings->revisions = experiment->revisions;
        crossings->count = 0;
        crossings->next = 0;
    }
    if (crossings->next <= history->first) {
        crossings->next = history->first + 1;
    }
    for (; crossings->next < history->end; crossings->next++) {
        look_before(crossings, experiment, crossings->next);
    }
    return crossings;
}
