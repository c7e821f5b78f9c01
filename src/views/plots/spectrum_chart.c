#include "views/plots/spectrum_chart.h"

#include "base/number.h"
#include "views/plots/point_labels.h"
#include "views/plots/steady_limit.h"

static const double usual_reach_hz = 2;

// Shares of a spectrum's highest power: the least peak that can be seen, and a level that is above
// the window's side lobes.
static const double visible_peak = 2e-4;
static const double visible_level = 4e-3;

static double amplitude_degrees(double power) {
    return degrees(sqrt(2 * power));
}

static int last_angle(const Frame *frame) {
    return angle_record_coordinate(frame->experiment->run.pendulums[ROLE_A].coordinates);
}

Text spectrum_chart_title(const Frame *frame, const PowerSpectrum *spectrum) {
    const Coordinates coordinates = frame->experiment->run.pendulums[ROLE_A].coordinates;
    return text_format("Frequencies of %s%s", spectrum->of_sine ? "sin " : "",
                       coordinates.list[last_angle(frame)].symbols[VARIABLE_POSITION]);
}

Text spectrum_chart_frequency(const PowerSpectrum *spectrum, double frequency) {
    // A peak is found to a small part of 1 / span.
    const double known = floor(log10(20 * spectrum->span));
    const double wanted = 3 - floor(log10(frequency));
    const int decimals = (int)clamp(fmin(known, wanted), 0, 9);
    return text_format("%s Hz", number_fixed(frequency, decimals).s);
}

static bool is_visible(const PowerSpectrum *spectrum, int peak) {
    return spectrum->peaks[peak].power >= visible_peak * spectrum->highest;
}

// The highest frequency that has anything to show, Hz. It comes from the measured motion alone, so
// that the axis gives no hidden value away beforehand.
static double reach_of(const PowerSpectrum *spectrum) {
    if (spectrum->kind != SPECTRUM_PEAKED && spectrum->kind != SPECTRUM_BROAD) {
        return 0;
    }
    size_t last = spectrum->count - 1;
    while (last > 0 && spectrum->powers[last] < visible_level * spectrum->highest) {
        last--;
    }
    double reach = (double)last * spectrum->step;
    for (int i = 0; i < spectrum->peak_count && is_visible(spectrum, i); i++) {
        reach = fmax(reach, spectrum->peaks[i].frequency);
    }
    return reach;
}

static Axes draw_axes(Frame *frame, Rect rect, const SpectrumCurve *curves, int count) {
    double reach = 0;
    double highest = 0;
    bool of_sine = false;
    for (int i = 0; i < count; i++) {
        reach = fmax(reach, reach_of(curves[i].spectrum));
        highest = fmax(highest, amplitude_degrees(curves[i].spectrum->highest));
        of_sine = of_sine || curves[i].spectrum->of_sine;
    }
    // Until the peaks have grown, the start stands for them.
    if (curves[0].spectrum->kind == SPECTRUM_TOO_SHORT) {
        const State *start = &frame->experiment->origin.motions[ROLE_A].state;
        highest = fmax(highest, fabs(degrees(wrapped(start->q[last_angle(frame)]))));
    }
    const double end = reach > 0 ? 1.25 * reach : usual_reach_hz;
    const Axis frequency = {.high = steady_limit(frame, ui_id("spectrum limit", 0), end),
                            .unit = " Hz",
                            .title = "frequency (Hz)"};
    const Axis amplitude = {.high = steady_limit(frame, ui_id("spectrum limit", 1), 1.25 * highest),
                            .kind = AXIS_DEGREES,
                            .title =
                                curves[0].spectrum->of_sine ? "amplitude of the sine" : "amplitude",
                            .unnumbered = of_sine || frame->status->sketch};
    return axes_draw(frame->ui, rect, frequency, amplitude);
}

static Point point_at(const Axes *axes, double frequency, double power) {
    const double y = axes->y.kind == AXIS_DECADES ? log10(power) : amplitude_degrees(power);
    return axes_point(axes, frequency, clamp(y, axes->y.low, 2 * axes->y.high - axes->y.low));
}

