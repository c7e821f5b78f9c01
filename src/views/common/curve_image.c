#include "views/common/curve_image.h"

enum { POINTS_A_FRAME = 2500 }; // the most that a live window adds to a layer

typedef struct {
    Image mask;
    int64_t reached; // the last point drawn
    double begun;    // s, the curve's `now` when it was cleared
} Layer;

// A fading curve is drawn anew on the back layer, which comes forward when it has caught up.
typedef struct {
    Layer front, back;
    bool redrawing;
    // What the front layer was drawn for.
    MeasureSpec spec;
    double view, scale;
    Rect area;
} CurveImage;

static void release(void *memory) {
    CurveImage *image = memory;
    image_destroy(&image->front.mask);
    image_destroy(&image->back.mask);
}

static void layer_clear(Layer *layer, const Curve *curve, double scale) {
    const Size size = {(int)lround(curve->area.w * scale), (int)lround(curve->area.h * scale)};
    image_reset(&layer->mask, size, IMAGE_MASK);
    layer->reached = curve_index_at(curve, curve->from);
    layer->begun = curve->now;
}

// True when the layer has caught up with the point `last`.
static bool layer_extend(Layer *layer, Ui *ui, const Curve *curve, int64_t last) {
    const bool behind = ui->canvas->use == CANVAS_LIVE && last - layer->reached > POINTS_A_FRAME;
    const int64_t goal = behind ? layer->reached + POINTS_A_FRAME : last;
    curve_draw_mask(&layer->mask, ui->canvas->scale, curve, layer->reached, goal);
    layer->reached = goal;
    if (behind) {
        ui_animate(ui);
    }
    return !behind;
}

static bool is_current(const CurveImage *image, const Curve *curve, double view, double scale) {
    const Rect area = curve->area;
    return measured_series_same_spec(&image->spec, &curve->points->spec) && image->view == view &&
           image->scale == scale && image->area.x == area.x && image->area.y == area.y &&
           image->area.w == area.w && image->area.h == area.h;
}

static void update(CurveImage *image, Ui *ui, const Curve *curve, double view, bool fades) {
    const double scale = ui->canvas->scale;
    const int64_t last = curve_index_at(curve, curve->to);
    if (!is_current(image, curve, view, scale) || last < image->front.reached) {
        image->redrawing = false;
        image->spec = curve->points->spec;
        image->view = view;
        image->scale = scale;
        image->area = curve->area;
        layer_clear(&image->front, curve, scale);
    }
    const bool whole = layer_extend(&image->front, ui, curve, last);

    // A five-hundredth of the span is too little fading to see.
    const double age = curve->now - image->front.begun;
    if (fades && whole && !image->redrawing && age > (curve->to - curve->from) / 500) {
        layer_clear(&image->back, curve, scale);
        image->redrawing = true;
    }
    if (image->redrawing && layer_extend(&image->back, ui, curve, last)) {
        const Layer redrawn = image->back;
        image->back = image->front;
        image->front = redrawn;
        image->redrawing = false;
    }
}

void curve_image_draw(Ui *ui, UiId id, const Curve *curve, double view, bool fades) {
    if (ui->canvas->use == CANVAS_VECTOR || curve->from >= curve->to) {
        curve_draw(ui->canvas, curve);
        return;
    }
    CurveImage *image = ui_memory(ui, id, sizeof *image, release);
    update(image, ui, curve, view, fades);

    Color tint = curve->pen(curve->context, 0).color;
    tint.a = 255;
    const Size size = image->front.mask.size;
    const Rect rect = {curve->area.x, curve->area.y, size.width / image->scale,
                       size.height / image->scale};
    canvas_image(ui->canvas, &image->front.mask, rect, tint);
}
