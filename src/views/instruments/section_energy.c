#include "views/instruments/section_energy.h"

#include "analysis/section.h"
#include "base/number.h"
#include "scene/hide.h"
#include "scene/scene_build.h"
#include "ui/target.h"

Text section_energy_text(const Frame *frame) {
    if (hide_covers(frame->scene, QUANTITY_FORCE) || !frame_shows_readouts(frame)) {
        return text_format("?");
    }
    const double energy = section_shell(frame->scene).energy;
    const Text number = fabs(energy) >= 1 ? number_fixed(energy, 1) : number_short(energy, 2);
    return text_format("%s J", number.s);
}

bool section_energy_slides(const Frame *frame) {
    return frame->status->mode != MODE_PICTURE && !hide_covers(frame->scene, QUANTITY_FORCE);
}

// Moves the start to about this energy (J), with round angles and spins.
static void set_energy(Frame *frame, double energy) {
    Action action = {.kind = ACTION_EDIT, .scene = frame->experiment->scene};
    Scene *scene = &action.scene;
    section_start_with(scene, energy);
    for (int i = 0; i < scene_build_body_count(scene); i++) {
        scene->theta[i] = round(10 * scene->theta[i]) / 10;
        scene->omega[i] = number_rounded(scene->omega[i], 4);
    }
    scene->stretch = number_rounded(scene->stretch, 5);
    frame_act(frame, action);
}

// Its travel goes as the root of the energy, to give the low energies room.
void section_energy_draw_slider(Frame *frame, Rect rect) {
    const EnergyShell shell = section_shell(frame->scene);
    Ui *ui = frame->ui;
    const UiId id = ui_id("section energy", 0);
    const double highest = section_highest_energy(&shell.pendulum);
    double fraction = sqrt(clamp(shell.energy / highest, 0, 1));
    const int arrows = ui_focusable(ui, id, rect_inset(rect, -4, 0)) ? ui_arrows(ui) : 0;
    ui_tip(ui, id, rect,
           ui_hint(ui, "Moves the start to this energy\nArrows adjust, Shift is finer",
                   "Moves the start to this energy"));
    const Interaction interaction = ui_track(ui, id + 1, rect, &fraction, frame->theme->a);
    if (!interaction.held && arrows == 0) {
        return;
    }
    fraction = clamp(fraction + arrows * (ui->input.shift ? 0.002 : 0.01), 0.01, 1);
    set_energy(frame, highest * fraction * fraction);
    ui->focus = id;
    if (interaction.held && !interaction.released) {
        frame_act(frame, (Action){.kind = ACTION_HOLD});
    }
}

void section_energy_offer_no_friction(Frame *frame, Rect *chart) {
    enum { REASON_HEIGHT = 80 };
    const Pendulum pendulum = scene_build_model(&frame->experiment->scene);
    if (frame->status->mode == MODE_PICTURE || !bodies_have_friction(&pendulum.bodies) ||
        pendulum.system->strikes) {
        return;
    }
    const ButtonSpec spec = {.label = "Remove the friction",
                             .tip = "Set it to zero, and restart. Undo brings it back",
                             .look = LOOK_ACCENT};
    const double height = target_size(frame->ui, UI_CONTROL);
    *chart = rect_around(rect_centre(*chart), chart->w, fmin(chart->h, REASON_HEIGHT + height));
    const Rect button = rect_around(rect_centre(rect_cut_bottom(chart, height)),
                                    ui_button_width(frame->ui, spec.label), height);
    if (ui_button(frame->ui, ui_id("no friction", 0), button, spec)) {
        Action action = {.kind = ACTION_EDIT, .scene = frame->experiment->scene};
        action.scene.friction1 = 0;
        action.scene.friction2 = 0;
        frame_act(frame, action);
        frame_act(frame, (Action){.kind = ACTION_RESTART});
    }
}
