#include "ui/axes.h"

#include "base/number.h"

enum { MOST_TICKS = 40 };

// In layout units.
enum {
    PIN_REACH = 12, // within which a click is on the pin
    TITLE_ROW = 15,
    TITLES_FROM = 240,    // the height from which titles show unasked
    TITLE_ROWS_FROM = 120 // and from which they have rows of their own
};

// Where the titles go.
typedef enum { TITLES_NONE, TITLES_AMONG_TICKS, TITLES_IN_ROWS } Titles;

typedef struct {
    double first; // in steps from zero
    double step;
    int count;
    const AxisTick *worded[MOST_TICKS]; // if the axis brings its own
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

static Ticks worded_ticks(Axis axis, double least_apart) {
    Ticks ticks = {0};
    double before = -INFINITY;
    for (int i = 0; i < axis.tick_count && ticks.count < MOST_TICKS; i++) {
        const double value = axis.ticks[i].value;
        if (value >= axis.low && value <= axis.high && value - before >= least_apart) {
            ticks.worded[ticks.count++] = &axis.ticks[i];
            before = value;
        }
    }
    return ticks;
}

// `room` is how many labels would fit.
static Ticks ticks_of(Axis axis, double room) {
    if (axis.unnumbered) {
        return (Ticks){0};
    }
    if (axis.ticks) {
        return worded_ticks(axis, (axis.high - axis.low) / fmax(room, 1));
    }
    const double step = tick_step(axis.kind, (axis.high - axis.low) / clamp(room, 2, 10));
    const double first = ceil(axis.low / step - 1e-6);
    const double last = floor(axis.high / step + 1e-6);
    return (Ticks){
        .first = first, .step = step, .count = (int)clamp(last - first + 1, 0, MOST_TICKS)};
}

static double tick_value(const Ticks *ticks, int index) {
    return ticks->worded[index] ? ticks->worded[index]->value
                                : (ticks->first + index) * ticks->step;
}

static Text tick_label(Axis axis, const Ticks *ticks, int index) {
    const double value = tick_value(ticks, index);
    if (ticks->worded[index]) {
        return text_format("%s", ticks->worded[index]->label);
    }
    if (axis.kind == AXIS_DECADES) {
        return number_power_of_ten((int)lround(value));
    }
    return text_format("%s%s", number_short(value, 12).s, axis.kind == AXIS_DEGREES ? "°" : "");
}

static TextStyle label_style(const Ui *ui, Align align) {
    return (TextStyle){UI_SMALL, ui->theme->quiet, align};
}

static double label_width(Ui *ui, const char *label) {
    return canvas_text_width(ui->canvas, label_style(ui, ALIGN_LEFT), label);
}

static double widest_x_label(Ui *ui, Axis axis) {
    double widest = 26;
    for (int i = 0; i < axis.tick_count; i++) {
        widest = fmax(widest, label_width(ui, axis.ticks[i].label));
    }
    // A label of the finest spacing stands for the round ones.
    const Ticks finest = ticks_of(axis, 10);
    return fmax(widest, label_width(ui, tick_label(axis, &finest, 1).s));
}

// Labels that reach past `end` are left out.
static void draw_x_ticks(Ui *ui, const Axes *axes, Rect strip, double end) {
    const Ticks ticks = ticks_of(axes->x, axes->area.w / (widest_x_label(ui, axes->x) + 18));
    for (int i = 0; i < ticks.count; i++) {
        const double x = axes_point(axes, tick_value(&ticks, i), 0).x;
        const char *unit = i == ticks.count - 1 && axes->x.unit ? axes->x.unit : "";
        const Text label = text_format("%s%s", tick_label(axes->x, &ticks, i).s, unit);
        const Rect box =
            rect_around((Point){x, rect_centre(strip).y + 1}, label_width(ui, label.s), 1);
        const Point right = rect_right(rect_kept_in(box, rect_inset(strip, -9, 0)));
        canvas_rule(ui->canvas, (Point){x, axes->area.y}, (Point){x, axes->area.y + axes->area.h},
                    ui->theme->line);
        if (right.x <= end) {
            canvas_text_draw(ui->canvas, right, label_style(ui, ALIGN_RIGHT), label.s);
        }
    }
}

static void draw_y_ticks(Ui *ui, const Axes *axes, const Ticks *ticks) {
    for (int i = 0; i < ticks->count; i++) {
        const Point left = axes_point(axes, axes->x.low, tick_value(ticks, i));
        canvas_rule(ui->canvas, left, point_moved(left, axes->area.w, 0), ui->theme->line);
        canvas_text_draw(ui->canvas, point_moved(left, -7, 0), label_style(ui, ALIGN_RIGHT),
                         tick_label(axes->y, ticks, i).s);
    }
}

// An axis without ticks still shows where its zero is.
static void draw_zero_lines(Ui *ui, const Axes *axes) {
    const Axis x = axes->x;
    const Axis y = axes->y;
    if (x.unnumbered && x.low <= 0 && x.high >= 0) {
        canvas_rule(ui->canvas, axes_point(axes, 0, y.low), axes_point(axes, 0, y.high),
                    ui->theme->line);
    }
    if (y.unnumbered && y.low <= 0 && y.high >= 0) {
        canvas_rule(ui->canvas, axes_point(axes, x.low, 0), axes_point(axes, x.high, 0),
                    ui->theme->line);
    }
}

static Titles titles_in(const Ui *ui, Rect rect) {
    if (!ui->titles_axes && rect.h < TITLES_FROM) {
        return TITLES_NONE;
    }
    return rect.h < TITLE_ROWS_FROM ? TITLES_AMONG_TICKS : TITLES_IN_ROWS;
}

// Returns how far to the right the tick labels in `strip` may reach.
static double draw_titles(Ui *ui, const Axes *axes, Titles titles, Rect strip) {
    const Rect area = axes->area;
    if (axes->y.title) {
        canvas_text_fit(ui->canvas, (Rect){area.x, area.y - TITLE_ROW - 2, area.w + 9, TITLE_ROW},
                        label_style(ui, ALIGN_LEFT), axes->y.title);
    }
    if (titles == TITLES_IN_ROWS && axes->x.title) {
        const Rect row = {area.x - 9, strip.y + strip.h - 2, area.w + 18, TITLE_ROW};
        canvas_text_fit(ui->canvas, row, label_style(ui, ALIGN_CENTRE), axes->x.title);
    }
    if (titles == TITLES_AMONG_TICKS && axes->x.title) {
        const Rect row = {area.x, strip.y + 1, area.w + 9, strip.h};
        return row.x + row.w - 6 -
               canvas_text_fit(ui->canvas, row, label_style(ui, ALIGN_RIGHT), axes->x.title);
    }
    return INFINITY;
}

static double on_pixel(const Ui *ui, double value) {
    return round(value * ui->canvas->scale) / ui->canvas->scale;
}

Axes axes_draw(Ui *ui, Rect rect, Axis x, Axis y) {
    const Titles titles = titles_in(ui, rect);
    const bool rows = titles == TITLES_IN_ROWS;
    if (titles != TITLES_NONE && x.title) {
        x.unit = NULL; // the title has it
    }
    y.title = rows ? y.title : NULL;
    rect_cut_bottom(&rect, rows && x.title ? TITLE_ROW - 2 : 0);
    const Rect strip = rect_cut_bottom(&rect, titles == TITLES_AMONG_TICKS ? 18 : 22);
    rect_cut_top(&rect, y.title ? TITLE_ROW + 1 : 6);
    const Ticks ticks = ticks_of(y, rect.h / (y.ticks ? 16 : 27));
    double margin = y.unnumbered ? 0 : 20;
    for (int i = 0; i < ticks.count; i++) {
        margin = fmax(margin, label_width(ui, tick_label(y, &ticks, i).s));
    }
    rect_cut_left(&rect, margin + 7);
    const Rect area = {on_pixel(ui, rect.x), on_pixel(ui, rect.y), on_pixel(ui, fmax(rect.w, 2)),
                       on_pixel(ui, fmax(rect.h, 2))};
    const Axes axes = {.area = area, .x = x, .y = y};
    if (ui->area_count > 0) {
        ui_note_area(ui, ui->areas[ui->area_count - 1].id + 1, area); // known by its card
    }
    draw_y_ticks(ui, &axes, &ticks);
    draw_zero_lines(ui, &axes);
    draw_x_ticks(ui, &axes, strip, draw_titles(ui, &axes, titles, strip));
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
                         .pinned = pin->set,
                         .value = interaction.hovered ? value : pin->value};
}
