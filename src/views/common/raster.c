#include "views/common/raster.h"

static void release(void *memory) {
    image_destroy(&((Raster *)memory)->image);
}

Raster *raster_of(Frame *frame, const char *name) {
    return ui_memory(frame->ui, ui_id(name, 0), sizeof(Raster), release);
}

// Whether the image will do for now. If it is only a little out of date, asks for a later frame.
static bool is_fresh(const Raster *raster, Frame *frame, const Results *results, Size size) {
    if (raster->theme != frame->theme || raster->image.size.width != size.width ||
        raster->image.size.height != size.height) {
        return false;
    }
    if (raster->revision == results->revision) {
        return true;
    }
    // The more points there are to paint, the longer the wait.
    const double due = raster->painted + 0.05 + 1e-7 * (double)results->point_count;
    const bool same_plan = raster->revision >= results->first_revision;
    if (same_plan && !results->complete && frame->ui->now < due) {
        frame->ui->wake = fmin(frame->ui->wake, due);
        return true;
    }
    return false;
}

bool raster_begin(Raster *raster, Frame *frame, const Results *results, Size size) {
    if (is_fresh(raster, frame, results, size)) {
        return false;
    }
    image_reset(&raster->image, size, IMAGE_RGBA);
    raster->revision = results->revision;
    raster->theme = frame->theme;
    raster->painted = frame->ui->now;
    return true;
}

Size raster_size(const Frame *frame, Rect rect) {
    return (Size){(int)fmax(1, round(rect.w * frame->canvas->scale)),
                  (int)fmax(1, round(rect.h * frame->canvas->scale))};
}

void raster_dot(Image *image, Point centre, double radius, Color color) {
    const int right = (int)clamp(centre.x + radius + 1, 0, image->size.width);
    const int bottom = (int)clamp(centre.y + radius + 1, 0, image->size.height);
    for (int y = (int)clamp(centre.y - radius, 0, bottom); y < bottom; y++) {
        for (int x = (int)clamp(centre.x - radius, 0, right); x < right; x++) {
            const double cover = radius + 0.5 - point_distance(centre, (Point){x + 0.5, y + 0.5});
            raster_blend(raster_pixel(image, x, y), color, (int)(color.a * clamp(cover, 0, 1)));
        }
    }
}
