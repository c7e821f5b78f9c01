// The trust sheet's buttons: the changes of the scene that would tell more of the true motion.
#pragma once

#include "views/common/frame.h"

typedef struct {
    Text label;
    const char *tip;
    Scene scene;
} TrustOffer;

// Only those that the scene allows, the best last.
typedef struct {
    TrustOffer list[3];
    int count;
    Text remark; // what an offer would replace, or why one is missing; may be empty
} TrustOffers;

TrustOffers trust_offers_of(const Experiment *experiment);

// Side by side if they fit in `width`, and else one above the other.
double trust_offers_height(Frame *frame, const TrustOffers *offers, double width);
void trust_offers_draw(Frame *frame, const TrustOffers *offers, Rect rect);
