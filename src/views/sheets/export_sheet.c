#include "views/sheets/export_sheet.h"

#include "base/number.h"
#include "base/os/page.h"
#include "scene/hide.h"
#include "sim/race.h"
#include "views/sheets/export_fields.h"
#include "views/sheets/export_form.h"
#include "views/sheets/export_progress.h"
#include "views/sheets/export_rows.h"
#include "views/sheets/offered_name.h"
#include "views/sheets/sheet.h"

#include <string.h>

enum { DEFAULT_VIDEO_S = 15, LONGEST_VIDEO_S = 3600 };

static const Size sizes[] = {{854, 480}, {1280, 720}, {1920, 1080}, {3840, 2160}};

// True when Enter has been pressed in it.
static bool name_row(Frame *frame, Rect row, ExportForm *form, bool fresh) {
    Ui *ui = frame->ui;
    const UiId id = ui_id("export name", 0);
    const bool enter = ui->input.key == SDLK_RETURN;
    const char *name = form->request.name.s;
    if (fresh) {
        ui->focus = id;
    }
    canvas_text_fit(frame->canvas, rect_cut_right(&row, 42),
                    (TextStyle){UI_TEXT, frame->theme->quiet, ALIGN_RIGHT},
                    export_form_format(form)->extension);
    const bool entered = export_fields_text(
        ui, id, row, (FieldSpec){.shown = name, .editable = name, .open = fresh});
    if (ui->edit.id == id) {
        export_form_take_name(form, ui->edit.text);
    }
    return entered && enter;
}

static void format_row(Frame *frame, Rect row, ExportForm *form) {
    Choices choices = {.count = EXPORT_CHOICES,
                       .current = form->format,
                       .tip = "The kind of file  (Tab, then arrows)"};
    for (int i = 0; i < choices.count; i++) {
        choices.labels[i] = export_formats[i].label;
    }
    const int picked = ui_segments(frame->ui, ui_id("export format", 0), row, &choices);
    if (picked >= 0) {
        form->format = picked;
    }
}

static bool same_size(Size a, Size b) {
    return a.width == b.width && a.height == b.height;
}

static void size_row(Frame *frame, Rect *inside, ExportForm *form) {
    const Size before = export_form_size(form);
    Rect row = export_rows_take(frame, inside, "Size");
    Rect fields;
    if (row.w < 350) {
        fields = export_rows_take(frame, inside, "Pixels");
        fields.w = 142;
    } else {
        fields = rect_cut_right(&row, 152);
        rect_cut_left(&fields, UI_GAP);
    }
    Choices choices = {.labels = {"480p", "720p", "1080p", "4K"},
                       .count = COUNT_OF(sizes),
                       .current = -1,
                       .tip = "A usual size"};
    for (int i = 0; i < choices.count; i++) {
        if (same_size(sizes[i], before)) {
            choices.current = i;
        }
    }
    const int picked = ui_segments(frame->ui, ui_id("export size", 0), row, &choices);
    Size size = picked >= 0 ? sizes[picked] : before;

    NumberLimits side = {.name = "The width", .min = SMALLEST_SIDE, .max = LARGEST_SIDE};
    size.width =
        (int)lround(export_fields_number(frame, rect_cut_left(&fields, 61), side, size.width));
    canvas_text_fit(frame->canvas, rect_cut_left(&fields, 20),
                    (TextStyle){UI_TEXT, frame->theme->quiet, ALIGN_CENTRE}, "×");
    side.name = "The height";
    size.height = (int)lround(export_fields_number(frame, fields, side, size.height));
    if (picked >= 0 || !same_size(size, before)) {
        form->size = size;
    }
}

static void length_row(Frame *frame, Rect row, ExportRequest *request) {
    const double speed = frame->scene->speed;
    const NumberLimits limits = {
        .name = "The length", .unit = UNIT_SECOND, .min = 0.1, .max = LONGEST_VIDEO_S};
    request->length = export_fields_number(frame, rect_cut_left(&row, 76), limits, request->length);
    rect_cut_left(&row, UI_GAP);
    if (speed != 1) {
        const Text motion =
            text_format("%s s of motion, at %s×", number_short(request->length * speed, 4).s,
                        number_short(speed, 3).s);
        canvas_text_fit(frame->canvas, row, (TextStyle){UI_TEXT - 1, frame->theme->quiet},
                        motion.s);
    }
}

static void draw_note(Frame *frame, Rect *rest, const char *text) {
    if (!os_has_folders()) {
        sheet_take_note(frame, rest, frame->theme->quiet, text);
        return;
    }
    Error note; // a Text is too short for a path
    error_input(&note, "%s It goes into %s.", text, os_user_folder().s);
    sheet_take_note(frame, rest, frame->theme->quiet, note.message);
}

Text export_sheet_default_name(const Scene *scene) {
    Text name = offered_name(scene);
    name.s[path_name_fitting(name.s)] = '\0';
    return name.s[0] ? name : text_format("Pendula");
}

