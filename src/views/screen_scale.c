#include "views/screen_scale.h"

static const double least_scale = 0.86; // points to a layout unit; small type is then 10 points

// In points.
typedef struct {
    double width, height;
} Room;

// The scale at which a layout of this many units just fits.
static double fit(Room room, double width, double height) {
    return fmin(room.width / width, room.height / height);
}

// Small type is 20 points on a projector of 1024×768.
static double class_scale(Room room) {
    return fit(room, 614, 450);
}

static double picture_scale(Room room, const Status *status) {
    if (status->only.kind == PART_VIEW) {
        return room.width / 760; // small type is then 7.5 points across a handout
    }
    if (status->only.kind != PART_ALL) {
        return sqrt(room.width * room.height / (720 * 405)); // so many units, in any shape
    }
    if (status->lesson) {
        return fit(room, 820, 490);
    }
    return fmax(fit(room, 1280, 720), fmin(least_scale, fit(room, 900, 560)));
}

// Too small for the panel beside the view, or a tablet held upright.
static bool is_compact(Room room) {
    const bool upright = room.width < 900 && room.height > 1.2 * room.width;
    return upright || fit(room, 900, 560) < least_scale;
}

static double compact_scale(Room room, const Status *status) {
    const double usual = fmin(1, fmax(fit(room, 340, 480), fit(room, 620, 300)));
    return status->mode == MODE_PRESENTER ? fmax(usual, fit(room, 490, 820)) : usual;
}

static double full_scale(Room room, const Status *status, bool zoomable) {
    if (status->mode == MODE_PRESENTER) {
        return class_scale(room);
    }
    // Zoom takes points from the window as it enlarges them. A scale in proportion to the window
    // would cancel it exactly.
    const double whole = fit(room, 1280, 720);
    return fmax(zoomable ? sqrt(whole) : whole, least_scale);
}

ScreenScale screen_scale(const Canvas *canvas, Size size, const Status *status) {
    const Room room = {size.width / canvas->density, size.height / canvas->density};
    if (status->mode == MODE_PICTURE) {
        return (ScreenScale){.pixels = canvas->density * picture_scale(room, status)};
    }
    if (is_compact(room)) {
        return (ScreenScale){.pixels = canvas->density * compact_scale(room, status),
                             .compact = true};
    }
    return (ScreenScale){.pixels = canvas->density * full_scale(room, status, canvas->zoomable)};
}
