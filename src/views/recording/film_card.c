#include "views/recording/film_card.h"

#include "base/number.h"
#include "ui/target.h"
#include "views/recording/answer_field.h"
#include "views/recording/figures.h"
#include "views/recording/marking.h"
#include "views/recording/overview.h"
#include "views/recording/results.h"

enum { ROW = 30, LOW_ROW = 21, LOW_BELOW = 330, SAMPLE = 17 }; // layout units

// Takes it off the left of `row`, if it fits there.
static bool draw_if_room(Frame *frame, Rect *row, TextStyle style, const char *text) {
    if (canvas_text_width(frame->canvas, style, text) > row->w) {
        return false;
    }
    rect_cut_left(row, canvas_text_draw(frame->canvas, rect_left(*row), style, text) + UI_PAD);
    return true;
}

static void draw_button_right(Frame *frame, Rect *row, ActionKind kind, const char *label) {
    const Rect rect = rect_cut_right(row, ui_button_width(frame->ui, label) - 6);
    frame_button(frame, rect_inset(rect, 0, 3), kind,
                 (ButtonSpec){.label = label, .look = LOOK_SUNKEN});
    rect_cut_right(row, 6);
}

// For putting frames right, while the film stands. Takes them off the right of `row`.
static void draw_frame_tools(Frame *frame, Rect *row) {
    const Race *race = frame->race;
    if (overview_of(frame)->lost > 0) {
        draw_button_right(frame, row, ACTION_NEXT_LOST, "Next lost");
    }
    if (!race->measurement.is_film || frame->status->playing) {
        return;
    }
    if (race->is_corrected) {
        draw_button_right(frame, row, ACTION_UNCORRECT, action_row(ACTION_UNCORRECT)->label);
    } else if (!overview_is_lost(fit_recording(race->measurement.fit), race->frame)) {
        const ButtonSpec spec = {.label = "Leave out",
                                 .tip = "Count this frame as lost. Or drag a ring to its joint",
                                 .look = LOOK_SUNKEN};
        const Rect rect = rect_cut_right(row, ui_button_width(frame->ui, spec.label) - 6);
        if (ui_button(frame->ui, ui_id("lose frame", 0), rect_inset(rect, 0, 3), spec)) {
            figures_lose_frame(frame);
        }
        rect_cut_right(row, 6);
    }
}

static Text frame_note(const Race *race) {
    const Recording *recording = fit_recording(race->measurement.fit);
    const char *state = race->is_corrected ? ", put right" : "";
    return text_format("%s %zu%s", race->measurement.is_film ? "frame" : "row", race->frame + 1,
                       overview_is_lost(recording, race->frame) ? ", lost" : state);
}

static void draw_header(Frame *frame, Rect row, bool says_result) {
    const Race *race = frame->race;
    const MeasurementState *measurement = &race->measurement;
    const Theme *theme = frame->theme;
    const TextStyle bold = {row.h < ROW ? UI_SMALL : UI_TEXT, theme->text, .weight = WEIGHT_BOLD};
    const TextStyle quiet = {UI_SMALL, theme->quiet};
    const bool controls = frame->status->mode == MODE_CONTROLS && measurement->fit;
    if (controls) {
        draw_frame_tools(frame, &row);
    } else if (measurement->fit && frame->status->mode == MODE_PRESENTER && race->can_release) {
        draw_button_right(frame, &row, ACTION_RELEASE_HERE, "Release");
    }
    if (says_result && measurement->fit && frame_shows_readouts(frame)) {
        draw_if_room(frame, &row, bold, results_length_line(frame).s);
        draw_if_room(frame, &row, quiet, results_horizon_line(frame).s);
        return;
    }
    // The other cards have the name too, so the frame's number comes first where room is short.
    const Text note = controls && !frame->status->playing ? frame_note(race) : (Text){""};
    const double note_width =
        note.s[0] ? canvas_text_width(frame->canvas, quiet, note.s) + UI_PAD : 0;
    if (canvas_text_width(frame->canvas, bold, measurement->name.s) + note_width <= row.w) {
        draw_if_room(frame, &row, bold, measurement->name.s);
    } else if (!measurement->fit) {
        rect_cut_left(&row,
                      canvas_text_fit(frame->canvas, row, bold, measurement->name.s) + UI_PAD);
    }
    if (note.s[0]) {
        draw_if_room(frame, &row, quiet, note.s);
    }
    if (measurement->is_film) {
        draw_if_room(
            frame, &row, quiet,
            text_format("%s frames a second", number_short(answer_field_rate(frame), 4).s).s);
    }
}

