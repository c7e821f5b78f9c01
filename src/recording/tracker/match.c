#include "recording/tracker/match.h"

#include "base/util.h"

ArmPlace apparatus_place(const Apparatus *apparatus, const double *angles, int rod) {
    const ArmPlace upper = arm_place(apparatus->pivot, angles[0]);
    return rod == 0 ? upper : arm_place(arm_point(&upper, apparatus->lengths[0], 0), angles[1]);
}

Match match_pixel(Rgb pixel, Rgb colour, Rgb behind, double noise) {
    const Rgb contrast = rgb_moved(colour, behind, -1);
    const Rgb difference = rgb_moved(pixel, behind, -1);
    const double square = rgb_dot(contrast, contrast) + 1;
    const double distinct = square / (square + 2 * noise * noise);
    if (4 * rgb_dot(difference, difference) < noise * noise) {
        return (Match){distinct, 0};
    }
    // A blurred pixel is a mix of the two colours, perhaps in shade or in a brighter light.
    const double share = clamp(rgb_dot(difference, contrast) / square, 0, 1);
    const Rgb mix = rgb_moved(behind, contrast, share);
    const Rgb rest = rgb_moved(pixel, mix, -1);
    const double light = clamp(rgb_dot(rest, mix) / (rgb_dot(mix, mix) + 1), -0.25, 0.15);
    const Rgb unexplained = rgb_moved(rest, mix, -light);
    // Any other colour belongs to something in front, and tells nothing either way.
    const double foreign = rgb_dot(unexplained, unexplained) / (noise * noise + 0.04 * square);
    const double visible = distinct / (1 + foreign * foreign);
    return (Match){visible, visible * share};
}

Match match_arm(const Apparatus *apparatus, const Picture *frame, int rod, const ArmPlace *place,
                const ArmPlace *other, MatchStride stride) {
    const ArmPoint *points = apparatus->looks[rod].points;
    Match sum = {0, 0};
    for (int i = 0; i < ARM_POINTS; i += i % 2 == 0 ? 1 : 2 * (int)stride - 1) {
        const Planar at = arm_point(place, points[i].along, points[i].across);
        if (!picture_holds(frame, at)) {
            continue;
        }
        Rgb behind = picture_at(apparatus->room, at);
        const ArmCell *crossed = other ? arm_cell_at(&apparatus->looks[1 - rod], other, at) : NULL;
        if (crossed) {
            behind = rgb_moved(crossed->paint, behind, 1 - crossed->cover);
        }
        const Match match =
            match_pixel(picture_at(frame, at), points[i].colour, behind, apparatus->noise);
        // Where the other arm shows, this one may be behind it.
        const double hidden = crossed ? clamp(2 * crossed->cover - 0.3, 0, 1) : 0;
        const double shown = clamp(2 * match.seen - 0.7, 0, 1);
        const double weight = 1 - hidden * (1 - shown);
        sum.visible += weight * match.visible;
        sum.seen += weight * match.seen;
    }
    const double share = (double)stride / ARM_POINTS;
    return (Match){sum.visible * share, sum.seen * share};
}
