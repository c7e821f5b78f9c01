#include "views/equations/terms.h"

#include "scene/keys.h"
#include "views/common/readout.h"

const Term *terms_find(const Equations *equations, TermId id) {
    if (id.kind == TERM_KINETIC || id.kind == TERM_POTENTIAL) {
        return id.kind == TERM_KINETIC ? &equations->kinetic : &equations->potential;
    }
    for (int i = 0; id.row < equations->row_count && i < equations->rows[id.row].count; i++) {
        const Term *term = &equations->rows[id.row].terms[i];
        if (term->kind == id.kind && !term->idle) {
            return term;
        }
    }
    return NULL;
}

const char *terms_name(const Term *term) {
    return term->name ? term->name : key_row(KEY_TERM)->words[term->kind].name;
}

Color terms_color(const Theme *theme, TermKind kind) {
    switch (kind) {
    case TERM_KINETIC:
    case TERM_GYRO:
        return theme->good;
    case TERM_POTENTIAL:
    case TERM_GRAVITY:
        return theme->violet;
    case TERM_INERTIA:
        return theme->a;
    case TERM_COUPLING:
        return theme->pink;
    case TERM_WHIRL:
        return theme->b;
    case TERM_SPRING:
        return theme->upper; // as the arrow of its pull
    case TERM_FRICTION:
        return theme->bad;
    default:
        return theme->text;
    }
}

bool terms_same(TermId a, TermId b) {
    return a.kind == b.kind && a.row == b.row;
}

void terms_interact(const Chart *chart, TermId id, Rect rect) {
    Ui *ui = chart->frame->ui;
    TermChoice *choice = chart->choice;
    const UiId control = ui_id("term", id.row * TERM_KINDS + (int)id.kind);
    if (terms_same(chart->chosen, id)) {
        // Toward white in any theme: a darker ground would cost dark text its contrast.
        const Theme *theme = ui->theme;
        const Color lighter = theme->background.g > theme->line.g ? theme->background : theme->line;
        canvas_box(ui->canvas, rect, UI_ROUND, color_mix(theme->card, lighter, 0.6));
        canvas_outline(ui->canvas, rect, UI_ROUND, (Pen){1, theme->line});
    }
    if (terms_same(choice->pinned, id)) {
        canvas_outline(ui->canvas, rect, UI_ROUND, (Pen){1.2, terms_color(ui->theme, id.kind)});
    }
    const Interaction interaction = ui_interact(ui, control, rect);
    const bool focused = ui_focusable(ui, control, rect_inset(rect, 3, 3));
    if ((interaction.hovered && !ui_touched(ui)) || (focused && ui->focus_shown)) {
        choice->pointed = id;
    }
    if (interaction.clicked || (focused && ui_key(ui, SDLK_RETURN))) {
        choice->pinned = terms_same(choice->pinned, id) ? (TermId){TERM_NONE, 0} : id;
    }
}

Text terms_value(const Chart *chart, double value, double size, const char *unit) {
    // Three digits are enough to see that a row sums to zero.
    return chart->shows_values ? readout_value(value, 10 * size, unit) : (Text){""};
}

TextStyle terms_type(const Chart *chart, double size) {
    return (TextStyle){.size = size, .color = chart->frame->theme->text};
}
