// The power spectrum with its peaks, as the picture of `pendula frequencies`.
#include "views/instruments/instrument_views.h"

#include "base/number.h"
#include "views/instruments/instrument_card.h"
#include "views/plots/plot_card.h"
#include "views/plots/spectrum_chart.h"

enum { PEAKS_WIDTH = 230, DECADES = 9 };

static void draw_powers(Frame *frame, Rect rect, Axis frequency, SpectrumCurve curve) {
    const PowerSpectrum *spectrum = curve.spectrum;
    const Card card = plot_card_draw(frame, rect, "Power, on a logarithmic scale");
    const double top = spectrum->highest > 0 ? ceil(log10(spectrum->highest) + 0.2) : 0;
    const Axis power = {.low = top - DECADES,
                        .high = top,
                        .kind = AXIS_DECADES,
                        .title = spectrum->of_sine ? "power of the sine" : "power (rad²)"};
    frequency.high *= 3; // to hold the overtones
    const Axes axes = axes_draw(frame->ui, card.body, frequency, power);
    curve.pen.width = 1.2;
    spectrum_chart_draw_curve(frame, &axes, curve);
}

static void draw_peaks(Frame *frame, Rect rect, const PowerSpectrum *spectrum) {
    const Theme *theme = frame->theme;
    Card card = ui_card(frame->ui, rect, "Strongest peaks");
    for (int i = 0; i < spectrum->peak_count; i++) {
        const SpectrumPeak peak = spectrum->peaks[i];
        canvas_text_fit(frame->canvas, rect_cut_top(&card.body, 26),
                        (TextStyle){UI_LARGE, theme->text, .weight = WEIGHT_BOLD},
                        spectrum_chart_frequency(spectrum, peak.frequency).s);
        instrument_card_line(frame, &card.body, theme->quiet,
                             text_format("period %s s", number_short(1 / peak.frequency, 4).s).s);
        const Text power = number_short(peak.power, 2);
        instrument_card_line(
            frame, &card.body, theme->quiet,
            text_format("power %s%s", power.s, spectrum->of_sine ? "" : " rad²").s);
        rect_cut_top(&card.body, UI_GAP);
    }
    instrument_card_line(frame, &card.body, theme->quiet,
                         text_format("over %s s", number_short(spectrum->span, 3).s).s);
    instrument_card_remark(frame, &card.body, power_spectrum_remark(spectrum));
}

void frequencies_view_draw(Frame *frame, Rect rect) {
    const PowerSpectrum *spectrum = frame->data;
    const SpectrumCurve curve = {spectrum, {1.8, frame->theme->text}};
    const bool alone = part_is_chart(frame->status->only);
    if (!alone && frame_shows_readouts(frame)) {
        draw_peaks(frame, rect_cut_right(&rect, PEAKS_WIDTH), spectrum);
        rect_cut_right(&rect, UI_GAP);
    }
    const Rect top = rect_cut_top(&rect, alone ? rect.h : (rect.h - UI_GAP) / 2);
    const Card card = plot_card_draw(frame, top, spectrum_chart_title(frame, spectrum).s);
    const Axes axes = spectrum_chart_draw(frame, card.body, &curve, 1);
    if (!alone) {
        rect_cut_top(&rect, UI_GAP);
        draw_powers(frame, rect, axes.x, curve);
    }
}
