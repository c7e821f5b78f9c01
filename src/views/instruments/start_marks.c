#include "views/instruments/start_marks.h"

#include "base/number.h"
#include "views/instruments/instrument_card.h"

void start_marks_ring(Frame *frame, Point at) {
    canvas_ring(frame->canvas, at, 7, (Pen){4.5, color_faded(frame->theme->background, 0.8)});
    canvas_ring(frame->canvas, at, 7, (Pen){2, frame->theme->text});
}

void start_marks_spins(Frame *frame, Rect *body) {
    const Coordinates coordinates = frame->experiment->run.pendulums[ROLE_A].coordinates;
    const Scene *scene = &frame->experiment->scene;
    Scene at_rest = *scene;
    Text spins = {""};
    for (int i = 0; i < coordinates.count; i++) {
        // A long chain lists only the links that are thrown.
        if (coordinates.list[i].is_angle && (coordinates.count <= 2 || scene->omega[i] != 0)) {
            text_append(spins.s, sizeof spins.s, "%s%s = %s°/s", spins.s[0] ? ", " : "",
                        coordinates.list[i].symbols[VARIABLE_RATE],
                        number_short(scene->omega[i], 3).s);
            at_rest.omega[i] = 0;
        }
    }
    if (!keys_differ(scene, &at_rest, AFFECTS_START)) {
        return;
    }
    Rect row = {body->x, body->y, body->w, 28};
    if (instrument_card_button(frame, &row, "From rest", "Set the start spins to zero")) {
        frame_act(frame, (Action){.kind = ACTION_EDIT, .scene = at_rest});
    }
    const TextStyle style = {UI_SMALL, frame->theme->text};
    const Text text = text_format("Thrown at %s", spins.s);
    const double height = canvas_text_height(frame->canvas, row.w, style, text.s);
    row.h = rect_cut_top(body, fmax(row.h, height)).h;
    canvas_text_paragraph(frame->canvas, rect_around(rect_centre(row), row.w, height), style,
                          text.s);
}
