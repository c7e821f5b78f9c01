#include "views/recording/joint_handle.h"

#include "ui/target.h"

enum { KEY_STEP = 6, LEAST_DRAG = 2 }; // layout units

// The move that is under way. There is only one at a time.
typedef struct {
    UiId id; // of its handle, or 0
    Planar at;
    Point pressed_at;
    bool by_keys, moved;
} Move;

static Move *move_of(Ui *ui) {
    return ui_memory(ui, ui_id("joint move", 0), sizeof(Move), NULL);
}

const char *joint_handle_name(Joint joint) {
    static const char *const names[JOINT_COUNT] = {"pivot", "elbow", "tip"};
    return names[joint];
}

static Planar kept_in_picture(const FilmPlace *place, Point point) {
    const Rect kept = rect_kept_in((Rect){point.x, point.y, 0, 0}, rect_inset(place->area, 1, 1));
    return film_picture_pixels(place, (Point){kept.x, kept.y});
}

static void pause_film(Frame *frame) {
    if (frame->status->playing) {
        frame_act(frame, (Action){.kind = ACTION_PLAY});
    }
}

static void follow_keys(Frame *frame, const FilmPlace *place, UiId id, JointHandle *handle) {
    Ui *ui = frame->ui;
    Move *move = move_of(ui);
    const double step = ui->input.shift ? fmin(place->scale, 1) : KEY_STEP;
    const int dx = (int)ui_key(ui, SDLK_RIGHT) - (int)ui_key(ui, SDLK_LEFT);
    const int dy = (int)ui_key(ui, SDLK_DOWN) - (int)ui_key(ui, SDLK_UP);
    if (dx != 0 || dy != 0) {
        const Point from = film_picture_point(place, move->id == id ? move->at : handle->at);
        *move = (Move){.id = id,
                       .at = kept_in_picture(place, point_moved(from, step * dx, step * dy)),
                       .by_keys = true};
        pause_film(frame);
    }
    if (move->id == id && ui_key(ui, SDLK_ESCAPE)) {
        move->id = 0;
    }
    if (move->id == id) {
        handle->at = move->at;
        handle->active = true;
    }
    handle->hovered = true;
    handle->placed = ui_key(ui, SDLK_RETURN);
    if (handle->placed) {
        move->id = 0;
    }
}

static bool is_cancelled(Ui *ui, Interaction interaction) {
    const bool cancelled = interaction.held && ui_key(ui, SDLK_ESCAPE);
    if (cancelled) {
        ui_cancel_drag(ui);
    }
    return cancelled;
}

// A move by the keys ends when its handle loses the focus.
static bool has_focus(Ui *ui, UiId id, Rect rect) {
    const bool focused = ui_focusable(ui, id, rect);
    Move *move = move_of(ui);
    if (!focused && move->id == id && ui->active != id) {
        move->id = 0;
    }
    return focused;
}

static bool is_nearest(Point pointer, const FilmPlace *place, Joint joint, const Planar *places) {
    const double own = point_distance(pointer, film_picture_point(place, places[joint]));
    for (Joint other = 0; other < JOINT_COUNT; other++) {
        if (point_distance(pointer, film_picture_point(place, places[other])) < own) {
            return false;
        }
    }
    return true;
}

JointHandle joint_handle_move(Frame *frame, const FilmPlace *place, Joint joint,
                              const Planar places[JOINT_COUNT]) {
    const Planar at = places[joint];
    Ui *ui = frame->ui;
    Move *move = move_of(ui);
    const UiId id = ui_id("joint", (int)joint);
    const Point centre = film_picture_point(place, at);
    const double side = 2 * joint_handle_radius(place) + 4;
    const Rect target = target_around(ui, rect_around(centre, side, side));
    const Interaction interaction =
        ui_interact(ui, id, is_nearest(ui->pointer, place, joint, places) ? target : (Rect){0});
    JointHandle handle = {.at = at, .hovered = interaction.hovered};
    if (interaction.hovered || interaction.held) {
        ui->cursor = CURSOR_MOVE;
    }
    if (interaction.pressed) {
        *move = (Move){.id = id, .at = at, .pressed_at = ui->pointer};
        pause_film(frame);
    }
    if (interaction.held && !is_cancelled(ui, interaction)) {
        const Point from = film_picture_point(place, move->at);
        move->moved = move->moved || point_distance(move->pressed_at, ui->pointer) >= LEAST_DRAG;
        handle.at = kept_in_picture(place, point_moved(from, ui->pointer.x - move->pressed_at.x,
                                                       ui->pointer.y - move->pressed_at.y));
        handle.active = true;
        handle.placed = interaction.released && move->moved;
    }
    const bool keyed = move->id == id && move->by_keys;
    const Rect ring = rect_around(keyed ? film_picture_point(place, move->at) : centre, side, side);
    if (has_focus(ui, id, ring)) {
        follow_keys(frame, place, id, &handle);
        handle.deleted = ui_key(ui, SDLK_DELETE) || ui_key(ui, SDLK_BACKSPACE);
    }
    if (!handle.active) {
        ui_tip(ui, id, ring,
               text_format("Drag it to the %s  (arrows, then Enter)", joint_handle_name(joint)).s);
    }
    return handle;
}

JointHandle joint_handle_place(Frame *frame, const FilmPlace *place) {
    Ui *ui = frame->ui;
    const UiId id = ui_id("joint", JOINT_COUNT);
    const Interaction interaction = ui_interact(ui, id, place->area);
    JointHandle handle = {.at = film_picture_pixels(place, rect_centre(place->area))};
    if (interaction.pressed) {
        pause_film(frame);
    }
    if (has_focus(ui, id, place->area)) {
        follow_keys(frame, place, id, &handle);
        handle.active = true;
        if (handle.placed) { // the next joint is looked for from here
            *move_of(ui) = (Move){.id = id, .at = handle.at, .by_keys = true};
        }
        return handle;
    }
    const bool pointed = interaction.held || (interaction.hovered && !ui->input.by_finger);
    if (pointed && !is_cancelled(ui, interaction)) {
        ui->cursor = CURSOR_CROSS;
        handle.at = kept_in_picture(place, ui->pointer);
        handle.active = true;
        handle.placed = interaction.released && interaction.hovered;
    }
    return handle;
}

double joint_handle_radius(const FilmPlace *place) {
    return clamp(fmin(place->area.w, place->area.h) / 36, 7, 13);
}

const Theme *joint_handle_theme(const Frame *frame) {
    return frame->theme->patterned ? frame->theme : theme_get(THEME_DARK);
}

void joint_handle_draw_ring(Frame *frame, Point at, double radius, Color color) {
    const Color rim = color_faded(joint_handle_theme(frame)->background, 0.6);
    canvas_ring(frame->canvas, at, radius, (Pen){4.2, rim});
    canvas_ring(frame->canvas, at, radius, (Pen){2.2, color});
}

void joint_handle_draw_label(Frame *frame, const FilmPlace *place, Point at, const char *text) {
    const Theme *theme = joint_handle_theme(frame);
    const TextStyle style = {UI_SMALL, theme->text, ALIGN_CENTRE};
    const Rect wanted = rect_around(point_moved(at, 0, joint_handle_radius(place) + 14),
                                    canvas_text_width(frame->canvas, style, text) + 10, 18);
    const Rect box = rect_kept_in(wanted, place->area);
    canvas_box(frame->canvas, box, 4, color_faded(theme->background, 0.85));
    canvas_text_draw(frame->canvas, rect_centre(box), style, text);
}
