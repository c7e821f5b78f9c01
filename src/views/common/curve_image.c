#include "views/common/curve_image.h"

enum { POINTS_A_FRAME = 2500 }; // the most that a live window adds to a layer

typedef struct {
    Image mask;
    CurveProgress progress[CURVE_IMAGE_CURVES];
    double begun; // s, the curve's `now` when it was cleared
} Layer;

// A fading curve is drawn anew on the back layer, which comes forward when it has caught up.
typedef struct {
    Layer front, back;
    bool redrawing;
    // What the front layer was drawn for.
    MeasureSpec specs[CURVE_IMAGE_CURVES];
    int count;
    double view, scale;
    Rect area;
} CurveImage;

typedef struct {
    const Curve *items;
    int count;
} Curves;

static void release(void *memory) {
    CurveImage *image = memory;
    image_destroy(&image->front.mask);
    image_destroy(&image->back.mask);
}

static void layer_clear(Layer *layer, Curves curves, double scale) {
    const Rect area = curves.items->area;
    const Size size = {(int)lround(area.w * scale), (int)lround(area.h * scale)};
    image_reset(&layer->mask, size, IMAGE_MASK);
    for (int i = 0; i < curves.count; i++) {
        const Curve *curve = &curves.items[i];
        layer->progress[i] = (CurveProgress){.reached = curve_index_at(curve, curve->from)};
    }
    layer->begun = curves.items->now;
}

// True when the layer has caught up.
static bool layer_extend(Layer *layer, Ui *ui, Curves curves) {
    bool whole = true;
    for (int i = 0; i < curves.count; i++) {
        const Curve *curve = &curves.items[i];
        const int64_t last = curve_index_at(curve, curve->to);
        const int64_t most = layer->progress[i].reached + POINTS_A_FRAME / curves.count;
        const bool behind = ui->canvas->use == CANVAS_LIVE && last > most;
        curve_draw_mask(&layer->mask, ui->canvas->scale, curve, &layer->progress[i],
                        behind ? most : last);
        if (behind) {
            whole = false;
            ui_animate(ui);
        }
    }
    return whole;
}

static bool is_current(const CurveImage *image, Curves curves, double view, double scale) {
    for (int i = 0; i < curves.count; i++) {
        const Curve *curve = &curves.items[i];
        if (!measured_series_same_spec(&image->specs[i], &curve->points->spec) ||
            curve_index_at(curve, curve->to) < image->front.progress[i].reached) {
            return false;
        }
    }
    const Rect area = curves.items->area;
    return image->count == curves.count && image->view == view && image->scale == scale &&
           image->area.x == area.x && image->area.y == area.y && image->area.w == area.w &&
           image->area.h == area.h;
}

static void update(CurveImage *image, Ui *ui, Curves curves, double view, bool fades) {
    const double scale = ui->canvas->scale;
    const Curve *first = curves.items;
    if (!is_current(image, curves, view, scale)) {
        image->redrawing = false;
        for (int i = 0; i < curves.count; i++) {
            image->specs[i] = curves.items[i].points->spec;
        }
        image->count = curves.count;
        image->view = view;
        image->scale = scale;
        image->area = first->area;
        layer_clear(&image->front, curves, scale);
    }
    const bool whole = layer_extend(&image->front, ui, curves);

    // A five-hundredth of the span is too little fading to see.
    const double age = first->now - image->front.begun;
    if (fades && whole && !image->redrawing && age > (first->to - first->from) / 500) {
        layer_clear(&image->back, curves, scale);
        image->redrawing = true;
    }
    if (image->redrawing && layer_extend(&image->back, ui, curves)) {
        const Layer redrawn = image->back;
        image->back = image->front;
        image->front = redrawn;
        image->redrawing = false;
    }
}

static void draw_image(Ui *ui, UiId id, Curves curves, double view, bool fades) {
    CurveImage *image = ui_memory(ui, id, sizeof *image, release);
    update(image, ui, curves, view, fades);

    const Curve *first = curves.items;
    Color tint = first->pen(first->context, 0).color;
    tint.a = 255;
    const Size size = image->front.mask.size;
    const Rect rect = {first->area.x, first->area.y, size.width / image->scale,
                       size.height / image->scale};
    canvas_image(ui->canvas, &image->front.mask, rect, tint);
}

void curve_image_draw(Ui *ui, UiId id, const Curve *curve, double view, bool fades) {
    if (ui->canvas->use == CANVAS_VECTOR || curve->from >= curve->to) {
        curve_draw(ui->canvas, curve);
    } else {
        draw_image(ui, id, (Curves){curve, 1}, view, fades);
    }
}

void curve_image_draw_all(Ui *ui, UiId id, const Curve *curves, int count, double view) {
    if (ui->canvas->use == CANVAS_VECTOR) {
        for (int i = 0; i < count; i++) {
            curve_draw(ui->canvas, &curves[i]);
        }
    } else if (count > 0) {
        draw_image(ui, id, (Curves){curves, count}, view, false);
    }
}
