#include "views/sheets/share_sheet.h"

#include "base/os/page.h"
#include "views/sheets/export_sheet.h"
#include "views/sheets/sheet.h"

enum { SHEET_WIDTH = 580, BUTTON_WIDTH = 176, LEAST_NOTE_WIDTH = 240, ROW_GAP = 16 };

typedef struct {
    const char *label;
    Text note;
    ActionKind action;
    ShareForm form;
} Offer;

typedef struct {
    Offer items[4];
    int count;
} Offers;

static Offers list_offers(const Status *status) {
    const char *kind = status->lesson ? "lesson" : "scene";
    const Text shown = status->lesson ? text_format("this lesson at step %d", status->step + 1)
                                      : text_format("this scene");
    Offers offers = {0};
    if (os_can_link()) {
        offers.items[offers.count++] =
            (Offer){"Copy link", text_format("It opens %s, with the present values.", shown.s),
                    ACTION_SHARE_AS, SHARE_LINK};
    }
    offers.items[offers.count++] = (Offer){
        "Download as a page",
        text_format("One file with all of Pendula, which opens on %s. It works offline, and on a "
                    "learning platform.",
                    shown.s),
        ACTION_SHARE_AS, SHARE_PAGE};
    offers.items[offers.count++] =
        (Offer){"Download as text",
                text_format("The %s alone, for a text editor or the desktop program.", kind),
                ACTION_SHARE_AS, SHARE_FILE};
    offers.items[offers.count++] = (Offer){
        "Export…", text_format("A picture or a table: PNG, SVG, PDF or CSV."), ACTION_EXPORT};
    return offers;
}

// Beside its button where there is room, and else below it.
static Rect take_note(Frame *frame, Rect *rest, TextStyle style, const char *note) {
    const double indent = BUTTON_WIDTH + UI_PAD;
    if (rest->w - indent < LEAST_NOTE_WIDTH) {
        rect_cut_top(rest, sheet_row(frame) + 6);
        return rect_cut_top(rest, canvas_text_height(frame->canvas, rest->w, style, note));
    }
    const double height = canvas_text_height(frame->canvas, rest->w - indent, style, note);
    Rect row = rect_cut_top(rest, fmax(height, sheet_row(frame)));
    rect_cut_left(&row, indent);
    return rect_around(rect_centre(row), row.w, height);
}

static void draw_offer(Frame *frame, Rect *rest, const Offer *offer, int index) {
    const TextStyle style = {UI_TEXT - 1, frame->theme->quiet};
    const Rect button = {rest->x, rest->y, BUTTON_WIDTH, sheet_row(frame)};
    const Rect note = take_note(frame, rest, style, offer->note.s);
    canvas_text_paragraph(frame->canvas, note, style, offer->note.s);
    const ButtonSpec spec = {.label = offer->label, .look = index == 0 ? LOOK_ACCENT : LOOK_SUNKEN};
    if (ui_button(frame->ui, ui_id("share", index), button, spec)) {
        frame_act_on_text(frame, offer->action, export_sheet_default_name(frame->scene).s,
                          offer->form);
    }
    rect_cut_top(rest, ROW_GAP);
}

static void explain_missing_link(Frame *frame, Rect *rest) {
    const char *text = "This copy of Pendula is not on the web, so a link to it would be of no use "
                       "to others. Send them a page instead.";
    const TextStyle style = {UI_TEXT - 1, frame->theme->text};
    rect_cut_top(rest, ROW_GAP + canvas_text_paragraph(frame->canvas, *rest, style, text));
}

void share_sheet_draw(Frame *frame) {
    Ui *ui = frame->ui;
    const UiId id = ui_id("share offers", 0);
    const Offers offers = list_offers(frame->status);
    const bool narrow = ui->bounds.w < 520;
    const Rect inside = sheet_begin(frame, "Share", SHEET_WIDTH, narrow ? 340 : 290);
    if (sheet_is_new(frame)) {
        ui->focus = ui_id("share", 0);
    }
    const Rect view = rect_inset(inside, -12, -6); // with room for the focus ring and a scroll bar
    Rect rest = rect_inset(ui_scroll_begin(ui, id, view), 12, 6);
    if (!os_can_link()) {
        explain_missing_link(frame, &rest);
    }
    for (int i = 0; i < offers.count; i++) {
        draw_offer(frame, &rest, &offers.items[i], i);
    }
    rest.y -= ROW_GAP;
    ui_scroll_end(ui, id, view, rest);
}
