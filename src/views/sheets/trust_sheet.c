#include "views/sheets/trust_sheet.h"

#include "base/number.h"
#include "physics/methods/method.h"
#include "views/sheets/sheet.h"

static const char explanation[] =
    "The computer moves the pendulum in small steps, and each step is a little wrong. Chaos "
    "magnifies that error just as it magnifies a nudge. To see when it matters, a hidden copy runs "
    "RK4 at half the step, until an angle differs by 1°.";

static Text verdict_of(const Experiment *experiment) {
    const Moment latest = experiment_latest(experiment);
    if (isinf(latest.horizon)) {
        return text_format("So far, after %s s, they agree: this is the true motion.",
                           number_fixed(latest.t, 1).s);
    }
    return text_format("They parted at %s s. Until then this is the true motion; after it, %s.",
                       number_fixed(latest.horizon, 1).s,
                       run_is_plausible(&experiment->run, &latest)
                           ? "only one that this pendulum could make"
                           : "it shows the error of this method and step");
}

static const char *advice_for(const Pendulum *pendulum) {
    if (method_row(pendulum->method)->keeps_energy) {
        return "Half the step makes the error of RK4 about 16 times smaller, which in chaos buys "
               "only a few more seconds.";
    }
    return "This method is crude on purpose. RK4, under METHOD in the panel, gains far more than a "
           "finer step.";
}

// Takes its lines off the top of `column`.
static void draw_paragraph(Frame *frame, Rect *column, TextStyle style, const char *text) {
    rect_cut_top(column, UI_GAP + canvas_text_paragraph(frame->canvas, *column, style, text));
}

static void draw_finer_step_button(Frame *frame, Rect row, const Pendulum *pendulum) {
    const double step = pendulum->dt / 2;
    // The key's value, of which a method may take only a share.
    const double dt = step / method_row(pendulum->method)->step_share;
    const Text label = text_format("Restart with a step of %s ms", number_short(step * 1e3, 3).s);
    const ButtonSpec spec = {.label = label.s,
                             .tip = "Halve the step",
                             .look = LOOK_ACCENT,
                             .disabled = dt < key_row(KEY_DT)->min};
    const Rect button = rect_cut_right(&row, ui_button_width(frame->ui, label.s));
    if (ui_button(frame->ui, ui_id("finer step", 0), button, spec)) {
        frame_set(frame, KEY_DT, dt);
        frame_act(frame, (Action){.kind = ACTION_CLOSE});
    }
}

void trust_sheet_draw(Frame *frame) {
    const Pendulum *pendulum = &frame->experiment->run.pendulums[ROLE_A];
    const TextStyle quiet = {UI_TEXT, frame->theme->quiet};
    const TextStyle bold = {UI_TEXT, frame->theme->text, .weight = WEIGHT_BOLD};
    Rect inside = sheet_begin(frame, "How long is it true?", 560, 318);
    const Rect buttons = rect_cut_bottom(&inside, UI_CONTROL);
    draw_paragraph(frame, &inside, quiet, explanation);
    draw_paragraph(frame, &inside, bold, verdict_of(frame->experiment).s);
    draw_paragraph(frame, &inside, quiet, advice_for(pendulum));
    draw_finer_step_button(frame, buttons, pendulum);
}
