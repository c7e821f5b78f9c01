#include "views/stage/overlay.h"

#include "ui/target.h"
#include "views/stage/angle_marks.h"
#include "views/stage/arrow_key.h"
#include "views/stage/arrows.h"
#include "views/stage/stage_notes.h"
#include "views/stage/symbol_labels.h"
#include "views/stage/virtual_work.h"
#include "views/systems/table.h"

enum { READOUT_GAP = 6 }; // layout units below each table

// The read-outs that do not depend on `show` or on the pointer.
static void add_system_readouts(Readout *readout, const Figure *figure) {
    const SystemView *view = system_view(figure->scene);
    // A cloud has its key in their corner.
    if (view->add_readouts && figure->scene->cloud == 0) {
        view->add_readouts(readout, figure);
    }
    // Shows that the gyroscopic coupling does no work.
    const Pendulum *twins = figure->run->pendulums;
    const bool has_gyro = twins[ROLE_A].bodies.gyro != 0 || twins[ROLE_B].bodies.gyro != 0;
    if (has_gyro && !hide_covers(figure->scene, QUANTITY_FORCE)) {
        const Energy energy = figure_readings(figure)->energy;
        readout_add_number(readout, "Energy", energy.kinetic + energy.potential,
                           figure->sample->moment.energy_scales[ROLE_A], " J");
    }
}

// Where they would crowd the pendulum, they take a fifth of the height, or what it has no use for.
static void shorten_for(Readout *readout, const Frame *frame, Rect area) {
    const bool stacked = frame->scene->twin == TWIN_OVERLAY;
    const bool has_legend = frame->kept->count > 0;
    const bool presenting = frame->status->mode == MODE_PRESENTER;
    const bool small_screen = presenting || (frame->ui->compact && stage_notes_is_narrow(area));
    if (stage_notes_is_cramped(area) || (small_screen && (stacked || has_legend))) {
        const double share = has_legend ? 0.15 : 0.22;
        const double height = fmax(share * area.h, area.h - area.w - 2 * STAGE_NOTES_LINE);
        const double rows = fmax(2, floor(height / READOUT_SMALL_LINE));
        readout_shorten(readout, (int)(stacked ? rows / 2 : rows));
    }
}

static void draw_warning(Frame *frame, Rect *column, Text warning, bool cramped) {
    if (warning.s[0] == '\0') {
        return;
    }
    rect_cut_top(column, 4);
    const Rect room = {column->x, column->y, fmin(column->w, 340), column->h};
    const TextStyle style = {cramped ? UI_SMALL : UI_SMALL + 1, frame->theme->bad};
    rect_cut_top(column, canvas_text_paragraph(frame->canvas, room, style, warning.s));
}

// Whether the button lies under the read-outs. While presenting it is at the foot of the stage.
static bool has_button_in_column(const Frame *frame) {
    return stage_notes_has_mute_button(frame) && frame->status->mode != MODE_PRESENTER;
}

static void draw_mute_button(Frame *frame, Rect column, Rect area) {
    const double width = ui_button_width(frame->ui, "Sound off");
    Rect rect = {column.x, column.y, width, UI_CONTROL - 4};
    if (!has_button_in_column(frame)) {
        const Rect foot = rect_cut_bottom(&area, target_size(frame->ui, rect.h + 4));
        rect = rect_around(point_moved(rect_right(foot), -width / 2, 0), width, rect.h);
    }
    frame_button(frame, rect, ACTION_MUTE,
                 (ButtonSpec){.label = frame->status->muted ? "Sound off" : "Sound on",
                              .look = has_button_in_column(frame) ? LOOK_FILLED : LOOK_BARE});
}

// Takes the figure's read-outs off the top of `column`.
static void draw_readouts(Frame *frame, const Figure *figure, Rect *column) {
    const Scene *scene = frame->scene;
    const SystemView *view = system_view(scene);
    const Rect area = figure->camera.area;
    Readout readout = {.count = 0};
    add_system_readouts(&readout, figure);
    // Twins that share a pivot would bury each other's marks.
    if (figure->role == ROLE_A || scene->twin == TWIN_SIDE) {
        virtual_work_draw(frame, figure, &readout);
    }
    shorten_for(&readout, frame, area);
    if (figure->lettered && readout.count > 0) {
        Text *first = &readout.rows[0].label;
        *first = text_format("%s: %s", figure->role == ROLE_A ? "A" : "B", first->s);
    }
    if (frame_shows_readouts(frame)) {
        readout_draw(frame, column, &readout,
                     scene->twin == TWIN_OVERLAY ? figure_color(figure) : frame->theme->text);
    }
    if (view->warning && !frame->status->clean) {
        draw_warning(frame, column, view->warning(figure), stage_notes_is_cramped(area));
    }
    rect_cut_top(column, READOUT_GAP);
}

