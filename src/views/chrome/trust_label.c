#include "views/chrome/trust_label.h"

#include "views/common/trust_basis.h"

typedef struct {
    const char *full, *brief;
} Label;

// For the one part that is not true, where others are.
static const Label exceptions[TRUST_PARTS][TRUST_LEVELS] = {
    [TRUST_OF_A] = {[TRUST_TYPICAL] = {"A is now only typical", "A only typical"},
                    [TRUST_WRONG] = {"A is no longer true", "A not true"}},
    [TRUST_OF_B] = {[TRUST_TYPICAL] = {"B is now only typical", "B only typical"},
                    [TRUST_WRONG] = {"B is no longer true", "B not true"}},
    [TRUST_OF_CLOUD] = {[TRUST_UNKNOWN] = {"Cannot tell for the cloud", "Cannot tell"},
                        [TRUST_TYPICAL] = {"The cloud is only typical", "Cloud typical"},
                        [TRUST_WRONG] = {"The cloud is not true", "Cloud untrue"}},
};

// For the one part that is true, where several are not.
static const Label only_true[TRUST_PARTS] = {
    [TRUST_OF_A] = {"Only A is still true", "Only A true"},
    [TRUST_OF_B] = {"Only B is still true", "Only B true"},
    [TRUST_OF_CLOUD] = {"Only the cloud is still true", "Only cloud"},
};

static int untrue_count(const Trust *trust) {
    return TRUST_PARTS - trust_count(trust, TRUST_ABSENT) - trust_count(trust, TRUST_TRUE);
}

static Label label_of(const Trust *trust, const Scene *scene) {
    const int untrue = untrue_count(trust);
    if (untrue == 0 && trust_shows_unchecked(scene)) {
        return (Label){"Swing true, plot unchecked", "Swing true"};
    }
    // Beside a real pendulum, "true" would seem to say that the model still follows it.
    if (untrue == 0 && scene->view == VIEW_RECORDING) {
        return (Label){"The model's steps are fine", "Steps fine"};
    }
    if (untrue == 0) {
        return (Label){"Still the true motion", "Still true"};
    }
    if (trust_count(trust, TRUST_TRUE) > 0) {
        for (TrustPart part = 0; part < TRUST_PARTS; part++) {
            const TrustLevel level = trust->levels[part];
            if (untrue == 1 && exceptions[part][level].full) {
                return exceptions[part][level];
            }
            if (untrue > 1 && level == TRUST_TRUE) {
                return only_true[part];
            }
        }
    }
    if (trust_count(trust, TRUST_WRONG) == 0) {
        return (Label){"Now only a typical motion", "Only typical"};
    }
    return (Label){"No longer the true motion", "Not true"};
}

double trust_label_width(bool brief) {
    return brief ? 118 : 208;
}

void trust_label_draw(Frame *frame, Rect *row, bool brief) {
    Ui *ui = frame->ui;
    const Theme *theme = frame->theme;
    const UiId id = ui_id("trust", 0);
    Rect box = rect_cut_right(row, trust_label_width(brief));
    const Interaction interaction = ui_interact(ui, id, box);
    ui_tip(ui, id, box, action_tip(ACTION_EXPLAIN_TRUST).s);
    const bool entered = ui_focusable(ui, id, box) && ui_key(ui, SDLK_RETURN);
    if (entered || interaction.clicked) {
        frame_act(frame, (Action){.kind = ACTION_EXPLAIN_TRUST});
    }
    if (interaction.hovered) {
        canvas_box(frame->canvas, box, UI_ROUND, theme->card);
    }

    // A dot, and later a ring, so that they differ by more than colour.
    const Experiment *experiment = frame->experiment;
    const Trust trust =
        trust_at(&experiment->run, &experiment->shown.moment, analyzer_cloud(frame->analyzer));
    const Point centre = rect_centre(rect_cut_left(&box, 22));
    if (untrue_count(&trust) == 0) {
        canvas_ring(frame->canvas, centre, 4.2, (Pen){0, theme->good});
    } else {
        canvas_ring(frame->canvas, centre, 3.5, (Pen){1.6, theme->b});
    }
    const Color color = frame->status->mode == MODE_CONTROLS ? theme->text : theme->quiet;
    const Label label = label_of(&trust, frame->scene);
    const char *text = brief ? label.brief : label.full;
    // Beside a recording, "measured" means the real pendulum. The sheet still gives the basis.
    if (frame->race) {
        canvas_text_fit(frame->canvas, box, (TextStyle){UI_TEXT, color}, text);
        return;
    }
    Rect lines = rect_around(rect_centre(box), box.w, UI_CONTROL);
    canvas_text_fit(frame->canvas, rect_cut_top(&lines, UI_TEXT + 2), (TextStyle){UI_TEXT, color},
                    text);
    canvas_text_fit(frame->canvas, lines, (TextStyle){UI_SMALL, theme->quiet}, trust_basis(&trust));
}
