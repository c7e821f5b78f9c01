#include "export/vector.h"

#include "export/vector_shapes.h"
#include "export/vector_text.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

static cairo_status_t write_bytes(void *stream, const unsigned char *bytes, unsigned size) {
    return fwrite(bytes, 1, size, stream) == size ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *create_page(FILE *stream, Format format, Size size, const char *title) {
    if (format == FORMAT_SVG) {
        cairo_surface_t *page =
            cairo_svg_surface_create_for_stream(write_bytes, stream, size.width, size.height);
        cairo_svg_surface_set_document_unit(page, CAIRO_SVG_UNIT_PX);
        return page;
    }
    cairo_surface_t *page =
        cairo_pdf_surface_create_for_stream(write_bytes, stream, size.width, size.height);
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

bool vector_write(Output *output, Format format, const Canvas *canvas, const char *title,
                  Error *error) {
    VectorFonts fonts = {0};
    cairo_surface_t *page = create_page(output->stream, format, canvas->size, title);
    cairo_t *cairo = cairo_create(page);
    vector_color(cairo, canvas->background);
    cairo_paint(cairo);
    draw_shapes(cairo, canvas, &fonts);
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    cairo_surface_finish(page);
    if (status == CAIRO_STATUS_SUCCESS) {
        status = cairo_surface_status(page);
    }
    cairo_surface_destroy(page);
    vector_fonts_close(&fonts);
    if (!output_check(output, error)) {
        return false;
    }
    if (status != CAIRO_STATUS_SUCCESS) {
        return error_failed(error, "cannot write %s: %s", output->name,
                            cairo_status_to_string(status));
    }
    return true;
}
