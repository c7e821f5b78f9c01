// The Lyapunov spectrum with the verdict on it, as the picture of `pendula lyapunov`.
#include "views/instruments/instrument_views.h"

#include "base/number.h"
#include "views/instruments/instrument_card.h"
#include "views/instruments/instrument_layout.h"
#include "views/instruments/lyapunov_plot.h"

void lyapunov_view_draw(Frame *frame, Rect rect) {
    const Text remark = lyapunov_plot_remark(frame, false);
    const InstrumentLayout layout =
        instrument_layout_draw_with_remark(frame, rect, 3, 128, remark.s);
    lyapunov_plot_draw(frame, layout.chart);
    if (layout.brief) {
        return;
    }
    Card card = ui_card(frame->ui, layout.results, "Largest Lyapunov exponent");
    const LyapunovSpectrum spectrum =
        lyapunov_estimate(analyzer_results(frame->analyzer, INSTRUMENT_LYAPUNOV));
    canvas_text_fit(frame->canvas, rect_cut_top(&card.body, 26),
                    (TextStyle){UI_LARGE, frame->theme->text, .weight = WEIGHT_BOLD},
                    lyapunov_plot_value(&spectrum).s);
    instrument_card_line(frame, &card.body, frame->theme->quiet,
                         text_format("over %s s", number_short(spectrum.t, 4).s).s);
    instrument_card_line(frame, &card.body, lyapunov_plot_verdict_color(frame, spectrum.verdict),
                         verdict_name(spectrum.verdict));
    instrument_card_remark(frame, &card.body, remark.s);
    instrument_card_foot(frame, card.body, INSTRUMENT_LYAPUNOV, "");
}
