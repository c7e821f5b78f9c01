#include "views/chrome/side_column.h"

#include "views/chrome/panel.h"
#include "views/recording/race_timeline.h"
#include "views/recording/side_card.h"

void side_column_draw(Frame *frame, Rect rect) {
    Ui *ui = frame->ui;
    bool *shows_values = ui_memory(ui, ui_id("model values", 0), sizeof *shows_values, NULL);
    if (frame->scene->view != VIEW_RECORDING) {
        *shows_values = false;
        panel_draw(frame, rect, NULL);
        return;
    }
    *shows_values =
        race_timeline_shows_experiment(frame) && (*shows_values || panel_is_wanted(frame));
    bool toggled = false;
    if (*shows_values) {
        const ButtonSpec spec = {.label = "Back to the results",
                                 .tip = "Show what the fit has found"};
        toggled = ui_button(ui, ui_id("model values", 0), rect_cut_top(&rect, UI_CONTROL), spec);
        rect_cut_top(&rect, 6);
        panel_draw(frame, rect, NULL);
    } else {
        toggled = side_card_draw(frame, rect, true);
    }
    if (toggled) {
        *shows_values = !*shows_values;
        ui_animate(ui);
    }
}
