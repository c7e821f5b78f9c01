// The resonance curve.
#include "views/instruments/instrument_views.h"

#include "views/instruments/instrument_layout.h"

void resonance_view_draw(Frame *frame, Rect rect) {
    const InstrumentLayout layout = instrument_layout_draw(frame, rect, 1.7, 106);
    if (layout.chart.w > 0) {
        ui_card(frame->ui, layout.chart, "Resonance");
    }
}
