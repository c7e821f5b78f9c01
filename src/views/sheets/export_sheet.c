#include "views/sheets/export_sheet.h"

#include "base/number.h"
#include "ui/field.h"
#include "views/sheets/sheet.h"

#include <string.h>

enum { LABEL_WIDTH = 70, ROW_GAP = 8, LONGEST_VIDEO_S = 3600 };

typedef enum { SORT_PICTURE, SORT_TABLE, SORT_VIDEO } Sort;

typedef struct {
    const char *label, *extension;
    Sort sort;
    Size size; // at first
    const char *note;
} Kind;

// clang-format off
static const Kind kinds[] = {
    {"PNG", ".png", SORT_PICTURE, {1920, 1080},
        "A picture of this moment. It carries the scene: drop it on the window to get that back."},
    {"SVG", ".svg", SORT_PICTURE, {1280, 720},
        "A drawing of this moment that stays sharp at any size, for documents and the web."},
    {"PDF", ".pdf", SORT_PICTURE, {1280, 720},
        "A page with this moment, for worksheets. The light theme suits paper."},
    {"CSV", ".csv", SORT_TABLE, {0, 0},
        "Angles, spins, positions and energies every 0.01 s up to this moment, for a spreadsheet."},
    {"MP4", ".mp4", SORT_VIDEO, {1280, 720},
        "A video for slides. It begins at the start, with the present values and speed."},
    {"GIF", ".gif", SORT_VIDEO, {854, 480},
        "A looping animation. It begins at the start, with the present values and speed."},
};
// clang-format on

static const Size sizes[] = {{854, 480}, {1280, 720}, {1920, 1080}, {3840, 2160}};

// It lasts from one opening to the next.
typedef struct {
    ExportOrder order;
    int kind;
    Size size;    // zero until the user has chosen one
    bool waiting; // it was opened while an export ran
} Form;

static Rect take_row(Frame *frame, Rect *inside, const char *label) {
    Rect row = rect_cut_top(inside, UI_CONTROL);
    rect_cut_top(inside, ROW_GAP);
    canvas_text_fit(frame->canvas, rect_cut_left(&row, LABEL_WIDTH),
                    (TextStyle){UI_TEXT, frame->theme->quiet}, label);
    return row;
}

// True when a text has been entered. Typing starts as soon as the keyboard comes to it.
static bool text_field(Ui *ui, UiId id, Rect box, FieldSpec spec) {
    const bool focused = ui_focusable(ui, id, box) && ui->edit.id != id;
    spec.open = spec.open || (focused && (ui->focus_moved || ui_key(ui, SDLK_RETURN)));
    return ui_field(ui, id, box, spec);
}

typedef struct {
    const char *name;
    Unit unit;
    double min, max;
} Quantity;

static double number_field(Frame *frame, Rect box, Quantity quantity, double value) {
    Ui *ui = frame->ui;
    const UiId id = ui_id(quantity.name, 0);
    const Text shown = text_format("%s%s", number_exact(value).s, unit_suffix(quantity.unit));
    const Text rule =
        text_format("%s must be from %g to %g%s.", quantity.name, quantity.min, quantity.max,
                    quantity.unit ? unit_suffix(quantity.unit) : " pixels");
    ui_tip(ui, id, box, rule.s);
    if (!text_field(ui, id, box, (FieldSpec){shown.s, number_exact(value).s, ALIGN_CENTRE})) {
        return value;
    }
    double typed = 0;
    Error error;
    if (unit_parse(ui->edit.text.s, quantity.unit, &typed, &error) && typed >= quantity.min &&
        typed <= quantity.max) {
        return typed;
    }
    frame_act_on_text(frame, ACTION_COMPLAIN, rule.s, 0);
    return value;
}

// A name that is typed with an extension picks the format too.
static void take_name(Form *form, Text name) {
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (text_ends(name.s, kinds[i].extension)) {
            name.s[strlen(name.s) - strlen(kinds[i].extension)] = '\0';
            form->kind = i;
            break;
        }
    }
    form->order.name = name;
}

// True when Enter has been pressed in it.
static bool name_row(Frame *frame, Rect row, Form *form, bool fresh) {
    Ui *ui = frame->ui;
    const UiId id = ui_id("export name", 0);
    const bool enter = ui->input.key == SDLK_RETURN;
    const char *name = form->order.name.s;
    ui->focus = fresh ? id : ui->focus;
    canvas_text_fit(frame->canvas, rect_cut_right(&row, 42),
                    (TextStyle){UI_TEXT, frame->theme->quiet, ALIGN_RIGHT},
                    kinds[form->kind].extension);
    const bool entered = text_field(ui, id, row, (FieldSpec){name, name, ALIGN_LEFT, fresh});
    if (ui->edit.id == id) {
        take_name(form, ui->edit.text);
    }
    return entered && enter;
}

static void format_row(Frame *frame, Rect row, Form *form) {
    Choices choices = {.count = COUNT_OF(kinds), form->kind, "The kind of file (Tab, then arrows)"};
    for (int i = 0; i < choices.count; i++) {
        choices.labels[i] = kinds[i].label;
    }
    const int picked = ui_segments(frame->ui, ui_id("export format", 0), row, &choices);
    form->kind = picked >= 0 ? picked : form->kind;
}

static Size size_of(const Form *form) {
    return form->size.width ? form->size : kinds[form->kind].size;
}

static bool same_size(Size a, Size b) {
    return a.width == b.width && a.height == b.height;
}

