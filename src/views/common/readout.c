#include "views/common/readout.h"

#include "base/number.h"
#include "ui/shrunk_text.h"

#include <string.h>

// In layout units.
enum { DOT_WIDTH = 13, VALUE_WIDTH = 64, VALUE_GAP = 4, WIDTH_STEP = 30 };

static const double longest_fixed = 1e7; // larger values are written with a power of ten

Text readout_value(double value, double size, const char *unit) {
    if (!isfinite(value)) {
        return text_format("–");
    }
    if (fabs(value) >= longest_fixed) {
        return text_format("%s%s", number_short(value, 4).s, unit);
    }
    const int decimals = (int)clamp(3 - floor(log10(fabs(size) + 1e-9)), 0, 6);
    return text_format("%s%s", number_fixed(value, decimals).s, unit);
}

void readout_add_dotted(Readout *readout, const char *label, Text value, Color dot) {
    if (readout->count < READOUT_ROWS) {
        readout->rows[readout->count++] =
            (ReadoutRow){.label = text_format("%s", label), .value = value, .dot = dot};
    }
}

void readout_add(Readout *readout, const char *label, Text value) {
    readout_add_dotted(readout, label, value, (Color){0});
}

void readout_add_number(Readout *readout, const char *label, double value, double size,
                        const char *unit) {
    readout_add(readout, label, readout_value(value, size, unit));
}

void readout_add_heading(Readout *readout, const char *heading) {
    readout_add(readout, heading, (Text){""});
}

void readout_mark_detail(Readout *readout) {
    readout->rows[readout->count - 1].detail = true;
}

void readout_shorten(Readout *readout, int most) {
    readout->shortened = true;
    for (int i = readout->count - 1; i >= 0 && readout->count > most; i--) {
        if (readout->rows[i].detail) {
            readout->count--;
            memmove(&readout->rows[i], &readout->rows[i + 1],
                    (size_t)(readout->count - i) * sizeof(ReadoutRow));
        }
    }
    readout->count = readout->count < most ? readout->count : most;
}

static double line_height(const Readout *readout) {
    return readout->shortened ? READOUT_SMALL_LINE : READOUT_LINE;
}

static double type_size(const Readout *readout) {
    return readout->shortened ? UI_SMALL : UI_SMALL + 1;
}

// The smallest type that a narrow column may ask for.
static double least_type_size(const Frame *frame) {
    if (frame->status->mode == MODE_PRESENTER) {
        return UI_SMALL;
    }
    return frame->ui->compact ? UI_SMALL - 1 : SHRUNK_TEXT_LEAST;
}

double readout_height(const Frame *frame, const Readout *readout, double width) {
    enum { USUAL_VALUE = 48 };
    const TextStyle style = {least_type_size(frame)};
    int lines = 0;
    for (int i = 0; i < readout->count; i++) {
        const double label = canvas_text_width(frame->canvas, style, readout->rows[i].label.s);
        lines += label + USUAL_VALUE > width ? 2 : 1;
    }
    return lines * line_height(readout);
}

static bool is_heading(const ReadoutRow *row) {
    return row->value.s[0] == '\0';
}

static bool has_dot(const ReadoutRow *row) {
    return row->dot.a > 0;
}

static double row_width(Canvas *canvas, const ReadoutRow *row, TextStyle style) {
    const double value = canvas_text_width(canvas, style, row->value.s);
    const double label =
        canvas_text_width(canvas, style, row->label.s) + (has_dot(row) ? DOT_WIDTH : 0);
    return label + fmax(value + VALUE_GAP, VALUE_WIDTH);
}

// It grows in steps, so that a sign or a digit more does not shake the column.
static double table_width(Canvas *canvas, const Readout *readout, TextStyle style) {
    double widest = 0;
    for (int i = 0; i < readout->count; i++) {
        if (!is_heading(&readout->rows[i])) {
            widest = fmax(widest, row_width(canvas, &readout->rows[i], style));
        }
    }
    return READOUT_WIDTH + WIDTH_STEP * ceil(fmax(0, widest - READOUT_WIDTH) / WIDTH_STEP);
}

// Where a stage is narrow the type is smaller, and if that is not enough, the value takes another
// line off `column`.
static void draw_row(Frame *frame, Rect line, Rect *column, const ReadoutRow *row, TextStyle label,
                     TextStyle value) {
    Canvas *canvas = frame->canvas;
    if (has_dot(row)) {
        const Rect room = rect_cut_left(&line, DOT_WIDTH);
        canvas_disc(canvas, point_moved(rect_left(room), 4, 0), 4, row->dot);
    }
    const Text both = text_format("%s%s", row->label.s, row->value.s);
    const double room = line.w - VALUE_GAP + 1;
    label = shrunk_text_style(canvas, room, label, both.s);
    label.size = fmax(label.size, least_type_size(frame));
    value.size = label.size;
    if (canvas_text_width(canvas, label, both.s) <= room) {
        canvas_text_fit(canvas, line, value, row->value.s);
    } else if (column->h >= line.h) {
        canvas_text_fit(canvas, rect_cut_top(column, line.h), value, row->value.s);
    }
    canvas_text_fit(canvas, line, label, row->label.s);
}

void readout_draw(Frame *frame, Rect *column, const Readout *readout, Color value_color) {
    if (readout->count == 0) {
        return;
    }
    Canvas *canvas = frame->canvas;
    const TextStyle heading = {type_size(readout), frame->theme->text, .weight = WEIGHT_BOLD};
    const TextStyle label = {type_size(readout), frame->theme->quiet};
    const TextStyle value = {type_size(readout), value_color, ALIGN_RIGHT};
    const double width = fmin(column->w, table_width(canvas, readout, label));

    // Keeps the table legible where a pendulum passes behind it.
    const Rect backing = {column->x, column->y, width,
                          fmin(column->h, line_height(readout) * readout->count)};
    canvas_box(canvas, rect_inset(backing, -4, 0), UI_ROUND,
               color_faded(frame->theme->background, 0.72));

    for (int i = 0; i < readout->count; i++) {
        const ReadoutRow *row = &readout->rows[i];
        Rect line = rect_cut_top(column, line_height(readout));
        if (line.h < line_height(readout)) {
            return;
        }
        if (is_heading(row)) {
            TextStyle fitted = shrunk_text_style(canvas, line.w, heading, row->label.s);
            fitted.size = fmax(fitted.size, least_type_size(frame));
            canvas_text_fit(canvas, line, fitted, row->label.s);
        } else {
            line.w = width;
            draw_row(frame, line, column, row, label, value);
        }
    }
}
