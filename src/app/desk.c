#include "app/desk.h"

#include "base/memory.h"
#include "scene/library.h"
#include "views/pose.h"

#include <stdlib.h>
#include <string.h>

void desk_tell(Desk *desk, bool bad, const char *format, ...) {
    Notice *notice = &desk->status.notice;
    va_list arguments;
    va_start(arguments, format);
    text_print(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->bad = bad;
    notice->until =
        desk->now + (bad ? 6 : 1.5) + 0.06 * (double)strlen(notice->text); // time to read it
}

const Scene *desk_scene(const Desk *desk) {
    return &desk->player.experiment->scene;
}

void desk_keep_soon(Desk *desk, bool scene_too) {
    desk->keep_at = fmin(desk->keep_at, desk->now + 0.3);
    desk->scene_is_new = desk->scene_is_new || scene_too;
}

// In a lesson, all of it is kept, with the present scene in place of the present step's.
static bool keep_scene(Desk *desk, Error *error) {
    if (!desk->status.lesson) {
        return settings_keep_scene(&desk->settings, &(Lesson){*desk_scene(desk)}, 0, error);
    }
    Lesson lesson = *desk->status.lesson;
    const size_t bytes = (size_t)lesson.step_count * sizeof(Step);
    lesson.steps = memcpy(memory_zeroed(bytes, 1), lesson.steps, bytes);
    lesson.steps[desk->status.step].scene = *desk_scene(desk);
    const bool kept = settings_keep_scene(&desk->settings, &lesson, desk->status.step, error);
    lesson_destroy(&lesson);
    return kept;
}

void desk_keep_now(Desk *desk) {
    Error error;
    Settings *settings = &desk->settings;
    const bool due = isfinite(desk->keep_at) && settings->folder.s[0];
    const bool failed = due && ((desk->scene_is_new && !keep_scene(desk, &error)) ||
                                !settings_save(settings, &error));
    if (failed) {
        desk_tell(desk, true, "Your work is no longer being kept: %s", error.message);
        settings->folder.s[0] = '\0';
    }
    desk->keep_at = INFINITY;
    desk->scene_is_new = false;
}

static UndoState undo_state(const Desk *desk) {
    return (UndoState){*desk_scene(desk), desk->document.serial, desk->status.step};
}

static bool take(Desk *desk, const Scene *scene, KeyEffect least) {
    Error error;
    if (!player_take(&desk->player, scene, least, &error)) {
        desk_tell(desk, true, "%s", error.message);
        return false;
    }
    return true;
}

bool desk_edit(Desk *desk, const Scene *scene, KeyEffect least) {
    const UndoState before = undo_state(desk);
    Scene edited = *scene;
    if (least != EFFECT_RESTART) {
        pose_carry(&edited, &before.scene);
    }
    if (!take(desk, &edited, least)) {
        return false;
    }
    if (keys_compare(&before.scene, scene) != EFFECT_NONE) {
        undo_note(&desk->undo, &before, desk->gesture);
        desk->status.notice.until *= !desk->status.notice.bad; // its cause is past
        desk_keep_soon(desk, true);
    }
    return true;
}

static void point_at_step(Desk *desk, int step) {
    const Lesson *lesson = &desk->document.lesson;
    const bool inside = step >= 0 && step < lesson->step_count;
    desk->status.lesson = inside ? lesson : NULL;
    desk->status.step = inside ? step : -1;
    desk->player.pause_at = inside ? lesson->steps[step].pause_at : INFINITY;
}

void desk_undo(Desk *desk, int direction) {
    UndoState state = undo_state(desk);
    ui_let_go(&desk->ui);
    if (undo_move(&desk->undo, &state, direction)) {
        point_at_step(desk, state.document == desk->document.serial ? state.step : -1);
        // The present spins may be too much for the earlier pendulum, but its start never is.
        Error unused;
        if (!player_take(&desk->player, &state.scene, EFFECT_NONE, &unused)) {
            take(desk, &state.scene, EFFECT_RESTART);
        }
        desk->status.opened++;
        desk_keep_soon(desk, true);
    }
}

// A step owes nothing to what came before it, not even ghosts or the stage's scale.
static void begin_step(Desk *desk, int step) {
    const Lesson *lesson = &desk->document.lesson;
    ui_let_go(&desk->ui);
    // A pause that a lesson made does not outlast it.
    desk->player.playing = lesson->step_count ? !lesson->steps[step].paused
                                              : desk->player.playing || desk->status.lesson;
    point_at_step(desk, step);
    take(desk, lesson_scene(lesson, step), EFFECT_RESTART);
    experiment_clear(desk->player.experiment);
    desk->status.opened++;
}

void desk_show_step(Desk *desk, int step) {
    const UndoState before = undo_state(desk);
    undo_note(&desk->undo, &before, 0);
    begin_step(desk, step);
    desk_keep_soon(desk, true);
}

static int64_t stamp_of(const char *name) {
    return library_builtin(name) ? 0 : platform_file_stamp(name);
}

// Reads the document's file and, if it is sound, puts it in place of the present one.
static bool read_document(Desk *desk, Document document, int step) {
    Error error;
    if (!library_open(&document.lesson, document.name.s, &document.overrides, &error)) {
        desk_tell(desk, true, "%s", error.message);
        return false;
    }
    const UndoState before = undo_state(desk);
    undo_note(&desk->undo, &before, 0);
    lesson_destroy(&desk->document.lesson);
    desk->document = document;
    desk->status.notice.until = 0;
    begin_step(desk, (int)clamp(step, 0, fmax(0, document.lesson.step_count - 1)));
    desk_keep_soon(desk, true);
    return true;
}

void desk_open(Desk *desk, const char *name) {
    // The file of the scene left off is rewritten as the user works, so it is not watched.
    const bool left_off = strcmp(name, settings_earlier_scene(&desk->settings).s) == 0;
    Document document = {.stamp = left_off ? 0 : stamp_of(name),
                         .serial = desk->document.serial + 1};
    text_append(document.name.s, sizeof document.name.s, "%s", name);
    if (read_document(desk, document, left_off ? desk->settings.earlier_step : 0)) {
        desk->status.sheet = SHEET_NONE;
    }
}

static bool reload_if_saved(Desk *desk) {
    Document *document = &desk->document;
    const int64_t stamp = document->stamp ? stamp_of(document->name.s) : 0;
    if (stamp == 0 || stamp == document->stamp) {
        return false;
    }
    document->stamp = stamp;
    if (read_document(desk, *document, desk->status.step)) {
        desk_tell(desk, false, "Reloaded %s", platform_file_name(document->name.s));
    }
    return true;
}

Desk *desk_create(const Document *document, int step, const Settings *settings, Error *error) {
    Desk *desk = memory_zeroed(1, sizeof *desk);
    desk->document = *document;
    desk->settings = *settings;
    desk->keep_at = INFINITY;
    desk->picked = KEY_COUNT;
    desk->status =
        (Status){MODE_CONTROLS, settings->theme, .hint = true, .catalog = &desk->catalog};
    desk->lab = lab_create(0);
    desk->exporter = exporter_create();
    if (!player_init(&desk->player, lesson_scene(&document->lesson, step), error)) {
        desk_destroy(desk);
        return NULL;
    }
    desk->player.playing = true;
    begin_step(desk, step);
    return desk;
}

void desk_destroy(Desk *desk) {
    if (desk) {
        exporter_destroy(desk->exporter);
        ui_destroy(&desk->ui);
        lab_destroy(desk->lab);
        player_destroy(&desk->player);
        catalog_destroy(&desk->catalog);
        lesson_destroy(&desk->document.lesson);
        free(desk);
    }
}

bool desk_update(Desk *desk, double now) {
    bool changed = player_is_moving(&desk->player) || lab_busy(desk->lab);
    desk->now = now;
    player_update(&desk->player);
    changed = reload_if_saved(desk) || changed;

    Error outcome = {0};
    if (exporter_update(desk->exporter, &desk->status.export, &outcome)) {
        desk_tell(desk, outcome.kind != ERROR_NONE, "%s", outcome.message);
        changed = true;
    }
    if (now >= desk->keep_at && !desk->ui.input.held) {
        desk_keep_now(desk);
        changed = true;
    }
    return changed;
}
