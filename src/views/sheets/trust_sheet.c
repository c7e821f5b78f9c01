#include "views/sheets/trust_sheet.h"

#include "base/number.h"
#include "physics/methods/method.h"
#include "scene/hide.h"
#include "sim/trust.h"
#include "views/sheets/sheet.h"

enum { WIDTH = 640, MOST_PARAGRAPHS = TRUST_PARTS + 3 };

typedef struct {
    const char *text;
    TextStyle style;
} Paragraph;

static const char explanation[] =
    "The computer moves the pendulum in small steps, and each step is a little wrong. Chaos "
    "magnifies that error just as it magnifies a nudge. To see when it matters, a hidden copy of "
    "each pendulum runs RK4 at half the step, until an angle differs by 1°.";

static const char unchecked[] = "The plot comes from runs of its own, which have no hidden copies. "
                                "In chaos, its single points are only typical.";

static Text pendulum_verdict(const Run *run, const Moment *latest, Role role) {
    const char *twin_name = role == ROLE_A ? "A" : "B";
    const char *name = run_has_twin(run) ? twin_name : "The pendulum";
    const double horizon = run_horizon(latest, role);
    if (isinf(horizon)) {
        return text_format("%s agrees with its copy so far, after %s s: it is the true motion.",
                           name, number_fixed(latest->t, 1).s);
    }
    return text_format("%s parted from its copy at %s s. Until then it is the true motion; after "
                       "that, %s.",
                       name, number_fixed(horizon, 1).s,
                       run_is_plausible(run, latest, role)
                           ? "only one that this pendulum could make"
                           : "it shows the error of its method and step");
}

static Text cloud_verdict(const Scene *scene, const CloudPicture *cloud) {
    const Text name =
        hide_covers_key(scene, KEY_DT)
            ? text_format("The cloud")
            : text_format("The cloud, at a step of %s ms,", number_short(1e3 * cloud->dt, 3).s);
    const CloudTrust trust = cloud->trust;
    if (isfinite(trust.horizon) && trust.horizon == trust.doubt) {
        return text_format("%s was true until %s s, when a member parted from its copy.", name.s,
                           number_fixed(trust.horizon, 1).s);
    }
    if (isfinite(trust.horizon)) {
        return text_format(
            "%s was true until at least %s s. A member parted from its copy at %s s.", name.s,
            number_fixed(trust.doubt, 1).s, number_fixed(trust.horizon, 1).s);
    }
    if (isfinite(trust.doubt)) {
        return text_format(
            "%s was true until at least %s s. Only %d members have copies, and their errors "
            "have grown too large to speak for the rest.",
            name.s, number_fixed(trust.doubt, 1).s, CLOUD_CHECKED);
    }
    if (cloud->behind) {
        return text_format("%s is still catching up, and is not yet checked at this time.", name.s);
    }
    return text_format("%s agrees with its copies so far.", name.s);
}

static const char *advice_for(const Run *run, const CloudPicture *cloud) {
    for (Role role = 0; role < run_shown_count(run); role++) {
        if (!method_row(run->pendulums[role].method)->keeps_energy) {
            return "This method is crude on purpose. RK4, chosen in the panel, gains far more than "
                   "a finer step.";
        }
    }
    if (cloud && cloud->dt > run->pendulums[ROLE_A].dt) {
        return "A cloud this large takes a longer step than the pendulum, so it stays true for "
               "less "
               "time. A smaller cloud takes a finer step.";
    }
    return "Half the step makes the error of RK4 about 16 times smaller, which in chaos buys only "
           "a "
           "few more seconds.";
}

// Draws the sheet, as high as its paragraphs need. Returns the row for a button.
static Rect draw_paragraphs(Frame *frame, const Paragraph *paragraphs, int count) {
    const UiId id = ui_id("trust sheet", 0);
    const double width = sheet_inside_width(frame, WIDTH);
    double height = UI_GAP + sheet_row(frame);
    for (int i = 0; i < count; i++) {
        height += UI_GAP +
                  canvas_text_height(frame->canvas, width, paragraphs[i].style, paragraphs[i].text);
    }
    Rect inside = sheet_begin_for_text(frame, "How long is it true?", WIDTH, height);
    const Rect buttons = rect_cut_bottom(&inside, sheet_row(frame));
    Rect rest = sheet_scroll_begin(frame, id, inside);
    for (int i = 0; i < count; i++) {
        rect_cut_top(&rest, UI_GAP + canvas_text_paragraph(frame->canvas, rest, paragraphs[i].style,
                                                           paragraphs[i].text));
    }
    sheet_scroll_end(frame, id, inside, rest);
    return buttons;
}

static void draw_finer_step_button(Frame *frame, Rect row, const Pendulum *pendulum) {
    const double step = pendulum->dt / 2;
    // The key's value, of which a method may take only a share.
    const double dt = step / method_row(pendulum->method)->step_share;
    const Text label =
        hide_covers_key(frame->scene, KEY_DT)
            ? text_format("Restart with half the step")
            : text_format("Restart with a step of %s ms", number_short(step * 1e3, 3).s);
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
    const Run *run = &frame->experiment->run;
    const Moment latest = experiment_latest(frame->experiment);
    const CloudPicture *cloud = analyzer_cloud(frame->analyzer);
    const TextStyle quiet = {UI_TEXT, frame->theme->quiet};
    const TextStyle bold = {UI_TEXT, frame->theme->text, .weight = WEIGHT_BOLD};

    Text verdicts[TRUST_PARTS];
    int verdict_count = 0;
    for (Role role = 0; role < run_shown_count(run); role++) {
        verdicts[verdict_count++] = pendulum_verdict(run, &latest, role);
    }
    if (cloud) {
        verdicts[verdict_count++] = cloud_verdict(frame->scene, cloud);
    }

    Paragraph paragraphs[MOST_PARAGRAPHS] = {{explanation, quiet}};
    int count = 1;
    for (int i = 0; i < verdict_count; i++) {
        paragraphs[count++] = (Paragraph){verdicts[i].s, bold};
    }
    if (trust_shows_unchecked(frame->scene)) {
        paragraphs[count++] = (Paragraph){unchecked, bold};
    }
    paragraphs[count++] = (Paragraph){advice_for(run, cloud), quiet};
    const Rect buttons = draw_paragraphs(frame, paragraphs, count);
    draw_finer_step_button(frame, buttons, &run->pendulums[ROLE_A]);
}
