#include "views/sheets/export_rows.h"

#include "ui/menu.h"
#include "views/sheets/sheet.h"

enum { LABEL_WIDTH = 70, NARROW_LABEL_WIDTH = 56, ROW_GAP = 8, SHORT_ROW = 240 };

Rect export_rows_take(Frame *frame, Rect *rest, const char *label) {
    Rect row = rect_cut_top(rest, sheet_row(frame));
    rect_cut_top(rest, ROW_GAP);
    canvas_text_fit(frame->canvas,
                    rect_cut_left(&row, row.w < 400 ? NARROW_LABEL_WIDTH : LABEL_WIDTH),
                    (TextStyle){UI_TEXT, frame->theme->quiet}, label);
    return row;
}

// Returns the one that is chosen now.
static int choose(Frame *frame, const char *name, Rect rect, Choices choices) {
    const int picked = ui_segments(frame->ui, ui_id(name, 0), rect, &choices);
    return picked >= 0 ? picked : choices.current;
}

void export_rows_handout(Frame *frame, Rect *rest, ExportRequest *request) {
    const Choices choices = {.labels = {"This step", "Worksheet", "Answer key"},
                             .count = 3,
                             .current = (int)request->handout,
                             .tip = "What is on the screen, or the whole lesson on paper"};
    request->handout = (HandoutKind)choose(frame, "export handout",
                                           export_rows_take(frame, rest, "Make"), choices);
}

static const char *label_of(Part part, const Scene *scene) {
    switch (part.kind) {
    case PART_STAGE:
        return "Pendulum";
    case PART_PLOT:
        return key_row(KEY_PLOTS)->words[part.plot].label;
    case PART_CHART:
        return key_row(KEY_VIEW)->words[scene->view].label;
    case PART_SPECTRUM:
        return "Lyapunov spectrum";
    default:
        return "Everything";
    }
}

// Of the instruments, only the one on the screen has been measured. Returns their number.
static int list_parts(const Scene *scene, Part parts[UI_MENU_ITEMS]) {
    _Static_assert(PLOT_COUNT + 4 <= UI_MENU_ITEMS, "the menu holds every part");
    int count = 0;
    parts[count++] = (Part){PART_ALL};
    parts[count++] = (Part){PART_STAGE};
    if (scene->view != VIEW_SWING) {
        parts[count++] = (Part){PART_CHART};
    }
    if (scene->view == VIEW_DIVERGENCE) {
        parts[count++] = (Part){PART_SPECTRUM};
    }
    for (PlotKind plot = 0; plot < PLOT_COUNT; plot++) {
        parts[count++] = (Part){PART_PLOT, plot};
    }
    return count;
}

void export_rows_part(Frame *frame, Rect *rest, ExportRequest *request, bool is_drawn) {
    Rect row = export_rows_take(frame, rest, "Show");
    if (!is_drawn) {
        canvas_text_fit(frame->canvas, row, (TextStyle){UI_TEXT, frame->theme->quiet},
                        "The whole run, in numbers");
        return;
    }
    Part parts[UI_MENU_ITEMS];
    Choices menu = {.count = list_parts(frame->scene, parts),
                    .tip = "Everything, or one thing alone"};
    for (int i = 0; i < menu.count; i++) {
        menu.labels[i] = label_of(parts[i], frame->scene);
        if (parts[i].kind == request->only.kind && parts[i].plot == request->only.plot) {
            menu.current = i;
        }
    }
    Rect detail = rect_cut_right(&row, row.w < 350 ? 116 : 142);
    detail.x = floor(detail.x); // so that rounding leaves no seam between its halves
    rect_cut_right(&row, UI_GAP);
    const int picked = ui_menu(frame->ui, ui_id("export part", 0), row, LOOK_SUNKEN, NULL, &menu);
    request->only = parts[picked >= 0 ? picked : menu.current];
    const Choices details = {.labels = {"Full", "Clean"},
                             .count = 2,
                             .current = request->clean,
                             .tip = "Clean has no clock, status, hints or read-outs"};
    request->clean = choose(frame, "export clean", detail, details) == 1;
}

void export_rows_theme(Frame *frame, Rect *rest, ExportRequest *request) {
    Rect row = export_rows_take(frame, rest, "Theme");
    const Choices choices = {.labels = {"Dark", "Light", "Print"},
                             .count = THEME_COUNT,
                             .current = (int)request->theme,
                             .tip = "The colours. Print is black on white, for a photocopier"};
    request->theme =
        (ThemeKind)choose(frame, "export theme", rect_cut_left(&row, SHORT_ROW), choices);
}

void export_rows_paper(Frame *frame, Rect *rest, Paper first, Paper *paper) {
    static const char *const labels[] = {
        [PAPER_NONE] = "None", [PAPER_A4] = "A4", [PAPER_LETTER] = "Letter"};
    Rect row = export_rows_take(frame, rest, "Paper");
    Choices choices = {.current = (int)*paper - (int)first,
                       .tip = "The sheet to print on, with margins"};
    for (int i = (int)first; i < COUNT_OF(labels); i++) {
        choices.labels[choices.count++] = labels[i];
    }
    *paper = (Paper)((int)first +
                     choose(frame, "export paper", rect_cut_left(&row, SHORT_ROW), choices));
}

void export_rows_table(Frame *frame, Rect *rest, ExportRequest *request) {
    const Choices choices = {.labels = {"Points: 0.5, 1.5", "Commas: 0,5; 1,5"},
                             .count = 2,
                             .current = request->semicolons,
                             .tip = "Decimal commas and semicolons suit a European spreadsheet"};
    request->semicolons =
        choose(frame, "export table", export_rows_take(frame, rest, "Style"), choices) == 1;
}
