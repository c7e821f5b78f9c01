#include "views/instruments/lyapunov_plot.h"

#include "base/number.h"
#include "scene/scene_build.h"
#include "views/instruments/data_plot.h"
#include "views/instruments/instrument_card.h"

// In layout units. A sample shows a line's pattern.
enum { SAMPLE_WIDTH = 32, VALUE_WIDTH = 84, ROW = 22, LEAST_ROW = 16 };

// Up to so many exponents have a colour and a pattern each. More are told apart by their order.
enum { FEW = 4 };

// "λ₁", "λ₂" and so on.
static Text name_of(int exponent) {
    static const char *const digits[] = {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
    const int number = exponent + 1;
    return text_format("λ%s%s", number >= 10 ? digits[number / 10] : "", digits[number % 10]);
}

static Color color_of(const Theme *theme, int exponent, int count) {
    const Color colors[FEW] = {theme->b, theme->good, theme->violet, theme->a};
    if (count <= FEW || exponent == 0) {
        return colors[exponent];
    }
    const double along = 2.0 * (exponent - 1) / (count - 2);
    return along < 1 ? color_mix(colors[1], colors[2], along)
                     : color_mix(colors[2], colors[3], along - 1);
}

static bool has_patterns(const Theme *theme, int count) {
    return theme->patterned && count <= FEW;
}

static Pen pen_of(const Theme *theme, int exponent, int count) {
    const Dash dash = has_patterns(theme, count) ? (Dash)(exponent % DASH_COUNT) : DASH_NONE;
    return (Pen){count <= FEW || exponent == 0 ? 1.6 : 1, color_of(theme, exponent, count), dash};
}

static bool is_driven(const Results *results) {
    const Pendulum pendulum = scene_build_model(&results->plan.scene);
    return drive_acts(&pendulum.drive);
}

// The first estimates are wild, and may leave the plot.
static Axis axis_of(const Results *results, double pace) {
    const DataSeries *highest = &results->series[0];
    const DataSeries *lowest = &results->series[results->plan.series - 1];
    double above = 1e-3 * fmin(1, pace);
    double below = above;
    for (size_t i = highest->count / 50; i < highest->count; i++) {
        above = fmax(above, highest->points[i].values[0]);
        below = fmax(below, -lowest->points[i].values[0]);
    }
    const double end = axes_round_up(1.05 * fmax(above, below));
    // The friction that goes with a drive puts the exponents far to one side.
    const double top = is_driven(results) ? axes_round_up(fmax(1.05 * above, 0.2 * below)) : end;
    return (Axis){-end, top, .title = "exponents (/s)"};
}

static int decimals_that_fit(double value) {
    if (fabs(value) < 10) {
        return 3;
    }
    return fabs(value) < 1000 ? 1 : 0;
}

// A slow pendulum has small exponents.
static int extra_decimals(double pace) {
    return (int)clamp(ceil(-log10(pace)), 0, 2);
}

static void draw_value(Frame *frame, Rect row, const LyapunovSpectrum *spectrum, int i) {
    const Pen pen = pen_of(frame->theme, i, spectrum->count);
    if (has_patterns(frame->theme, spectrum->count)) {
        const Rect sample = rect_cut_left(&row, SAMPLE_WIDTH);
        canvas_line(frame->canvas, rect_left(sample), point_moved(rect_right(sample), -5, 0), pen);
    }
    TextStyle style = {UI_SMALL + 1, pen.color};
    canvas_text_fit(frame->canvas, row, style, name_of(i).s);
    style.align = ALIGN_RIGHT;
    const double value = spectrum->exponents[i];
    const int decimals = decimals_that_fit(value) + extra_decimals(spectrum->pace);
    if (frame_shows_readouts(frame)) {
        canvas_text_fit(frame->canvas, row, style, number_fixed(value, decimals).s);
    }
}

// Takes columns off the right of `body`, at most half of it. If they cannot hold every exponent,
// those in the middle are left out.
static void draw_values(Frame *frame, Rect *body, const LyapunovSpectrum *spectrum) {
    const int count = spectrum->count;
    const double width = VALUE_WIDTH + 9 * extra_decimals(spectrum->pace) + (count >= 10 ? 8 : 0) +
                         (has_patterns(frame->theme, count) ? SAMPLE_WIDTH : 0);
    const double height = fmax(0, body->h - 16);
    const double most_rows = fmax(FEW, floor(height / LEAST_ROW));
    const int columns = (int)clamp(floor(0.5 * body->w / width), 1, ceil(count / most_rows));
    const int rows = (int)fmin(most_rows, ceil((double)count / columns));
    const int places = (int)fmin(count, rows * columns);
    const Rect all = rect_cut_right(body, columns * width);
    const double row_height = fmin(ROW, height / rows);
    for (int place = 0; place < places; place++) {
        const int column = place / rows;
        const Rect row = {all.x + column * width + UI_PAD,
                          all.y + height / 2 + (place % rows - rows / 2.0) * row_height,
                          width - UI_PAD, row_height};
        if (places < count && place == places / 2) {
            canvas_text_fit(frame->canvas, row, (TextStyle){UI_SMALL + 1, frame->theme->quiet},
                            "…");
        } else {
            draw_value(frame, row, spectrum, place < places / 2 ? place : place + count - places);
        }
    }
}

// The rate at which friction shrinks a volume of phase space.
static void say_sum(Frame *frame, Card *card, const LyapunovSpectrum *spectrum) {
    double sum = 0;
    for (int i = 0; i < spectrum->count; i++) {
        sum += spectrum->exponents[i];
    }
    const int decimals = decimals_that_fit(sum) + extra_decimals(spectrum->pace);
    instrument_card_say(frame, card, frame->theme->text,
                        text_format("sum %s", number_fixed(sum, decimals).s).s);
}

static void read_out(Frame *frame, const Axes *axes, const Results *results, double pace) {
    const DataSeries *series = &results->series[0];
    const AxesReadout pointing =
        axes_readout(frame->ui, ui_id("spectrum", 0), axes, results->first_revision);
    if (pointing.shown && frame_shows_readouts(frame)) {
        const DataPoint *point = data_plot_point_at(series, pointing.value.x);
        const Point top = axes_point(axes, point->t, axes->y.high);
        canvas_rule(frame->canvas, top, point_moved(top, 0, axes->area.h), frame->theme->quiet);
        ui_bubble(frame->ui, (Rect){top.x, top.y - 8}, axes->area,
                  text_format("after %s s\nλ₁ = %s /s", number_short(point->t, 4).s,
                              instrument_card_rate(point->values[0], 3, pace).s)
                      .s);
    }
}

void lyapunov_plot_draw(Frame *frame, Rect rect) {
    Card card = ui_card(frame->ui, rect, "Lyapunov spectrum");
    instrument_card_note(frame, &card,
                         rect.w > 420 ? "per second, against the time measured" : "per second");
    const Results *results = instrument_card_results(frame, INSTRUMENT_LYAPUNOV, card.body);
    if (!results || results->point_count == 0) {
        return;
    }
    const LyapunovSpectrum spectrum = lyapunov_estimate(results);
    if (is_driven(results)) {
        say_sum(frame, &card, &spectrum);
    }
    draw_values(frame, &card.body, &spectrum);
    const Axes axes = axes_draw(
        frame->ui, card.body,
        (Axis){0, fmax(spectrum.t, results->plan.duration), .unit = " s", .title = "time (s)"},
        axis_of(results, spectrum.pace));
    // The largest last, so that it is on top.
    for (int i = spectrum.count - 1; i >= 0 && !frame->status->sketch; i--) {
        data_plot_draw(frame, &axes, &results->series[i], INFINITY,
                       pen_of(frame->theme, i, spectrum.count));
    }
    read_out(frame, &axes, results, spectrum.pace);
}

static int decimals_to_show(double error) {
    if (error < 0.005) {
        return 3;
    }
    return error < 0.5 ? 2 : 0;
}

Text lyapunov_plot_value(const LyapunovSpectrum *spectrum) {
    if (isnan(spectrum->error)) {
        return text_format("%s /s",
                           instrument_card_rate(spectrum->exponents[0], 2, spectrum->pace).s);
    }
    const int extra = extra_decimals(spectrum->pace);
    const double unit = pow(10, -extra);
    const int decimals = decimals_to_show(spectrum->error / unit) + extra;
    return text_format("%s ± %s /s", number_fixed(spectrum->exponents[0], decimals).s,
                       number_fixed(fmax(spectrum->error, 0.001 * unit), decimals).s);
}

Text lyapunov_plot_remark(const Frame *frame, bool has_fixed_duration) {
    const Results *results = analyzer_results(frame->analyzer, INSTRUMENT_LYAPUNOV);
    if (!results || !results->complete) {
        return (Text){""};
    }
    const LyapunovSpectrum spectrum = lyapunov_estimate(results);
    Text remark = verdict_remark(spectrum.judgement, spectrum.pace);
    if (has_fixed_duration && verdict_needs_more_time(spectrum.judgement.finding)) {
        text_append(remark.s, sizeof remark.s, " with 'pendula lyapunov'");
    }
    return remark;
}

Color lyapunov_plot_verdict_color(const Frame *frame, Verdict verdict) {
    switch (verdict) {
    case VERDICT_CHAOTIC:
        return frame->theme->bad;
    case VERDICT_TRANSIENT:
        return frame->theme->b;
    case VERDICT_REGULAR:
        return frame->theme->good;
    default:
        return frame->theme->quiet;
    }
}
