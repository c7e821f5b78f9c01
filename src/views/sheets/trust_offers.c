#include "views/sheets/trust_offers.h"

#include "analysis/taylor_scheduler.h"
#include "physics/methods/method.h"
#include "physics/methods/precise/precise.h"
#include "scene/hide.h"
#include "scene/scene_check.h"
#include "scene/twin.h"
#include "sim/trust.h"
#include "views/common/wording.h"
#include "views/sheets/sheet.h"

enum { BUTTON_GAP = 6 };

static void add_remark(TrustOffers *offers, const char *sentence) {
    text_append(offers->remark.s, sizeof offers->remark.s, "%s%s", offers->remark.s[0] ? " " : "",
                sentence);
}

// False if the offer's scene is refused.
static bool add_offer(TrustOffers *offers, const TrustOffer *offer) {
    Key blamed = 0;
    Error unused;
    if (!scene_check(&offer->scene, &blamed, &unused)) {
        return false;
    }
    offers->list[offers->count++] = *offer;
    return true;
}

static bool shows_taylor_plot(const Scene *scene) {
    return (scene->view == VIEW_FLIPMAP || scene->view == VIEW_POINCARE ||
            scene->view == VIEW_BIFURCATION) &&
           taylor_scheduler_serves(scene);
}

static void offer_finer_step(TrustOffers *offers, const Scene *scene, const Pendulum *pendulum) {
    const double step = pendulum->dt / 2;
    TrustOffer offer = {.tip = "Restart with half the step", .scene = *scene};
    // The key's value, of which a method may take only a share.
    offer.scene.dt = step / method_row(pendulum->method)->step_share;
    offer.label = hide_covers_key(scene, KEY_DT)
                      ? text_format("Halve the step")
                      : text_format("Use a step of %s", wording_step(step).s);
    if (offer.scene.dt >= key_row(KEY_DT)->min && add_offer(offers, &offer) &&
        shows_taylor_plot(scene)) {
        add_remark(offers, "A finer step helps only the swing: the plot would then use RK4, which "
                           "is slower than its own method.");
    }
}

static void offer_precise_method(TrustOffers *offers, const Scene *scene) {
    if (scene->cloud > 0 || trust_shows_unchecked(scene)) {
        add_remark(offers, scene->cloud > 0
                               ? "The precise method cannot move a cloud."
                               : "The precise method is not offered beside an instrument.");
        return;
    }
    TrustOffer offer = {text_format("Use the precise method"), "Restart with twice the digits",
                        *scene};
    offer.scene.method = METHOD_PRECISE;
    if (!add_offer(offers, &offer)) {
        add_remark(offers, "This pendulum is too quick for the precise method.");
    }
}

static void offer_true_twin(TrustOffers *offers, const Scene *scene) {
    const bool has_twin = scene->twin != TWIN_OFF;
    TrustOffer offer = {text_format(has_twin ? "Make B the true motion" : "Show the true motion"),
                        "Restart with B as the precise motion from A's start", *scene};
    offer.scene.twin = has_twin ? scene->twin : TWIN_OVERLAY;
    offer.scene.twin_method = (TwinMethod)(METHOD_PRECISE + 1);
    offer.scene.nudge = 0;
    if (add_offer(offers, &offer) && has_twin) {
        add_remark(offers,
                   "The true motion would take the place of the present B. Undo brings it back.");
    }
}

TrustOffers trust_offers_of(const Experiment *experiment) {
    const Scene *scene = &experiment->scene;
    const Run *run = &experiment->run;
    TrustOffers offers = {0};
    for (Role role = 0; role < run_shown_count(run); role++) {
        if (run->pendulums[role].method != METHOD_PRECISE) {
            offer_finer_step(&offers, scene, &run->pendulums[role]);
            break;
        }
    }
    if (scene->method != METHOD_PRECISE && precise_applies(&run->pendulums[ROLE_A]) &&
        !twin_shows_true_motion(scene)) {
        offer_precise_method(&offers, scene);
        offer_true_twin(&offers, scene);
    }
    return offers;
}

static bool fit_side_by_side(Frame *frame, const TrustOffers *offers, double width) {
    double needed = -BUTTON_GAP;
    for (int i = 0; i < offers->count; i++) {
        needed += BUTTON_GAP + ui_button_width(frame->ui, offers->list[i].label.s);
    }
    return needed <= width;
}

double trust_offers_height(Frame *frame, const TrustOffers *offers, double width) {
    if (offers->count == 0) {
        return 0;
    }
    const int rows = fit_side_by_side(frame, offers, width) ? 1 : offers->count;
    return rows * (sheet_row(frame) + BUTTON_GAP) - BUTTON_GAP;
}

void trust_offers_draw(Frame *frame, const TrustOffers *offers, Rect rect) {
    const bool in_a_row = fit_side_by_side(frame, offers, rect.w);
    for (int i = offers->count - 1; i >= 0; i--) {
        const TrustOffer *offer = &offers->list[i];
        Rect button;
        if (in_a_row) {
            button = rect_cut_right(&rect, ui_button_width(frame->ui, offer->label.s));
            rect_cut_right(&rect, BUTTON_GAP);
        } else {
            button = rect_cut_top(&rect, sheet_row(frame));
            rect_cut_top(&rect, BUTTON_GAP);
        }
        const ButtonSpec spec = {.label = offer->label.s,
                                 .tip = offer->tip,
                                 .look = i == offers->count - 1 ? LOOK_ACCENT : LOOK_SUNKEN};
        if (ui_button(frame->ui, ui_id("trust offer", i), button, spec)) {
            frame_act(frame, (Action){.kind = ACTION_RELEASE, .scene = offer->scene});
            frame_act(frame, (Action){.kind = ACTION_CLOSE});
        }
    }
}