// The part of a figure's area that the stage's notes leave free.
static Rect free_column(const Scene *scene, Rect area, double top) {
    Rect column = rect_inset(area, UI_GAP, 6);
    rect_cut_top(&column, top + 2);
    // On a narrow stage, the time at which twins part stands above the scale.
    const int notes = scene->twin != TWIN_OFF && column.w < 400 ? 2 : 1;
    rect_cut_bottom(&column, notes * STAGE_NOTES_LINE + 6);
    return column;
}

// One twin is enough to tell what the symbols mean. A machine seen from afar has no room for them.
static bool has_symbols(const Figure *figure) {
    const double length = bodies_total_length(figure_bodies(figure)) * figure->camera.scale;
    return figure->role == ROLE_A && symbol_labels_are_shown(figure->scene) &&
           length > 0.7 * angle_marks_radius(figure);
}

// What names a part of the drawing. It comes last, to stand clear of all the rest.
static void draw_marks(Frame *frame, const Figure *figure, const ArrowList *arrows,
                       const LabelSpace *space) {
    if (has_symbols(figure)) {
        symbol_labels_draw(figure, space);
    }
    if (word_list_has(frame->scene->show, SHOW_ANGLES)) {
        angle_marks_draw_values(figure, space, 0);
    }
    arrows_draw_labels(arrows, space);
}

// For the `count` figures that share an area.
static void draw_over_area(Frame *frame, const Figure *figures, int count, Rect column,
                           LabelSpace space) {
    const Rect area = figures->camera.area;
    const Rect outer = canvas_clip(frame->canvas, area);
    if (word_list_has(frame->scene->show, SHOW_ANGLES) || has_symbols(figures)) {
        angle_marks_draw_arcs(figures);
    }
    ArrowList arrows = {.count = 0};
    for (int i = 0; i < count; i++) {
        arrow_list_add(&arrows, frame, &figures[i]);
    }
    arrows_draw(&arrows, figures, count);
    for (int i = 0; i < count; i++) {
        draw_readouts(frame, &figures[i], &column);
    }
    const bool is_last = figures[count - 1].role + 1 == run_shown_count(figures->run);
    if (is_last && stage_notes_has_mute_button(frame)) {
        draw_mute_button(frame, column, area);
        rect_cut_top(&column, UI_CONTROL);
    }
    if (figures->role == ROLE_A) {
        arrow_key_draw(frame, figures, column);
    }
    space.bounds = rect_inset(area, 2, 2);
    draw_marks(frame, figures, &arrows, &space);
    canvas_unclip(frame->canvas, outer);
}

void overlay_draw(Frame *frame, const Figure *figures, Role count, double top, LabelSpace space) {
    const Scene *scene = frame->scene;
    const int together = scene->twin == TWIN_SIDE ? 1 : (int)count;
    for (int role = 0; role < (int)count; role += together) {
        const Rect area = figures[role].camera.area;
        const bool is_level = area.y == figures[ROLE_A].camera.area.y;
        const Rect column =
            free_column(scene, area, is_level ? top : stage_notes_names_height(frame));
        draw_over_area(frame, &figures[role], together, column, space);
    }
}

static double height_of_role(const Frame *frame, Rect area, Role role) {
    const Experiment *experiment = frame->experiment;
    const Figure figure = {.scene = &experiment->scene,
                           .run = &experiment->run,
                           .sample = &experiment->shown,
                           .role = role};
    Readout readout = {.count = 0};
    add_system_readouts(&readout, &figure);
    shorten_for(&readout, frame, area);
    const double hint = role == ROLE_A && virtual_work_is_hinted(frame, area) ? READOUT_LINE : 0;
    const double height = readout_height(frame, &readout, area.w - 2 * UI_GAP) + hint;
    return height > 0 && frame_shows_readouts(frame) ? height + READOUT_GAP : 0;
}

double overlay_readouts_height(const Frame *frame, Rect area) {
    const Experiment *experiment = frame->experiment;
    const bool stacked = experiment->scene.twin == TWIN_OVERLAY;
    double height = 0;
    for (Role role = 0; role < run_shown_count(&experiment->run); role++) {
        const double own = height_of_role(frame, area, role);
        height = stacked ? height + own : fmax(height, own);
    }
    return height + (has_button_in_column(frame) ? UI_CONTROL : 0);
}