void spectrum_chart_draw_curve(Frame *frame, const Axes *axes, SpectrumCurve curve) {
    const PowerSpectrum *spectrum = curve.spectrum;
    if (spectrum->count == 0) {
        return;
    }
    const double shown = fmin((double)spectrum->count, axes->x.high / spectrum->step + 2);
    const size_t end = (size_t)shown;
    const size_t stride = (size_t)fmax(1, shown / (axes->area.w * frame->canvas->scale));
    const Rect outer = canvas_clip(frame->canvas, rect_inset(axes->area, -1, -1));
    // The highest power in each column of pixels stands for it, so that no peak is missed.
    for (size_t first = 0; first < end; first += stride) {
        size_t top = first;
        for (size_t i = first + 1; i < first + stride && i < end; i++) {
            top = spectrum->powers[i] > spectrum->powers[top] ? i : top;
        }
        canvas_to(frame->canvas,
                  point_at(axes, (double)top * spectrum->step, spectrum->powers[top]), curve.pen);
    }
    canvas_lift(frame->canvas);
    canvas_unclip(frame->canvas, outer);
}

static void label_peaks(Frame *frame, const Axes *axes, PointLabels *labels, SpectrumCurve curve) {
    const PowerSpectrum *spectrum = curve.spectrum;
    const TextStyle style = {UI_SMALL, curve.pen.color, .weight = WEIGHT_BOLD};
    for (int i = 0; i < spectrum->peak_count && is_visible(spectrum, i); i++) {
        const SpectrumPeak peak = spectrum->peaks[i];
        if (peak.frequency <= axes->x.high) {
            point_labels_draw(frame, labels, point_at(axes, peak.frequency, peak.power), style,
                              spectrum_chart_frequency(spectrum, peak.frequency).s);
        }
    }
}

// Why the present run has no peak to label. NULL if it has one.
static const char *remark_on(const PowerSpectrum *spectrum) {
    static const char *const remarks[] = {[SPECTRUM_AT_REST] = "at rest",
                                          [SPECTRUM_TOO_SHORT] = "too few swings yet",
                                          [SPECTRUM_TOO_FAST] = "too fast for this plot",
                                          [SPECTRUM_BROAD] = "no sharp peak",
                                          [SPECTRUM_PEAKED] = NULL};
    return remarks[spectrum->kind];
}

static void draw_read_out(Frame *frame, const Axes *axes) {
    const AxesReadout readout =
        axes_readout(frame->ui, ui_id("spectrum chart", 0), axes, frame->experiment->starts);
    const double frequency = readout.value.x;
    if (readout.shown && frequency > 0) {
        const Point top = axes_point(axes, frequency, axes->y.high);
        canvas_rule(frame->canvas, top, point_moved(top, 0, axes->area.h), frame->theme->quiet);
        ui_bubble(frame->ui, (Rect){.x = top.x, .y = top.y - 8}, axes->area,
                  text_format("%s Hz\nperiod %s s", number_short(frequency, 3).s,
                              number_short(1 / frequency, 3).s)
                      .s);
    }
}

Axes spectrum_chart_draw(Frame *frame, Rect rect, const SpectrumCurve *curves, int count) {
    const Axes axes = draw_axes(frame, rect, curves, count);
    for (int i = count - 1; i >= 0; i--) {
        SpectrumCurve curve = curves[i];
        if (curve.spectrum->kind == SPECTRUM_TOO_SHORT) {
            curve.pen.color = color_mix(frame->theme->card, curve.pen.color, 0.4);
        }
        spectrum_chart_draw_curve(frame, &axes, curve);
    }
    PointLabels labels = {.bounds = rect_inset(axes.area, -4, -6)};
    const PowerSpectrum *present = curves[0].spectrum;
    // That there is no sharp peak is a result, and the other remarks are not.
    const bool remarks =
        present->kind == SPECTRUM_BROAD ? frame_shows_readouts(frame) : !frame->status->clean;
    if (remarks && remark_on(present)) {
        const Point corner = {axes.area.x + axes.area.w, axes.area.y + 18};
        point_labels_draw(frame, &labels, corner, (TextStyle){UI_SMALL, frame->theme->quiet},
                          remark_on(present));
    }
    if (frame_shows_readouts(frame)) {
        for (int i = 0; i < count; i++) {
            label_peaks(frame, &axes, &labels, curves[i]);
        }
        draw_read_out(frame, &axes);
    }
    return axes;
}
