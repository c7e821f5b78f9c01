#include "export/picture.h"

#include "base/memory.h"
#include "export/png_file.h"
#include "export/vector.h"
#include "gfx/renderer.h"
#include "gfx/surface.h"
#include "scene/hide.h"
#include "views/screen.h"

struct Picture {
    Format format;
    Surface surface;    // zeroed if the context is borrowed
    Renderer *renderer; // NULL for SVG and PDF
    Canvas canvas;
    Ui ui; // keeps the views' images, and their state from one frame of a video to the next
    Image pixels;
    Scene scene; // as drawn, for the file to carry
    Paper paper;
};

static bool open_renderer(Picture *picture, Error *error) {
    if (!surface_is_any_current() && !surface_open_offscreen(&picture->surface, error)) {
        return false;
    }
    picture->renderer = renderer_create(error);
    return picture->renderer != NULL;
}

Picture *picture_create(Format format, Error *error) {
    const bool vector = format == FORMAT_SVG || format == FORMAT_PDF;
    Picture *picture = memory_zeroed(1, sizeof *picture);
    picture->format = format;
    if ((vector || open_renderer(picture, error)) &&
        canvas_init(&picture->canvas, vector ? CANVAS_VECTOR : CANVAS_PIXELS, error)) {
        return picture;
    }
    picture_destroy(picture);
    return NULL;
}

void picture_destroy(Picture *picture) {
    if (picture) {
        ui_destroy(&picture->ui);
        image_destroy(&picture->pixels);
        renderer_destroy(picture->renderer);
        canvas_destroy(&picture->canvas);
        surface_close(&picture->surface);
        free(picture);
    }
}

void picture_draw_subject(Canvas *canvas, Ui *ui, const Subject *subject) {
    const Status status = {.theme = subject->theme,
                           .playing = subject->moving,
                           .pace = 1,
                           .lesson = subject->lesson,
                           .step = subject->step,
                           .answer_shown = subject->answer_shown,
                           .summary_shown = subject->summary_shown,
                           .clean = subject->clean,
                           .sketch = subject->sketch,
                           .only = subject->only};
    const Experiment *experiment = subject->experiment;
    Frame frame = {.ui = ui,
                   .canvas = canvas,
                   .experiment = experiment,
                   .kept = subject->kept,
                   .analyzer = subject->analyzer,
                   .status = &status,
                   .race = subject->race,
                   .data = subject->data};
    // A video's animations follow the time at which the frame is played, as the window's follow
    // the wall clock.
    const double played = experiment->shown.moment.t / experiment->scene.speed;
    screen_draw(&frame, subject->size, played, subject->view);
    if (subject->warning && fonts_missing_count(canvas->fonts) > 0) {
        *subject->warning = fonts_missing_warning(canvas->fonts, 0);
    }
}

bool picture_draw(Picture *picture, const Subject *subject, Error *error) {
    picture->scene = subject->experiment->scene;
    picture->paper = subject->paper;
    picture_draw_subject(&picture->canvas, &picture->ui, subject);
    if (!picture->renderer) {
        return true;
    }
    return renderer_capture(picture->renderer, &picture->canvas, &picture->pixels, error);
}

const Image *picture_pixels(const Picture *picture) {
    return &picture->pixels;
}

bool picture_encode(const Picture *picture, Output *output, Error *error) {
    if (picture->renderer) {
        return png_file_write(output, &picture->pixels, &picture->scene, error);
    }
    return vector_write(output, picture->format, picture->paper, &picture->canvas,
                        hide_title(&picture->scene), error);
}

bool picture_write(Output *output, Format format, const Subject *subject, Error *error) {
    Picture *picture = picture_create(format, error);
    const bool ok =
        picture && picture_draw(picture, subject, error) && picture_encode(picture, output, error);
    picture_destroy(picture);
    return ok;
}
