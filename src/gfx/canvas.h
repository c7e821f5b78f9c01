// A picture as a list of shapes, which the window, PNG, SVG, PDF and video all draw.
//
// Callers work in layout units, one pixel each at 1280×720. The list itself holds pixels.
#pragma once

#include "gfx/dash.h"
#include "gfx/glyph_atlas.h"
#include "gfx/text_cache.h"

#include <stddef.h>

typedef struct {
    double width;
    Color color;
    Dash dash; // of a stroke; rings and outlines are solid
} Pen;

typedef struct {
    Point at;
    Pen pen;
} Node;

typedef enum {
    SHAPE_BOX,    // `rect` with corners of `radius`; only its inner edge if `stroke` > 0
    SHAPE_STROKE, // a line through the nodes, with their widths and colours
    SHAPE_BAND,   // fills between two edges, whose nodes alternate
    SHAPE_TEXT,   // `text`, its baseline starting at the corner of `rect`
    SHAPE_IMAGE,  // `image` over `rect`, times `color`
} ShapeKind;

typedef struct {
    const TextLine *line;
    int pixels;                    // to the em
    size_t first_quad, quad_count; // in `quads`; none for CANVAS_VECTOR
    Rect ink;                      // around the quads
} ShapeText;

typedef struct {
    ShapeKind kind;
    Rect clip, rect;
    Color color;
    double radius, stroke;
    size_t first, count; // in `nodes`
    ShapeText text;
    const Image *image;
} Shape;

// What the picture is for.
typedef enum {
    CANVAS_LIVE,   // the window, which may spread slow drawing over several frames
    CANVAS_PIXELS, // a PNG or a frame of video
    CANVAS_VECTOR, // SVG or PDF, which want lines where the others accumulate pixels
} CanvasUse;

// How far a dashed stroke has come, in layout units.
typedef struct {
    bool begun;
    Point at;
    DashPlace place;
} DashedStroke;

typedef struct {
    Fonts *fonts; // these three are owned
    TextCache *layouts;
    GlyphAtlas *atlas;
    CanvasUse use;
    double density; // pixels to a point of the screen; 1 unless its owner sets it
    bool zoomable;  // the user can change the density, as in a browser
    Size size;
    double scale; // pixels to a layout unit
    Color background;
    Rect clip;
    Shape *shapes;
    size_t shape_count, shape_capacity;
    Node *nodes;
    size_t node_count, node_capacity;
    GlyphQuad *quads;
    size_t quad_count, quad_capacity;
    bool stroking; // canvas_to adds to the last shape
    DashedStroke dashed;
    uint64_t last_stamp; // given to an image
} Canvas;

bool canvas_init(Canvas *canvas, CanvasUse use, Error *error);
void canvas_destroy(Canvas *canvas);

// Empties the list, and returns the whole picture in layout units.
Rect canvas_begin(Canvas *canvas, Size size, double scale, Color background);
// Call once the list is complete, before a renderer reads it.
void canvas_end(Canvas *canvas);

// Narrows the clip. Returns the one before, for canvas_unclip.
Rect canvas_clip(Canvas *canvas, Rect rect);
void canvas_unclip(Canvas *canvas, Rect before);

// These three snap to whole pixels. A rule is a thin horizontal or vertical line.
void canvas_box(Canvas *canvas, Rect rect, double radius, Color color);
void canvas_outline(Canvas *canvas, Rect rect, double radius, Pen pen);
void canvas_rule(Canvas *canvas, Point from, Point to, Color color);

void canvas_disc(Canvas *canvas, Point centre, double radius, Color color);
void canvas_ring(Canvas *canvas, Point centre, double radius, Pen pen);

// Adds a point to the present stroke, or starts one. canvas_lift or any other shape ends it.
void canvas_to(Canvas *canvas, Point at, Pen pen);
void canvas_lift(Canvas *canvas);
void canvas_line(Canvas *canvas, Point from, Point to, Pen pen);
void canvas_dashes(Canvas *canvas, Point from, Point to, double dash, Pen pen);

// Fills between two edges of `count` points each. Its rim is not smoothed: stroke it too.
void canvas_band(Canvas *canvas, const Point *one, const Point *other, int count, Color color);
// A convex polygon with a smooth rim.
void canvas_polygon(Canvas *canvas, const Point *corners, int count, Color color);

// The image must stay as it is until the canvas has been drawn.
void canvas_image(Canvas *canvas, Image *image, Rect rect, Color tint);

// The pixels that a shape may touch, before clipping.
Rect canvas_bounds(const Canvas *canvas, const Shape *shape);

// For canvas_text.c: a line with an em of `pixels`, and its baseline starting at `origin`, in
// pixels.
void canvas_text_line(Canvas *canvas, const TextLine *line, int pixels, Point origin, Color color);
