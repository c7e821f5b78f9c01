#include "ui/axes.h"

#include "base/number.h"

enum { MOST_TICKS = 40 };

typedef struct {
    double first, step;
    int count;
} Ticks;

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
    const double end =
        kind == AXIS_DEGREES && wanted > 60 ? (wanted > 90 ? 180 : 90) : axes_round_up(wanted);
    return (Axis){-end, end, kind};
}

static Ticks ticks_of(Axis axis, double room) {
    static const double factors[] = {1, 2, 5};
    static const double angles[] = {15, 30, 45, 90, 180, 360};
    const double least = (axis.high - axis.low) / clamp(room, 2, 10);
    double step = round_up_to(factors, COUNT_OF(factors), least);
    for (int i = COUNT_OF(angles) - 1; axis.kind == AXIS_DEGREES && least > 10 && i >= 0; i--) {
        step = angles[i] >= least ? angles[i] : step;
    }
    step = axis.kind == AXIS_DECADES ? ceil(least) : step;
    const double first = ceil(axis.low / step - 1e-6);
    return (Ticks){first, step,
                   (int)clamp(floor(axis.high / step + 1e-6) - first + 1, 0, MOST_TICKS)};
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

static void draw_across(Ui *ui, const Axes *axes, Rect strip, TextStyle style) {
    const double widest =
        fmax(canvas_text_width(ui->canvas, style,
                               tick_label(axes->x, tick_value(ticks_of(axes->x, 10), 1)).s),
             26);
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
    const Axes axes = {{on_pixel(ui, rect.x), on_pixel(ui, rect.y), on_pixel(ui, fmax(rect.w, 2)),
                        on_pixel(ui, fmax(rect.h, 2))},
                       x,
                       y};
    for (int i = 0; i < ticks.count; i++) {
        const Point left = axes_point(&axes, x.low, tick_value(ticks, i));
        canvas_rule(ui->canvas, left, point_moved(left, axes.area.w, 0), ui->theme->line);
        canvas_text_draw(ui->canvas, point_moved(left, -7, 0), style,
                         tick_label(y, tick_value(ticks, i)).s);
    }
    draw_across(ui, &axes, strip, style);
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

Pointing axes_probe(Ui *ui, UiId id, const Axes *axes, uint64_t epoch) {
    Pin *pin = ui_memory(ui, id, sizeof *pin, NULL);
    const Point pinned = axes_point(axes, pin->value.x, pin->value.y);
    const Interaction interaction = ui_interact(ui, id, axes->area);
    const Point value = axes_value(axes, ui->pointer);
    pin->set = pin->set && pin->epoch == epoch &&
               rect_contains(rect_inset(axes->area, -2, -2), pinned) && !ui_key(ui, SDLK_ESCAPE);
    if (interaction.clicked) {
        *pin = (Pin){!pin->set || point_distance(pinned, ui->pointer) > 12, epoch, value};
    }
    return (Pointing){interaction.hovered || pin->set, interaction.clicked,
                      interaction.hovered ? value : pin->value};
}
