// Explains the horizon, and offers a finer step.
#include "views/sheets/sheet.h"

#include "base/number.h"

void trust_sheet_draw(Frame *frame) {
    const Experiment *experiment = frame->experiment;
    const Pendulum *pendulum = &experiment->run.pendulums[ROLE_A];
    const Moment *latest = experiment_latest(experiment);
    const Text verdict =
        isinf(latest->horizon)
            ? text_format("So far, after %s s, they agree: this is the true motion.",
                          number_fixed(latest->t, 1).s)
            : text_format("They parted at %s s. Until then this is the true motion; after it, %s.",
                          number_fixed(latest->horizon, 1).s,
                          run_is_plausible(&experiment->run, latest)
                              ? "only one that this pendulum could make"
                              : "it shows the error of this method and step");
    const char *const paragraphs[] = {
        "The computer moves the pendulum in small steps, and each step is a little wrong. Chaos "
        "magnifies that error just as it "
        "magnifies a nudge. To see when it matters, a hidden copy runs RK4 at half the step, until "
        "an angle differs by 1°.",
        verdict.s,
        !pendulum_keeps_energy(pendulum) ? "This method is crude on purpose. RK4, under METHOD in "
                                           "the panel, gains far more than a finer step."
                                         : "Half the step makes the error of RK4 about 16 times "
                                           "smaller, which in chaos buys only a "
                                           "few more seconds.",
    };
    Rect inside = sheet_begin(frame, "How long is it true?", 560, 318);
    Rect buttons = rect_cut_bottom(&inside, UI_CONTROL);
    for (int i = 0; i < COUNT_OF(paragraphs); i++) {
        const TextStyle style = {UI_TEXT, i == 1 ? frame->theme->text : frame->theme->quiet,
                                 .weight = i == 1 ? WEIGHT_BOLD : WEIGHT_REGULAR};
        rect_cut_top(&inside,
                     UI_GAP + canvas_text_paragraph(frame->canvas, inside, style, paragraphs[i]));
    }

    const double finer = pendulum->method == METHOD_HALF_STEP ? pendulum->dt : pendulum->dt / 2;
    const Text label =
        text_format("Restart with a step of %s ms", number_short(pendulum->dt / 2 * 1e3, 3).s);
    const ButtonSpec spec = {label.s, .tip = "Halve the step", .look = LOOK_ACCENT,
                             .disabled = finer < key_row(KEY_DT)->min};
    if (ui_button(frame->ui, ui_id("finer step", 0),
                  rect_cut_right(&buttons, ui_button_width(frame->ui, label.s)), spec)) {
        frame_set(frame, KEY_DT, finer);
        frame_act(frame, (Action){ACTION_CLOSE});
    }
}