static void draw_key(Frame *frame, Rect row) {
    const Race *race = frame->race;
    const TextStyle style = {row.h < ROW ? UI_SMALL : UI_TEXT - 1, frame->theme->text};
    canvas_ring(frame->canvas, point_moved(rect_left(rect_cut_left(&row, SAMPLE)), 6, 0), 5,
                (Pen){1.8, frame->theme->b});
    draw_if_room(frame, &row, style, "measured");
    if (!race->has_model || row.w < SAMPLE + canvas_text_width(frame->canvas, style, "model")) {
        return;
    }
    canvas_disc(frame->canvas, point_moved(rect_left(rect_cut_left(&row, SAMPLE)), 6, 0), 5.5,
                frame->theme->a);
    const char *model = race->is_as_fitted ? "model" : "changed model";
    const Text at = number_fixed(race->released_at, 2);
    if (!draw_if_room(frame, &row, style, text_format("%s, released at %s s", model, at.s).s) &&
        !draw_if_room(frame, &row, style, text_format("%s, from %s s", model, at.s).s)) {
        draw_if_room(frame, &row, style, "model");
    }
}

// On the picture itself, so that no crop and no option loses it.
static void draw_simulated_label(Frame *frame, Rect picture) {
    const Theme *theme = joint_handle_theme(frame);
    const TextStyle style = {UI_SMALL, theme->text, ALIGN_CENTRE, WEIGHT_BOLD};
    const char *text = picture.w < 130 ? "Simulated" : "Simulated film";
    const Rect box = {picture.x + 5, picture.y + 5,
                      canvas_text_width(frame->canvas, style, text) + 12, 20};
    canvas_box(frame->canvas, box, 4, color_faded(theme->background, 0.85));
    canvas_text_draw(frame->canvas, rect_centre(box), style, text);
}

static void draw_film(Frame *frame, Rect room) {
    const MeasurementState *measurement = &frame->race->measurement;
    const FilmPlace place = film_picture_place(frame->race, room);
    ui_note_area(frame->ui, ui_id("film", 0), place.area);
    film_picture_draw(frame, &place);
    if (measurement->facts.is_simulated) {
        draw_simulated_label(frame, place.area);
    }
    if (measurement->fit) {
        figures_draw_on_film(frame, &place);
    } else {
        marking_draw(frame, &place);
    }
}

void film_card_draw(Frame *frame, Rect rect, bool says_result) {
    const MeasurementState *measurement = &frame->race->measurement;
    const bool low = rect.h < LOW_BELOW;
    const bool has_buttons = frame->status->mode != MODE_PICTURE && measurement->fit;
    const double margin = rect.w < 300 ? UI_GAP - 2 : UI_PAD;
    canvas_box(frame->canvas, rect, UI_ROUND + 2, frame->theme->card);
    ui_note_area(frame->ui, ui_id("film card", 0), rect);
    double header_height = low ? LOW_ROW : ROW + 4;
    if (has_buttons) {
        header_height = target_size(frame->ui, fmax(header_height, ROW - 4));
    }
    const Rect header = rect_cut_top(&rect, frame->status->clean ? 0 : header_height);
    const double key_height = low ? LOW_ROW : ROW;
    const Rect foot = rect_cut_bottom(&rect, measurement->fit ? key_height : UI_ROUND + 2);
    if (header.h > 0) {
        draw_header(frame, rect_inset(header, margin, 0), says_result);
    }
    if (measurement->fit) {
        draw_key(frame, rect_inset(foot, margin, 0));
    }
    // Last, since the magnifier may lie over the rest.
    if (measurement->is_film) {
        draw_film(frame, rect);
    } else {
        figures_draw_on_stage(frame, rect);
    }
    if (measurement->fit && measurement->step != MEASUREMENT_FITTED) {
        ui_progress(frame->ui, (Rect){rect.x, rect.y, rect.w, 4}, measurement->progress,
                    frame->theme->a);
    }
}
