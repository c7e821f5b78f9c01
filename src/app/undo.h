// The scenes that came before, and those that were undone.
#pragma once

#include "scene/scene.h"

#include <stdint.h>

enum { UNDO_DEPTH = 500 };

// Whether a scene holds the user's work, which may exist nowhere else.
typedef enum {
    WORK_NONE,    // it was opened, and only looked at
    WORK_BROUGHT, // it came with work: resumed, or with values from the command line
    WORK_CHANGED, // it has been changed in this window
} Work;

typedef struct {
    Scene scene;
    uint64_t document; // which opened file it belongs to
    int step;          // of that file's lesson
    Work work;
} UndoState;

// A zeroed Undo is a valid start.
typedef struct {
    UndoState states[UNDO_DEPTH];    // a ring
    int64_t oldest, present, newest; // indices, not wrapped
    uint64_t gesture;                // that made the present state
} Undo;

// Call with the state that is about to be replaced. Changes with the same non-zero `gesture` are
// undone together.
void undo_push(Undo *undo, const UndoState *before, uint64_t gesture);

// Whether a change with this gesture is undone together with the one before.
bool undo_continues(const Undo *undo, uint64_t gesture);

// The latest state before the present one that is WORK_CHANGED, or NULL.
const UndoState *undo_last_changed(const Undo *undo);

bool undo_can_move(const Undo *undo, int direction);

// The state before (−1) or after (1) the present one, or NULL.
const UndoState *undo_neighbour(const Undo *undo, int direction);

// Swaps `state` for the one before (−1) or after (1). False if there is none.
bool undo_move(Undo *undo, UndoState *state, int direction);
