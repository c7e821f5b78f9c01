#include "views/sheets/export_form.h"

#include "base/os/process.h"

#include <string.h>

// clang-format off
const FormatChoice export_formats[EXPORT_CHOICES] = {
    {.label = "PNG", .extension = ".png", .is_drawn = true, .size = {1920, 1080}, .note =
        "A picture of this moment. It carries the scene: drop it on the window to get that back."},
    {.label = "SVG", .extension = ".svg", .is_drawn = true, .size = {1280, 720}, .note =
        "A drawing of this moment that stays sharp at any size, for documents and the web."},
    {.label = "PDF", .extension = ".pdf", .is_drawn = true, .size = {1280, 720}, .note =
        "A page with this moment, with real text. The print theme suits a photocopier."},
    {.label = "CSV", .extension = ".csv", .note =
        "Angles, spins, positions and energies every 0.01 s up to this moment, for a spreadsheet."},
    {.label = "MP4", .extension = ".mp4", .is_drawn = true, .is_video = true, .size = {1280, 720},
        .note = "A video for slides. It begins at the start, with the present values and speed."},
    {.label = "GIF", .extension = ".gif", .is_drawn = true, .is_video = true, .size = {854, 480},
        .note = "A looping animation. It begins at the start, with the present values and speed."},
};
// clang-format on

static const char *const handout_notes[] = {
    [HANDOUT_WORKSHEET] = "Every step of the lesson, with its figure, its question and room to "
                          "answer, in black and white.",
    [HANDOUT_KEY] = "For the teacher: every step once its motion has played, with the answers, the "
                    "notes and the summary."};

const FormatChoice *export_form_format(const ExportForm *form) {
    return &export_formats[form->request.handout == HANDOUT_NONE ? form->format : CHOICE_PDF];
}

void export_form_take_name(ExportForm *form, Text name) {
    for (int i = 0; i < EXPORT_CHOICES; i++) {
        if (text_ends(name.s, export_formats[i].extension)) {
            name.s[strlen(name.s) - strlen(export_formats[i].extension)] = '\0';
            form->format = i;
            if (i != CHOICE_PDF) {
                form->request.handout = HANDOUT_NONE;
            }
            break;
        }
    }
    form->request.name = name;
}

Size export_form_size(const ExportForm *form) {
    return form->size.width ? form->size : export_formats[form->format].size;
}

bool export_form_needs_desktop(const ExportForm *form) {
    return export_form_format(form)->is_video && !os_has_processes();
}

const char *export_form_note(const ExportForm *form, const Scene *scene) {
    if (form->request.handout != HANDOUT_NONE) {
        return handout_notes[form->request.handout];
    }
    if (form->format == CHOICE_PNG && scene->hide.count > 0) {
        return "A picture of this moment. It does not carry the scene, which would give away what "
               "is hidden.";
    }
    if (scene->view == VIEW_RECORDING && !export_formats[form->format].is_drawn) {
        return "The measured and the model's angles in every frame, and their difference.";
    }
    if (scene->view == VIEW_RECORDING && export_formats[form->format].is_video) {
        return "A video of the race. It begins at the model's release, at the present speed.";
    }
    return export_formats[form->format].note;
}

ExportRequest export_form_request(const ExportForm *form) {
    ExportRequest request = form->request;
    request.extension = export_form_format(form)->extension;
    request.size = export_form_size(form);
    if (request.handout != HANDOUT_NONE) {
        request.theme = THEME_PRINT;
        request.paper = form->handout_paper;
    }
    return request;
}
