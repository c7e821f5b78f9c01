#include "export/picture.h"

#include "base/memory.h"
#include "gfx/renderer.h"
#include "gfx/surface.h"
#include "views/screen.h"

#include <png.h>

bool picture_write(Output *output, Format format, const Subject *subject, Error *error) {
    (void)format;
    Surface surface = {0};
    Canvas canvas = {0};
    Image image = {0};
    Ui *ui = memory_zeroed(1, sizeof *ui);
    bool ok = surface_open_unseen(&surface, error) && canvas_init(&canvas, CANVAS_PIXELS, error);
    Renderer *renderer = ok ? renderer_create(error) : NULL;
    ok = renderer != NULL;
    if (ok) {
        const Status status = {
            .theme = subject->theme, .lesson = subject->lesson, .step = subject->step};
        Frame frame = {ui,
                       &canvas,
                       .experiment = subject->experiment,
                       .lab = subject->lab,
                       .status = &status,
                       .data = subject->data};
        screen_draw(&frame, subject->size, 0, subject->view);
        ok = renderer_capture(renderer, &canvas, &image, error);
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image.size.width,
                     .height = (png_uint_32)image.size.height,
                     .format = PNG_FORMAT_RGBA};
    ok = ok && (png_image_write_to_stdio(&png, output->stream, 0, image.pixels, 0, NULL) ||
                output_check(output, error));
    ui_destroy(ui);
    free(ui);
    image_destroy(&image);
    renderer_destroy(renderer);
    canvas_destroy(&canvas);
    surface_close(&surface);
    return ok;
}
