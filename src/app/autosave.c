#include "app/autosave.h"

// In a lesson, all of it is kept, with the state's scene in place of its step's.
static bool save_state(Settings *settings, const Session *session, const UndoState *state,
                       Error *error) {
    const bool is_work = state->work != WORK_NONE;
    const bool same_document = state->document == session->present.document;
    Lesson lesson =
        lesson_with_scene(same_document ? session->lesson : NULL, state->step, &state->scene);
    const int step = lesson.step_count > 0 ? state->step : 0;
    const bool kept = settings_save_scene(settings, &lesson, step, is_work, error);
    lesson_destroy(&lesson);
    return kept;
}

static bool save_changes(Autosave *autosave, Settings *settings, const Session *session,
                         const UndoState *state, Error *error) {
    *autosave = (Autosave){.has_changes = true, .document = state->document};
    return save_state(settings, session, state, error);
}

// The work that the undone changes had replaced comes back.
static bool withdraw_changes(Autosave *autosave, Settings *settings, const Session *session,
                             Error *error) {
    const UndoState *earlier = undo_last_changed(session->undo);
    if (earlier) {
        return save_changes(autosave, settings, session, earlier, error);
    }
    const bool were_saved = autosave->has_changes;
    *autosave = (Autosave){0};
    return !were_saved || settings_withdraw_work(settings, error);
}

bool autosave_scene(Autosave *autosave, Settings *settings, const Session *session, Error *error) {
    const UndoState *present = &session->present;
    if (present->work == WORK_CHANGED) {
        return save_changes(autosave, settings, session, present, error);
    }
    if (autosave->changes_undone && !withdraw_changes(autosave, settings, session, error)) {
        return false;
    }
    if (!autosave->has_changes) {
        return save_state(settings, session, present, error);
    }
    // The changes stay, but within their own lesson the step moves on.
    if (autosave->document == present->document && present->step >= 0) {
        settings->step = present->step;
    }
    return true;
}
