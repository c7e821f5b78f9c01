#include "app/undo.h"

#include <stddef.h>

bool undo_continues(const Undo *undo, uint64_t gesture) {
    return gesture != 0 && gesture == undo->gesture;
}

void undo_push(Undo *undo, const UndoState *before, uint64_t gesture) {
    if (!undo_continues(undo, gesture)) {
        undo->states[undo->present % UNDO_DEPTH] = *before;
        undo->present++;
        undo->newest = undo->present;
        if (undo->newest - undo->oldest >= UNDO_DEPTH) {
            undo->oldest++;
        }
    }
    undo->gesture = gesture;
}

const UndoState *undo_last_changed(const Undo *undo) {
    for (int64_t index = undo->present - 1; index >= undo->oldest; index--) {
        const UndoState *state = &undo->states[index % UNDO_DEPTH];
        if (state->work == WORK_CHANGED) {
            return state;
        }
    }
    return NULL;
}

bool undo_can_move(const Undo *undo, int direction) {
    return undo->present != (direction < 0 ? undo->oldest : undo->newest);
}

const UndoState *undo_neighbour(const Undo *undo, int direction) {
    return undo_can_move(undo, direction) ? &undo->states[(undo->present + direction) % UNDO_DEPTH]
                                          : NULL;
}

bool undo_move(Undo *undo, UndoState *state, int direction) {
    if (!undo_can_move(undo, direction)) {
        return false;
    }
    undo->states[undo->present % UNDO_DEPTH] = *state;
    undo->present += direction;
    undo->gesture = 0;
    *state = undo->states[undo->present % UNDO_DEPTH];
    return true;
}