static void size_row(Frame *frame, Rect row, Form *form) {
    const Size before = size_of(form);
    Rect fields = rect_cut_right(&row, 152);
    Choices choices = {{"480p", "720p", "1080p", "4K"}, COUNT_OF(sizes), -1, "A usual size"};
    for (int i = 0; i < choices.count; i++) {
        choices.current = same_size(sizes[i], before) ? i : choices.current;
    }
    const int picked = ui_segments(frame->ui, ui_id("export size", 0), row, &choices);
    Size size = picked >= 0 ? sizes[picked] : before;

    rect_cut_left(&fields, UI_GAP);
    Quantity side = {"The width", UNIT_NONE, SMALLEST_SIDE, LARGEST_SIDE};
    size.width = (int)lround(number_field(frame, rect_cut_left(&fields, 61), side, size.width));
    canvas_text_fit(frame->canvas, rect_cut_left(&fields, 20),
                    (TextStyle){UI_TEXT, frame->theme->quiet, ALIGN_CENTRE}, "×");
    side.name = "The height";
    size.height = (int)lround(number_field(frame, fields, side, size.height));
    form->size = picked >= 0 || !same_size(size, before) ? size : form->size;
}

static void theme_row(Frame *frame, Rect row, ExportOrder *order) {
    const Choices choices = {{"Dark", "Light"}, THEME_COUNT, (int)order->theme, "The colours"};
    const int picked =
        ui_segments(frame->ui, ui_id("export theme", 0), rect_cut_left(&row, 150), &choices);
    order->theme = picked >= 0 ? (ThemeKind)picked : order->theme;
}

static void length_row(Frame *frame, Rect row, ExportOrder *order) {
    const double speed = frame->scene->speed;
    order->length =
        number_field(frame, rect_cut_left(&row, 76),
                     (Quantity){"The length", UNIT_SECOND, 0.1, LONGEST_VIDEO_S}, order->length);
    rect_cut_left(&row, UI_GAP);
    if (speed != 1) {
        canvas_text_fit(frame->canvas, row, (TextStyle){UI_TEXT - 1, frame->theme->quiet},
                        text_format("%s s of motion, at %s×",
                                    number_short(order->length * speed, 4).s,
                                    number_short(speed, 3).s)
                            .s);
    }
}

static void draw_notes(Frame *frame, Rect rect, const Kind *kind) {
    const TextStyle style = {UI_TEXT - 1, frame->theme->quiet};
    Error place;
    error_input(&place, "%s It goes into %s.", kind->note, os_user_folder().s);
    const Rect outer = canvas_clip(frame->canvas, rect);
    canvas_text_paragraph(frame->canvas, rect, style, place.message);
    canvas_unclip(frame->canvas, outer);
}

// The scene's title, less what a file name cannot hold.
static Text first_name(const Scene *scene) {
    const char *title = scene->title + strspn(scene->title, ". ");
    Text name = text_format("%s", *title ? title : "Pendula");
    for (char *c = strpbrk(name.s, "/\\"); c; c = strpbrk(c, "/\\")) {
        *c = '-';
    }
    return name;
}

// True when the user has asked for the export.
static bool draw_form(Frame *frame, Rect inside, Form *form, bool fresh) {
    Rect buttons = rect_cut_bottom(&inside, UI_CONTROL);
    const bool entered = name_row(frame, take_row(frame, &inside, "Name"), form, fresh);
    format_row(frame, take_row(frame, &inside, "Format"), form);
    const Kind *kind = &kinds[form->kind];
    if (kind->sort != SORT_TABLE) {
        size_row(frame, take_row(frame, &inside, "Size"), form);
        theme_row(frame, take_row(frame, &inside, "Theme"), &form->order);
    }
    if (kind->sort == SORT_VIDEO) {
        length_row(frame, take_row(frame, &inside, "Length"), &form->order);
    }
    draw_notes(frame, rect_inset(inside, 0, 2), kind);
    const bool pressed =
        ui_button(frame->ui, ui_id("export", 0), rect_cut_right(&buttons, 96),
                  (ButtonSpec){"Export", .tip = "Enter, in the name", .look = LOOK_ACCENT});
    rect_cut_right(&buttons, 6);
    frame_button(frame, rect_cut_right(&buttons, 96), ACTION_CLOSE,
                 (ButtonSpec){"Cancel", .look = LOOK_SUNKEN});
    return entered || pressed;
}

void export_sheet_draw(Frame *frame) {
    Ui *ui = frame->ui;
    Form *form = ui_memory(ui, ui_id("export form", 0), sizeof *form, NULL);
    const bool fresh = sheet_is_new(frame);
    if (fresh) {
        form->waiting = frame->status->export.running;
        form->order.name = first_name(frame->scene);
        form->order.theme = frame->status->theme;
        form->order.length = form->order.length > 0 ? form->order.length : 15;
    }
    if (form->waiting) {
        export_waiting_draw(frame, fresh);
        return;
    }
    // The moment that the user saw is the one to export, however long the form takes.
    frame_act(frame, (Action){ACTION_HOLD});
    const bool escape = ui->input.key == SDLK_ESCAPE;
    if (draw_form(frame, sheet_begin(frame, "Export", 520, 362), form, fresh)) {
        form->order.extension = kinds[form->kind].extension;
        form->order.size = size_of(form);
        frame_act(frame, (Action){ACTION_EXPORT_AS, .export = form->order});
    } else if (escape && ui->input.key != SDLK_ESCAPE) {
        frame_act(frame, (Action){ACTION_CLOSE});
    }
}
