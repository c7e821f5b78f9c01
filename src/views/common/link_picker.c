#include "views/common/link_picker.h"

#include "scene/scene_build.h"
#include "ui/menu.h"
#include "ui/target.h"
#include "views/common/picked_link.h"

enum { LEAST_CELL = 20 }; // layout units

double link_picker_width(const Frame *frame, bool offers_all) {
    const int cells = scene_build_body_count(frame->scene) + (offers_all ? 1 : 0);
    return cells * target_size(frame->ui, LEAST_CELL) + 4;
}

void link_picker_draw(Frame *frame, UiId id, Rect rect, bool offers_all) {
    const Scene *scene = frame->scene;
    const bool side_by_side = link_picker_width(frame, offers_all) <= rect.w;
    const int first = offers_all ? 1 : 0; // the place of the first link among the choices
    const bool is_all = offers_all && picked_link_is_all(scene);
    Choices choices = {.labels = {side_by_side ? "All" : "All links"},
                       .count = first,
                       .current = is_all ? 0 : first + picked_link_body(scene),
                       .tip = offers_all ? "The link to set, or all alike  (A, M or L again)\n"
                                           "Dragging a bob picks its link"
                                         : "The link whose equation is shown"};
    Text labels[SCENE_BODIES];
    for (int body = 0; body < scene_build_body_count(scene); body++) {
        labels[body] = text_format("%s%d", side_by_side || !offers_all ? "" : "Link ", body + 1);
        choices.labels[choices.count++] = labels[body].s;
    }
    const int picked = side_by_side ? ui_segments(frame->ui, id, rect, &choices)
                                    : ui_menu(frame->ui, id, rect, LOOK_SUNKEN, NULL, &choices);
    if (picked >= 0) {
        frame_set(frame, KEY_PICKED_LINK, picked < first ? NAN : (double)(picked - first + 1));
    }
}
