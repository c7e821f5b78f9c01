#include "ui/axes.h"

#include "base/number.h"

enum { MOST_TICKS = 40 };
enum { PIN_REACH = 12 }; // layout units within which a click is on the pin

typedef struct {
    double first; // in steps from zero
    double step;
    int count;
} Ticks;

// The smallest of the factors, times a power of ten, that is at or above `size`.
static double round_up_to(const double *factors, int count, double size) {
    const double power = pow(10, floor(log10(size)));
    for (int i = 0; i < count; i++) {
        if (factors[i] * power >= size * (1 - 1e-9)) {
            return factors[i] * power;
        }
    }
    return 10 * power;
}

double axes_round_up(double size) {
    static const double factors[] = {1, 1.5, 2, 3, 4, 6, 8};
    return size > 1e-100 && size < 1e100 ? round_up_to(factors, COUNT_OF(factors), size) : 1;
}

Axis axes_centred(double size, AxisKind kind) {
    const double wanted = size * 1.02;
    double end = axes_round_up(wanted);
    if (kind == AXIS_DEGREES && wanted > 60) {
        end = wanted > 90 ? 180 : 90;
    }
    return (Axis){-end, end, kind};
}

// The smallest round step between ticks that is at least `least`.
static double tick_step(AxisKind kind, double least) {
    static const double factors[] = {1, 2, 5};
    static const double angles[] = {15, 30, 45, 90, 180, 360};
    if (kind == AXIS_DECADES) {
        return ceil(least);
    }
    if (kind == AXIS_DEGREES && least > 10) {
        for (int i = 0; i < COUNT_OF(angles); i++) {
            if (angles[i] >= least) {
                return angles[i];
            }
        }
    }
    return round_up_to(factors, COUNT_OF(factors), least);
}

// `room` is how many labels would fit.
static Ticks ticks_of(Axis axis, double room) {
    const double step = tick_step(axis.kind, (axis.high - axis.low) / clamp(room, 2, 10));
    const double first = ceil(axis.low / step - 1e-6);
    const double last = floor(axis.high / step + 1e-6);
    return (Ticks){
        .first = first, .step = step, .count = (int)clamp(last - first + 1, 0, MOST_TICKS)};
}

static double tick_value(Ticks ticks, int index) {
    return (ticks.first + index) * ticks.step;
}

static Text tick_label(Axis axis, double value) {
    if (axis.kind == AXIS_DECADES) {
        return number_power_of_ten((int)lround(value));
    }
    return text_format("%s%s", number_short(value, 12).s, axis.kind == AXIS_DEGREES ? "°" : "");
}

static void draw_x_ticks(Ui *ui, const Axes *axes, Rect strip, TextStyle style) {
    // A label of the finest spacing stands for the widest.
    const Text sample = tick_label(axes->x, tick_value(ticks_of(axes->x, 10), 1));
    const double widest = fmax(canvas_text_width(ui->canvas, style, sample.s), 26);
    const Ticks ticks = ticks_of(axes->x, axes->area.w / (widest + 18));
    for (int i = 0; i < ticks.count; i++) {
        const double x = axes_point(axes, tick_value(ticks, i), 0).x;
        const char *unit = i == ticks.count - 1 && axes->x.unit ? axes->x.unit : "";
        const Text label = text_format("%s%s", tick_label(axes->x, tick_value(ticks, i)).s, unit);
        const Rect box = rect_around((Point){x, rect_centre(strip).y + 1},
                                     canvas_text_width(ui->canvas, style, label.s), 1);
        canvas_rule(ui->canvas, (Point){x, axes->area.y}, (Point){x, axes->area.y + axes->area.h},
                    ui->theme->line);
        canvas_text_draw(ui->canvas, rect_right(rect_kept_in(box, rect_inset(strip, -9, 0))), style,
                         label.s);
    }
}

static double on_pixel(const Ui *ui, double value) {
    return round(value * ui->canvas->scale) / ui->canvas->scale;
}

Axes axes_draw(Ui *ui, Rect rect, Axis x, Axis y) {
    const TextStyle style = {UI_SMALL, ui->theme->quiet, ALIGN_RIGHT};
    const Rect strip = rect_cut_bottom(&rect, 22);
    rect_cut_top(&rect, 6);
    const Ticks ticks = ticks_of(y, rect.h / 27);
    double margin = 20;
    for (int i = 0; i < ticks.count; i++) {
        margin = fmax(margin,
                      canvas_text_width(ui->canvas, style, tick_label(y, tick_value(ticks, i)).s));
    }
    rect_cut_left(&rect, margin + 7);
    const Rect area = {on_pixel(ui, rect.x), on_pixel(ui, rect.y), on_pixel(ui, fmax(rect.w, 2)),
                       on_pixel(ui, fmax(rect.h, 2))};
    const Axes axes = {.area = area, .x = x, .y = y};
    for (int i = 0; i < ticks.count; i++) {
        const Point left = axes_point(&axes, x.low, tick_value(ticks, i));
        canvas_rule(ui->canvas, left, point_moved(left, axes.area.w, 0), ui->theme->line);
        canvas_text_draw(ui->canvas, point_moved(left, -7, 0), style,
                         tick_label(y, tick_value(ticks, i)).s);
    }
    draw_x_ticks(ui, &axes, strip, style);
    return axes;
}

Point axes_point(const Axes *axes, double x, double y) {
    return (Point){axes->area.x + axes->area.w * (x - axes->x.low) / (axes->x.high - axes->x.low),
                   axes->area.y + axes->area.h * (axes->y.high - y) / (axes->y.high - axes->y.low)};
}

Point axes_value(const Axes *axes, Point point) {
    return (Point){lerp(axes->x.low, axes->x.high, (point.x - axes->area.x) / axes->area.w),
                   lerp(axes->y.high, axes->y.low, (point.y - axes->area.y) / axes->area.h)};
}

typedef struct {
    bool set;
    uint64_t epoch;
    Point value;
} Pin;

AxesReadout axes_readout(Ui *ui, UiId id, const Axes *axes, uint64_t epoch) {
    Pin *pin = ui_memory(ui, id, sizeof *pin, NULL);
    const Point pinned = axes_point(axes, pin->value.x, pin->value.y);
    const Interaction interaction = ui_interact(ui, id, axes->area);
    const Point value = axes_value(axes, ui->pointer);
    const bool outdated =
        pin->epoch != epoch || !rect_contains(rect_inset(axes->area, -2, -2), pinned);
    // Esc is used up only when it unpins.
    if (pin->set && (outdated || ui_key(ui, SDLK_ESCAPE))) {
        pin->set = false;
    }
    if (interaction.clicked) {
        const bool on_pin = pin->set && point_distance(pinned, ui->pointer) <= PIN_REACH;
        *pin = (Pin){.set = !on_pin, .epoch = epoch, .value = value};
    }
    return (AxesReadout){.shown = interaction.hovered || pin->set,
                         .clicked = interaction.clicked,
                         .value = interaction.hovered ? value : pin->value};
}
