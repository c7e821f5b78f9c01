// Draws the views into a file, without the controls.
#pragma once

#include "base/output.h"
#include "export/format.h"
#include "views/common/frame.h"

// What a picture shows, and how.
typedef struct {
    const Experiment *experiment; // at the time to show
    const KeptRuns *kept;         // likewise; may be NULL
    const Analyzer *analyzer;
    const struct Race *race; // may be NULL
    const Lesson *lesson;    // NULL for no caption
    int step;                // from 0
    ThemeKind theme;
    Size size;
    Part only;
    bool clean, sketch, answer_shown, summary_shown; // as in Status
    bool moving;                                     // a frame of a video
    Paper paper;
    ViewDraw *view;   // NULL for the scene's own
    const void *data; // for that view, as Frame.data
    Text *warning;    // if not NULL, set when the picture has characters that no font has
} Subject;

// Draws it in place of what the canvas held. The canvas may refer to images in `ui`.
void picture_draw_subject(Canvas *canvas, Ui *ui, const Subject *subject);

// A picture in the making, with a canvas and a renderer of its own.
typedef struct Picture Picture;

// SVG and PDF need no OpenGL. The others use the current context, or else open an unseen one.
Picture *picture_create(Format format, Error *error);
void picture_destroy(Picture *picture);

// Draws the subject, in place of what was drawn before. It is not needed afterwards.
bool picture_draw(Picture *picture, const Subject *subject, Error *error);

// What was drawn, unless it is for SVG or PDF.
const Image *picture_pixels(const Picture *picture);

// Writes what was drawn. This part alone may run on another thread. Does not commit the output.
bool picture_encode(const Picture *picture, Output *output, Error *error);

// All of the above, for one file.
bool picture_write(Output *output, Format format, const Subject *subject, Error *error);
