#include "views/stage/notes_layout.h"

#include "views/stage/overlay.h"
#include "views/stage/stage_notes.h"
#include "views/systems/table.h"

enum { BUTTON_WIDTH = 76 }; // layout units, of the legend's first

// On a large stage, the twins' names alone do not count.
static Rect corner_of(const Frame *frame, NotesRoom room, const KeptLegend *legend,
                      double readouts) {
    const double below_names = legend->lasting.h + readouts;
    const bool names_count = frame->status->mode == MODE_PRESENTER || room.bare;
    const double names = below_names > 0 || names_count ? stage_notes_names_height(frame) : 0;
    const double width = fmax(legend->lasting.w, readouts + names > 0 ? READOUT_WIDTH : 0);
    return (Rect){room.area.x, room.area.y, UI_GAP + width,
                  names + below_names > 0 ? names + below_names + 2 : 0};
}

static Notes notes_with_parts(const Frame *frame, NotesRoom room, const KeptLegend *legend,
                              double readouts) {
    Notes notes = {.corner = corner_of(frame, room, legend, readouts)};
    const Rect lasting = legend->lasting;
    const double names = stage_notes_names_height(frame);
    double below = lasting.y;
    notes.parts[notes.part_count++] = (Rect){lasting.x, lasting.y - names, READOUT_WIDTH, names};
    for (int i = 0; i < legend->count; i++) {
        const Rect entry = legend->entries[i].rect;
        notes.parts[notes.part_count++] = entry;
        below = fmax(below, entry.y + entry.h);
    }
    notes.parts[notes.part_count++] =
        (Rect){lasting.x, below, readouts > 0 ? READOUT_WIDTH : BUTTON_WIDTH,
               lasting.y + lasting.h - below + readouts};
    return notes;
}

// Another shape must gain a little, or else be the first with room for the labels.
static Notes best_shape(KeptLegend *legend, const Frame *frame, const KeptChoice *choice,
                        NotesRoom room, double readouts) {
    Notes best = notes_with_parts(frame, room, legend, readouts);
    double largest = placing_clear_scale(frame, room.area, room.extent, &best);
    KeptLegend tried = *legend;
    for (KeptShape shape = KEPT_LINES; shape <= KEPT_CORNERS; shape++) {
        kept_legend_lay_out(&tried, frame, choice, room.stage, shape);
        const Notes notes = notes_with_parts(frame, room, &tried, readouts);
        const double scale = placing_clear_scale(frame, room.area, room.extent, &notes);
        if (!tried.brief && tried.type >= legend->type &&
            (legend->brief || scale > 1.02 * largest)) {
            *legend = tried;
            best = notes;
            largest = scale;
        }
    }
    return best;
}

Notes notes_layout_choose(KeptLegend *legend, const Frame *frame, const KeptChoice *choice,
                          NotesRoom room) {
    const double readouts = overlay_readouts_height(frame, room.area);
    const bool side_by_side = frame->scene->twin == TWIN_SIDE;
    const bool follows = system_view(frame->scene)->view_follows;
    kept_legend_name(legend, frame, room.stage);
    const bool in_lines = side_by_side || (follows && stage_notes_is_narrow(room.stage));
    kept_legend_lay_out(legend, frame, choice, room.stage, in_lines ? KEPT_LINES : KEPT_COLUMN);
    if (legend->count == 0 || side_by_side || follows) {
        return (Notes){.corner = corner_of(frame, room, legend, readouts)};
    }
    return best_shape(legend, frame, choice, room, readouts);
}