static Text default_name(const Frame *frame, HandoutKind handout) {
    if (handout == HANDOUT_NONE) {
        return export_sheet_default_name(frame->scene);
    }
    const Text lesson = export_sheet_default_name(lesson_scene(frame->status->lesson, 0));
    Text name = text_format("%s %s", lesson.s, handout == HANDOUT_KEY ? "answers" : "worksheet");
    name.s[path_name_fitting(name.s)] = '\0';
    return name;
}

// A name that the user has not changed follows the choice.
static void handout_row(Frame *frame, Rect *inside, ExportRequest *request) {
    const HandoutKind before = request->handout;
    export_rows_handout(frame, inside, request);
    if (request->handout != before && strcmp(request->name.s, default_name(frame, before).s) == 0) {
        request->name = default_name(frame, request->handout);
    }
}

// True when Enter has been pressed in the name.
static bool draw_rows(Frame *frame, Rect *inside, ExportForm *form, bool fresh) {
    ExportRequest *request = &form->request;
    if (frame->status->lesson) {
        handout_row(frame, inside, request);
    } else {
        request->handout = HANDOUT_NONE;
    }
    if (request->handout == HANDOUT_NONE) {
        export_rows_part(frame, inside, request, export_formats[form->format].is_drawn);
    }
    const bool entered = name_row(frame, export_rows_take(frame, inside, "Name"), form, fresh);
    if (request->handout != HANDOUT_NONE) {
        export_rows_paper(frame, inside, PAPER_A4, &form->handout_paper);
        draw_note(frame, inside, export_form_note(form, frame->scene));
        return entered;
    }
    format_row(frame, export_rows_take(frame, inside, "Format"), form);
    const FormatChoice *format = &export_formats[form->format];
    if (export_form_needs_desktop(form)) {
        sheet_take_note(frame, inside, frame->theme->text,
                        "Video needs Pendula's desktop program, for Windows or Linux. Save this "
                        "scene, drop the downloaded file on that program's window, and export it "
                        "there.");
        return entered;
    }
    if (format->is_drawn) {
        size_row(frame, inside, form);
        export_rows_theme(frame, inside, request);
    } else {
        export_rows_table(frame, inside, request);
    }
    if (form->format == CHOICE_PDF) {
        export_rows_paper(frame, inside, PAPER_NONE, &request->paper);
    }
    if (format->is_video) {
        length_row(frame, export_rows_take(frame, inside, "Length"), request);
    }
    draw_note(frame, inside, export_form_note(form, frame->scene));
    return entered;
}

// True when the user has asked for the export.
static bool draw_form(Frame *frame, Rect inside, ExportForm *form, bool fresh) {
    const UiId id = ui_id("export rows", 0);
    Rect buttons = rect_cut_bottom(&inside, sheet_row(frame));
    Rect rest = sheet_scroll_begin(frame, id, inside);
    const bool entered = draw_rows(frame, &rest, form, fresh);
    sheet_scroll_end(frame, id, inside, rest);
    if (export_form_needs_desktop(form)) {
        frame_button(frame, rect_cut_right(&buttons, 136), ACTION_SAVE,
                     (ButtonSpec){.label = "Save the scene", .look = LOOK_SUNKEN});
        return entered;
    }
    const bool pressed = sheet_buttons(frame, buttons, ui_id("export", 0), "Export", "Enter");
    return entered || pressed || sheet_entered(frame);
}

void export_sheet_draw(Frame *frame) {
    Ui *ui = frame->ui;
    ExportForm *form = ui_memory(ui, ui_id("export form", 0), sizeof *form, NULL);
    const bool fresh = sheet_is_new(frame);
    if (fresh) {
        form->waiting = frame->status->export.running;
        form->request.handout = HANDOUT_NONE;
        form->request.name = export_sheet_default_name(frame->scene);
        form->request.theme = frame->status->theme;
        if (form->request.length == 0) {
            form->request.length = DEFAULT_VIDEO_S;
            form->handout_paper = PAPER_A4;
        }
        const Race *race = frame->race;
        if (frame->scene->view == VIEW_RECORDING && race && race->has_model) {
            const double rest = (race->duration - race->released_at) / frame->scene->speed;
            form->request.length = clamp(floor(10 * rest) / 10, 0.1, LONGEST_VIDEO_S);
        }
    }
    if (form->waiting) {
        export_waiting_draw(frame, fresh);
        return;
    }
    // The moment that the user saw is the one to export, however long the form takes.
    frame_act(frame, (Action){.kind = ACTION_HOLD});
    const bool escape = ui->input.key == SDLK_ESCAPE;
    const double height = frame->status->lesson ? 438 : 400;
    if (draw_form(frame, sheet_begin(frame, "Export", 520, height), form, fresh)) {
        frame_act(frame, (Action){.kind = ACTION_EXPORT_AS, .export = export_form_request(form)});
    } else if (escape && ui->input.key != SDLK_ESCAPE) {
        // A field has taken the Esc that was meant for the sheet.
        frame_act(frame, (Action){.kind = ACTION_CLOSE});
    }
}
