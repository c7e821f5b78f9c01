// The formats that the export sheet offers, and the request that its choices add up to.
#pragma once

#include "views/common/export_request.h"

typedef struct {
    const char *label, *extension;
    bool is_drawn; // so that it has a size and a theme
    bool is_video; // so that it has a length
    Size size;     // until the user chooses one
    const char *note;
} FormatChoice;

enum { CHOICE_PNG = 0, CHOICE_PDF = 2, EXPORT_CHOICES = 6 };
extern const FormatChoice export_formats[EXPORT_CHOICES];

// What the user has filled in, which is kept from one opening to the next.
typedef struct {
    ExportRequest request;
    int format; // in `export_formats`
    Size size;  // zero until the user has chosen one
    Paper handout_paper;
    bool waiting; // it was opened while an export ran
} ExportForm;

// A name that is typed with an extension picks the format too.
void export_form_take_name(ExportForm *form, Text name);

const FormatChoice *export_form_format(const ExportForm *form);
Size export_form_size(const ExportForm *form);
bool export_form_needs_desktop(const ExportForm *form);

// Says what would be made.
const char *export_form_note(const ExportForm *form, const Scene *scene);

ExportRequest export_form_request(const ExportForm *form);
