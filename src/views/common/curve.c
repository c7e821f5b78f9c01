#include "views/common/curve.h"

enum { SAMPLES_A_FRAME = 2500, MOST_PIECES = 6 };

typedef struct {
    const Curve *trace;
    Canvas *canvas;
    Image *mask; // where to draw, if not on the canvas
    double now;  // s
    bool started;
    Point last;  // before wrapping
    Point shift; // that wraps it into the area
} Writer;

static void put(Writer *writer, Point point, Pen pen) {
    const Point to = point_moved(point, writer->shift.x, writer->shift.y);
    if (!writer->mask) {
        canvas_to(writer->canvas, to, pen);
        return;
    }
    const double scale = writer->canvas->scale;
    const Rect area = writer->trace->area;
    const Point from = point_moved(writer->last, writer->shift.x, writer->shift.y);
    image_line(writer->mask, (Point){(from.x - area.x) * scale, (from.y - area.y) * scale},
               (Point){(to.x - area.x) * scale, (to.y - area.y) * scale}, pen.width * scale,
               pen.color.a / 255.0);
}

// Where the curve wraps, the same piece is drawn twice: leaving, and coming in.
static void write_point(Writer *writer, Point point, Pen pen) {
    const Curve *trace = writer->trace;
    const Rect area = trace->area;
    const Point shift = {trace->wrap_x ? -area.w * floor((point.x - area.x) / area.w) : 0,
                         trace->wrap_y ? -area.h * floor((point.y - area.y) / area.h) : 0};
    if (!writer->started) {
        writer->last = point;
        writer->shift = shift;
        writer->started = true;
    }
    put(writer, point, pen);
    if (shift.x != writer->shift.x || shift.y != writer->shift.y) {
        canvas_lift(writer->canvas);
        writer->shift = shift;
        put(writer, writer->last, pen);
        put(writer, point, pen);
    }
    writer->last = point;
}

static void write_between(Writer *writer, const Sample *from, const Sample *to) {
    const Curve *trace = writer->trace;
    if (to->moment.t <= from->moment.t) {
        return;
    }
    if (!writer->started) {
        write_point(writer, trace->locate(trace->context, from, to, 0),
                    trace->pen(trace->context, writer->now - from->moment.t));
    }
    const Point end = trace->locate(trace->context, from, to, 1);
    const int pieces = (int)clamp(point_distance(writer->last, end) * writer->canvas->scale / 5 + 1,
                                  1, MOST_PIECES);
    for (int i = 1; i <= pieces; i++) {
        const double fraction = (double)i / pieces;
        write_point(
            writer, i < pieces ? trace->locate(trace->context, from, to, fraction) : end,
            trace->pen(trace->context, writer->now - lerp(from->moment.t, to->moment.t, fraction)));
    }
}

// Joins the samples `first` to `last`.
static void write_samples(Writer *writer, const History *history, int64_t first, int64_t last) {
    for (int64_t i = first < history->first ? history->first : first; i < last; i++) {
        write_between(writer, history_at(history, i), history_at(history, i + 1));
    }
}

// The sample at or just before time `t`.
static int64_t sample_before(const History *history, double t) {
    const int64_t after = history_after(history, t);
    return after > history->first ? after - 1 : after;
}

void curve_draw(Frame *frame, const Curve *trace) {
    const History *history = &frame->experiment->history;
    const Sample *shown = &frame->experiment->shown;
    const int64_t last = sample_before(history, trace->to);
    if (trace->from >= trace->to) {
        return;
    }
    Writer writer = {trace, frame->canvas, .now = shown->moment.t};
    const Rect outer = canvas_clip(frame->canvas, trace->area);
    write_samples(&writer, history, sample_before(history, trace->from), last);
    if (trace->to >= shown->moment.t) {
        write_between(&writer, history_at(history, last), shown);
    }
    canvas_unclip(frame->canvas, outer);
}

typedef struct {
    Image image;
    int64_t reached; // the last sample drawn
    double begun;    // s, the shown time when it was cleared
} Layer;

// A fading curve is drawn anew on the back layer, which comes forward when it has caught up.
typedef struct {
    Layer front, back;
    bool redrawing;
    double version, scale;
    uint64_t revision;
    Rect area;
} Ink;

static void ink_release(void *memory) {
    Ink *ink = memory;
    image_destroy(&ink->front.image);
    image_destroy(&ink->back.image);
}

static void layer_clear(Layer *layer, const Frame *frame, const Curve *trace) {
    const double scale = frame->canvas->scale;
    image_reset(&layer->image,
                (Size){(int)lround(trace->area.w * scale), (int)lround(trace->area.h * scale)},
                IMAGE_MASK);
    layer->reached = sample_before(&frame->experiment->history, trace->from);
    layer->begun = frame->experiment->shown.moment.t;
}

// True when the layer has caught up with sample `last`.
static bool layer_extend(Layer *layer, Frame *frame, const Curve *trace, int64_t last) {
    const bool slowly =
        frame->canvas->use == CANVAS_LIVE && last - layer->reached > SAMPLES_A_FRAME;
    const int64_t goal = slowly ? layer->reached + SAMPLES_A_FRAME : last;
    Writer writer = {trace, frame->canvas, &layer->image, frame->experiment->shown.moment.t};
    write_samples(&writer, &frame->experiment->history, layer->reached, goal);
    layer->reached = goal;
    if (slowly) {
        ui_animate(frame->ui);
    }
    return !slowly;
}

static bool ink_suits(const Ink *ink, const Frame *frame, Rect area, double version) {
    return ink->version == version && ink->scale == frame->canvas->scale &&
           ink->revision == frame->experiment->revisions && ink->area.x == area.x &&
           ink->area.y == area.y && ink->area.w == area.w && ink->area.h == area.h;
}

void curve_accumulate(Frame *frame, UiId id, const Curve *trace, double version, bool fades) {
    if (frame->canvas->use == CANVAS_VECTOR || trace->from >= trace->to) {
        curve_draw(frame, trace);
        return;
    }
    Ink *ink = ui_memory(frame->ui, id, sizeof *ink, ink_release);
    const int64_t last = sample_before(&frame->experiment->history, trace->to);
    if (!ink_suits(ink, frame, trace->area, version) || last < ink->front.reached) {
        *ink = (Ink){ink->front,
                     ink->back,
                     false,
                     version,
                     frame->canvas->scale,
                     frame->experiment->revisions,
                     trace->area};
        layer_clear(&ink->front, frame, trace);
    }
    const bool whole = layer_extend(&ink->front, frame, trace, last);

    // A five-hundredth of the span is too little fading to see.
    const double age = frame->experiment->shown.moment.t - ink->front.begun;
    if (fades && whole && !ink->redrawing && age > (trace->to - trace->from) / 500) {
        layer_clear(&ink->back, frame, trace);
        ink->redrawing = true;
    }
    if (ink->redrawing && layer_extend(&ink->back, frame, trace, last)) {
        const Layer fresh = ink->back;
        ink->back = ink->front;
        ink->front = fresh;
        ink->redrawing = false;
    }
    Color tint = trace->pen(trace->context, 0).color;
    tint.a = 255;
    const Size size = ink->front.image.size;
    canvas_image(
        frame->canvas, &ink->front.image,
        (Rect){trace->area.x, trace->area.y, size.width / ink->scale, size.height / ink->scale},
        tint);
}
