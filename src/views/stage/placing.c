#include "views/stage/placing.h"

#include "views/stage/arrow_key.h"
#include "views/stage/arrow_list.h"
#include "views/stage/stage_notes.h"
#include "views/stage/symbol_labels.h"
#include "views/systems/table.h"

static bool is_small_screen(const Frame *frame) {
    return frame->ui->compact || frame->status->mode == MODE_PRESENTER;
}

static Camera camera_inside(Rect area, Margins margins, Extent extent) {
    Rect room = area;
    rect_cut_left(&room, margins.left);
    rect_cut_right(&room, margins.right);
    rect_cut_top(&room, margins.top);
    rect_cut_bottom(&room, margins.bottom);
    Camera camera = camera_fit(room, extent);
    camera.area = area;
    return camera;
}

// For what is drawn around the pendulum. A weight's arrow needs the most, and points down.
static Margins drawing_margins(const Frame *frame, Rect area) {
    const Scene *scene = frame->scene;
    const double side = fmin(fmin(area.w, area.h), 590);
    double around = frame->status->mode == MODE_PRESENTER ? 5 : 0;
    if (arrow_list_kinds_shown(scene) > 0 || symbol_labels_are_shown(scene)) {
        around = 0.05 * side;
    }
    double below = around;
    if (word_list_has(scene->show, SHOW_FORCES)) {
        // The arrow starts at the bob's rim.
        below = fmax(0.15 * side, arrow_list_last_weight_length(frame, area) + 0.05 * side);
    }
    return (Margins){.left = around, .right = around, .top = around, .bottom = below};
}

// A view that keeps changing would jump from one placing to another, so the extent has no say.
static Margins following_margins(const Frame *frame, Rect area, Rect notes) {
    const double key = arrow_key_height(frame->scene, area);
    Margins margins = {.bottom = STAGE_NOTES_LINE + UI_GAP + key};
    if (!is_small_screen(frame) && frame->kept->count == 0) {
        return key > 0 ? margins : (Margins){0};
    }
    const double height = area.h - margins.bottom;
    const double shape = frame->kept->count > 0 ? 3.5 : 1.5; // whole flights are long and low
    if (notes.h > 0 && area.w - notes.w > shape * (height - notes.h)) {
        margins.left = notes.w;
    } else if (notes.h < 0.7 * height) {
        margins.top = notes.h;
    }
    return margins;
}

// In layout units.
static double swing_radius(const Camera *camera, Extent extent) {
    return fmax(extent.right, -extent.bottom / 1.04) * camera->scale;
}

// Whether the pendulum can swing into the notes.
static bool reaches(const Camera *camera, Extent extent, Rect notes) {
    const Point corner = {notes.x + notes.w, notes.y + notes.h};
    const Point first = camera_point(camera, extent.left, extent.top);
    const Point nearest = {fmin(corner.x, camera->pivot.x), fmin(corner.y, camera->pivot.y)};
    return notes.h > 0 && corner.x > first.x && corner.y > first.y &&
           point_distance(nearest, camera->pivot) < 0.95 * swing_radius(camera, extent);
}

// Whether the swing keeps a `gap` from every part of the notes.
static bool is_clear(const Camera *camera, Extent extent, const Notes *notes, double gap) {
    const Point first = camera_point(camera, extent.left, extent.top);
    const Point last = camera_point(camera, extent.right, extent.bottom);
    const Rect box =
        rect_inset((Rect){first.x, first.y, last.x - first.x, last.y - first.y}, -gap, -gap);
    for (int i = 0; i < notes->part_count; i++) {
        const Rect shared = rect_overlap(box, notes->parts[i]);
        const Point nearest = {clamp(camera->pivot.x, shared.x, shared.x + shared.w),
                               clamp(camera->pivot.y, shared.y, shared.y + shared.h)};
        if (shared.w > 0 && shared.h > 0 &&
            point_distance(nearest, camera->pivot) < swing_radius(camera, extent) + gap) {
            return false;
        }
    }
    return true;
}

// Moves the pendulum right and down, by whatever mix of the two leaves it largest.
static Margins clear_margins(const Frame *frame, Rect area, Extent extent, const Notes *notes) {
    enum { ACROSS = 8, DOWN = 24, GAP = 3 };
    const Margins least = drawing_margins(frame, area);
    Margins best = least;
    best.top += notes->corner.h;
    double largest = camera_inside(area, best, extent).scale;
    for (int across = 0; across <= ACROSS; across++) {
        for (int down = 0; down < DOWN; down++) {
            Margins tried = least;
            tried.left += notes->corner.w * across / ACROSS;
            tried.top += notes->corner.h * down / DOWN;
            const Camera camera = camera_inside(area, tried, extent);
            const bool is_first = across == 0 && camera.scale >= largest;
            if (!is_first && camera.scale <= 1.01 * largest) {
                break;
            }
            if (is_clear(&camera, extent, notes, least.top + GAP)) {
                best = tried;
                largest = camera.scale;
                break;
            }
        }
    }
    return best;
}

double placing_clear_scale(const Frame *frame, Rect area, Extent extent, const Notes *notes) {
    return camera_inside(area, clear_margins(frame, area, extent, notes), extent).scale;
}

static Margins suited_margins(const Frame *frame, Rect area, Extent extent, const Notes *all) {
    const Rect notes = all->corner;
    if (system_view(frame->scene)->view_follows) {
        return following_margins(frame, area, notes);
    }
    const Margins least = drawing_margins(frame, area);
    const Camera whole = camera_inside(area, least, extent);
    const double least_share = is_small_screen(frame) ? 0.4 : 0.5;
    if (all->part_count > 0) {
        const Margins clear = clear_margins(frame, area, extent, all);
        return camera_inside(area, clear, extent).scale > least_share * whole.scale ? clear : least;
    }
    if (!reaches(&whole, extent, notes)) {
        return least;
    }
    // Beside the notes or below them, unless either would leave the pendulum too small.
    Margins beside = least;
    Margins below = least;
    beside.left = notes.w;
    below.top = fmax(least.top, notes.h);
    const double scale_beside = camera_inside(area, beside, extent).scale;
    const double scale_below = camera_inside(area, below, extent).scale;
    if (fmax(scale_beside, scale_below) <= least_share * whole.scale) {
        return least;
    }
    return scale_below > scale_beside ? below : beside;
}

static double eased(Ui *ui, double from, double to) {
    return fabs(to - from) < 0.3 ? to : ui_ease(ui, from, to);
}

void placing_update(Placing *placing, const Frame *frame, Rect area, Extent extent,
                    const Notes *notes) {
    Ui *ui = frame->ui;
    const Margins goal = suited_margins(frame, area, extent, notes);
    const Margins now = placing->margins;
    const uint64_t opened = frame->status->opened;
    if (placing->area.w != area.w || placing->area.h != area.h || placing->opened != opened) {
        *placing = (Placing){.margins = goal, .area = area, .opened = opened};
    } else if (!ui->input.held) {
        placing->margins = (Margins){.left = eased(ui, now.left, goal.left),
                                     .right = eased(ui, now.right, goal.right),
                                     .top = eased(ui, now.top, goal.top),
                                     .bottom = eased(ui, now.bottom, goal.bottom)};
    }
}

Camera placing_camera(const Placing *placing, const Frame *frame, Rect area, Extent extent) {
    Camera camera = camera_inside(area, placing->margins, extent);
    if (is_small_screen(frame)) {
        // A small stage has larger bobs for its size, as far as its margin allows.
        camera.zoom = clamp(0.85, camera.zoom, 1.4 * camera.zoom);
    }
    return camera;
}
