#include "export/vector.h"

#include "base/memory.h"
#include "export/vector_shapes.h"
#include "export/vector_text.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <stdlib.h>

struct VectorFile {
    Output *output;
    cairo_surface_t *surface;
    cairo_t *cairo;
    VectorFonts fonts;
};

static cairo_status_t write_bytes(void *stream, const unsigned char *bytes, unsigned size) {
    return fwrite(bytes, 1, size, stream) == size ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *create_page(FILE *stream, Format format, Rect size, const char *title) {
    if (format == FORMAT_SVG) {
        cairo_surface_t *page =
            cairo_svg_surface_create_for_stream(write_bytes, stream, size.w, size.h);
        cairo_svg_surface_set_document_unit(page, CAIRO_SVG_UNIT_PX);
        return page;
    }
    cairo_surface_t *page =
        cairo_pdf_surface_create_for_stream(write_bytes, stream, size.w, size.h);
    cairo_pdf_surface_set_metadata(page, CAIRO_PDF_METADATA_TITLE, title);
    cairo_pdf_surface_set_metadata(page, CAIRO_PDF_METADATA_CREATOR, "Pendula " PENDULA_VERSION);
    return page;
}

static void draw_shapes(cairo_t *cairo, const Canvas *canvas, VectorFonts *fonts) {
    const Shape *end = canvas->shapes + canvas->shape_count;
    const Shape *shape = canvas->shapes;
    while (shape < end) {
        cairo_reset_clip(cairo);
        cairo_rectangle(cairo, shape->clip.x, shape->clip.y, shape->clip.w, shape->clip.h);
        cairo_clip(cairo);
        vector_color(cairo, shape->color);
        size_t drawn = 1;
        switch (shape->kind) {
        case SHAPE_BOX:
            drawn = vector_boxes(cairo, shape, end);
            break;
        case SHAPE_STROKE:
            vector_stroke(cairo, canvas->nodes + shape->first, shape->count, canvas->background);
            break;
        case SHAPE_BAND:
            vector_band(cairo, canvas->nodes + shape->first, shape->count);
            break;
        case SHAPE_TEXT:
            vector_text(cairo, fonts, shape);
            break;
        case SHAPE_IMAGE:
            vector_image(cairo, shape);
            break;
        }
        shape += drawn;
    }
}

VectorFile *vector_open(Output *output, Format format, Rect page, const char *title) {
    VectorFile *file = memory_zeroed(1, sizeof *file);
    file->output = output;
    file->surface = create_page(output->stream, format, page, title);
    file->cairo = cairo_create(file->surface);
    return file;
}

void vector_place(VectorFile *file, const Canvas *canvas, Rect place) {
    cairo_t *cairo = file->cairo;
    const Size size = canvas->size;
    cairo_save(cairo);
    cairo_translate(cairo, place.x, place.y);
    cairo_scale(cairo, place.w / size.width, place.h / size.height);
    if (canvas->background.a > 0) {
        vector_color(cairo, canvas->background);
        cairo_rectangle(cairo, 0, 0, size.width, size.height);
        cairo_fill(cairo);
    }
    draw_shapes(cairo, canvas, &file->fonts);
    cairo_restore(cairo);
}

void vector_turn_page(VectorFile *file) {
    cairo_show_page(file->cairo);
}

bool vector_close(VectorFile *file, Error *error) {
    const Output *output = file->output;
    cairo_status_t status = cairo_status(file->cairo);
    cairo_destroy(file->cairo);
    cairo_surface_finish(file->surface);
    if (status == CAIRO_STATUS_SUCCESS) {
        status = cairo_surface_status(file->surface);
    }
    cairo_surface_destroy(file->surface);
    vector_fonts_close(&file->fonts);
    free(file);
    if (!output_check(output, error)) {
        return false;
    }
    if (status != CAIRO_STATUS_SUCCESS) {
        return error_failed(error, "cannot write %s: %s", output->name,
                            cairo_status_to_string(status));
    }
    return true;
}

bool vector_write(Output *output, Format format, Paper paper, const Canvas *canvas,
                  const char *title, Error *error) {
    Rect place = {0, 0, canvas->size.width, canvas->size.height};
    Rect page = place;
    if (format == FORMAT_PDF && paper != PAPER_NONE) {
        const Rect sheet = paper_sheet(paper);
        page = place.w > place.h ? (Rect){0, 0, sheet.h, sheet.w} : sheet;
        const Rect inside = paper_inside(page);
        const double scale = fmin(inside.w / place.w, inside.h / place.h);
        place = rect_around(rect_centre(inside), scale * place.w, scale * place.h);
    }
    VectorFile *file = vector_open(output, format, page, title);
    vector_place(file, canvas, place);
    return vector_close(file, error);
}
