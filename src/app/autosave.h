// Chooses the scene to keep for --resume: the latest work, which looking around never pushes out.
#pragma once

#include "app/settings.h"
#include "app/undo.h"
#include "scene/keys.h"

// To change these keys is work. The others only choose how the motion is shown or measured.
#define AUTOSAVE_WORK_KEYS (AFFECTS_MOTION | AFFECTS_TWIN | AFFECTS_CLOUD | AFFECTS_RECORDING)

// A zeroed Autosave is a valid start.
typedef struct {
    bool has_changes;    // what is kept was changed in this window
    uint64_t document;   // which those changes were made to
    bool changes_undone; // for the caller to set, when undo has left a scene with no change
} Autosave;

// Where the user is, and has been.
typedef struct {
    UndoState present;
    const Lesson *lesson; // of the present document
    const Undo *undo;
} Session;

// Follow it with settings_save.
bool autosave_scene(Autosave *autosave, Settings *settings, const Session *session, Error *error);
