#include "views/recording/film_picture.h"

#include <string.h>

enum { LENS = 112, LENS_GAP = 34 }; // layout units

static const double reach_margin = 1.16;
static const Color untinted = {255, 255, 255, 255};

typedef struct {
    Image image, lens;
    // What `image` was made from.
    uint64_t pictures;
    int shrinking;
    bool for_print;
} Memory;

static void release(void *data) {
    Memory *memory = data;
    image_destroy(&memory->image);
    image_destroy(&memory->lens);
}

static Memory *memory_of(Frame *frame) {
    return ui_memory(frame->ui, ui_id("film picture", 0), sizeof(Memory), release);
}

bool film_picture_exists(const Race *race) {
    return race && race->measurement.is_film && race->measurement.facts.width > 0;
}

static Rect reached_part(const Race *race, Rect whole) {
    if (!race->measurement.fit) {
        return whole;
    }
    const FitResult *result = fit_result(race->measurement.fit);
    const double reach = result->rod_lengths[0] + (result->rods > 1 ? result->rod_lengths[1] : 0);
    const double side = 2 * reach_margin * reach;
    const Rect part =
        rect_overlap(whole, rect_around((Point){result->pivot.x, result->pivot.y}, side, side));
    return part.w > 0 && part.h > 0 ? part : whole;
}

// Of the picture along one side: `middle` is centred in the room, unless that would bare an edge.
static double offset_in(double room, double length, double middle) {
    return length <= room ? (room - length) / 2 : clamp(room / 2 - middle, room - length, 0);
}

FilmPlace film_picture_place(const Race *race, Rect room) {
    const Rect whole = {0, 0, fmax(1, race->measurement.facts.width),
                        fmax(1, race->measurement.facts.height)};
    const Rect part = reached_part(race, whole);
    const double filling = fmax(room.w / whole.w, room.h / whole.h);
    const double scale = fmax(1e-6, fmin(filling, fmin(room.w / part.w, room.h / part.h)));
    const Point middle = rect_centre(part);
    const Rect all = {room.x + offset_in(room.w, scale * whole.w, scale * middle.x),
                      room.y + offset_in(room.h, scale * whole.h, scale * middle.y),
                      scale * whole.w, scale * whole.h};
    return (FilmPlace){.area = rect_overlap(all, room), .origin = {all.x, all.y}, .scale = scale};
}

Point film_picture_point(const FilmPlace *place, Planar pixels) {
    return point_moved(place->origin, place->scale * pixels.x, place->scale * pixels.y);
}

Planar film_picture_pixels(const FilmPlace *place, Point point) {
    return (Planar){(point.x - place->origin.x) / place->scale,
                    (point.y - place->origin.y) / place->scale};
}

static const uint8_t *pixel_of(const FilmFrame *picture, int x, int y) {
    return picture->pixels + IMAGE_RGBA * ((ptrdiff_t)y * picture->width + x);
}

// Each pixel is the mean of four from its block, since a renderer would skip most of them.
static void copy_shrunk(Image *image, const FilmFrame *picture, int shrinking) {
    uint8_t *to = image->pixels;
    const int apart = shrinking / 2;
    const int inset = (shrinking - 1 - apart) / 2;
    for (int y = 0; y < image->size.height; y++) {
        for (int x = 0; x < image->size.width; x++) {
            const uint8_t *upper = pixel_of(picture, x * shrinking + inset, y * shrinking + inset);
            const uint8_t *lower = upper + (ptrdiff_t)IMAGE_RGBA * apart * picture->width;
            const int right = IMAGE_RGBA * apart;
            for (int c = 0; c < IMAGE_RGBA; c++) {
                *to++ = (uint8_t)((upper[c] + upper[c + right] + lower[c] + lower[c + right]) / 4);
            }
        }
    }
}

// Pale greys, over which black lines stand out.
static void fade_for_print(Image *image) {
    const ptrdiff_t count = (ptrdiff_t)image->size.width * image->size.height;
    for (ptrdiff_t i = 0; i < count; i++) {
        uint8_t *pixel = image->pixels + IMAGE_RGBA * i;
        const int grey = (2 * pixel[0] + 5 * pixel[1] + pixel[2]) / 8;
        memset(pixel, 128 + grey / 2, 3);
    }
}

static void update_image(Memory *memory, const Frame *frame, int shrinking) {
    const FilmFrame *picture = &frame->race->picture;
    const Size size = {picture->width / shrinking, picture->height / shrinking};
    image_reset(&memory->image, size, IMAGE_RGBA);
    memory->image.smooth = true;
    if (shrinking > 1) {
        copy_shrunk(&memory->image, picture, shrinking);
    } else {
        memcpy(memory->image.pixels, picture->pixels,
               (size_t)size.width * (size_t)size.height * IMAGE_RGBA);
    }
    if (frame->theme->patterned) {
        fade_for_print(&memory->image);
    }
    memory->pictures = frame->race->pictures;
    memory->shrinking = shrinking;
    memory->for_print = frame->theme->patterned;
}

void film_picture_draw(Frame *frame, const FilmPlace *place) {
    const FilmFrame *picture = &frame->race->picture;
    if (!picture->pixels) {
        canvas_box(frame->canvas, place->area, 0, frame->theme->line);
        return;
    }
    Memory *memory = memory_of(frame);
    const double unit = place->scale / picture->scale; // layout units to a pixel of the picture
    // A vector picture may be printed, or looked at closely.
    const double wanted =
        unit * frame->canvas->scale * (frame->canvas->use == CANVAS_VECTOR ? 2 : 1);
    const int shrinking = (int)clamp(1 / wanted, 1, fmin(picture->width, picture->height));
    if (!memory->image.pixels || memory->pictures != frame->race->pictures ||
        memory->shrinking != shrinking || memory->for_print != frame->theme->patterned) {
        update_image(memory, frame, shrinking);
    }
    const Size size = memory->image.size;
    const Rect outer = canvas_clip(frame->canvas, place->area);
    canvas_image(frame->canvas, &memory->image,
                 (Rect){place->origin.x, place->origin.y, unit * shrinking * size.width,
                        unit * shrinking * size.height},
                 untinted);
    canvas_unclip(frame->canvas, outer);
}

// Above the point, or else on its roomier side.
static Rect place_lens(Point at, Rect bounds) {
    const double away = LENS_GAP + LENS / 2.0;
    Point centre = point_moved(at, 0, -away);
    if (centre.y - LENS / 2.0 < bounds.y) {
        centre = point_moved(at, at.x > rect_centre(bounds).x ? -away : away, 0);
    }
    return rect_kept_in(rect_around(centre, LENS, LENS), bounds);
}

static void draw_crosshair(Canvas *canvas, Point centre, Pen pen) {
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(canvas, point_moved(centre, 5 * side, 0), point_moved(centre, 22 * side, 0),
                    pen);
        canvas_line(canvas, point_moved(centre, 0, 5 * side), point_moved(centre, 0, 22 * side),
                    pen);
    }
}

// A square of the picture from the pixel `left`, `top`. What lies outside stays transparent.
static void copy_square(Image *lens, const FilmFrame *picture, int left, int top, int side) {
    image_reset(lens, (Size){side, side}, IMAGE_RGBA);
    lens->smooth = true;
    const int from = (int)clamp(left, 0, picture->width);
    const int to = (int)clamp(left + side, 0, picture->width);
    for (int y = top < 0 ? 0 : top; y < top + side && y < picture->height && from < to; y++) {
        memcpy(lens->pixels + IMAGE_RGBA * ((ptrdiff_t)(y - top) * side + from - left),
               pixel_of(picture, from, y), (size_t)(to - from) * IMAGE_RGBA);
    }
}

void film_picture_magnify(Frame *frame, const FilmPlace *place, Planar pixels) {
    enum { LARGEST_SQUARE = 1024 }; // pixels
    const FilmFrame *picture = &frame->race->picture;
    if (!picture->pixels) {
        return;
    }
    Canvas *canvas = frame->canvas;
    Image *lens = &memory_of(frame)->lens;
    // A coarse film is enlarged already, and would become a blur.
    const double magnification = clamp(4 / place->scale, 2, 4);
    const double unit = magnification * place->scale / picture->scale;
    const Planar at = planar_scaled(pixels, picture->scale);
    const int half = (int)clamp(LENS / unit / 2 + 2, 2, LARGEST_SQUARE / 2.0);
    const int left = (int)floor(at.x) - half;
    const int top = (int)floor(at.y) - half;
    copy_square(lens, picture, left, top, 2 * half);

    const Rect rect = place_lens(film_picture_point(place, pixels), frame->ui->bounds);
    const Point centre = rect_centre(rect);
    canvas_box(canvas, rect_inset(rect, -3, -3), UI_ROUND - 2, frame->theme->text);
    canvas_box(canvas, rect, 0, frame->theme->card);
    const Rect outer = canvas_clip(canvas, rect);
    canvas_image(canvas, lens,
                 (Rect){centre.x + unit * (left - at.x), centre.y + unit * (top - at.y),
                        2 * half * unit, 2 * half * unit},
                 untinted);
    canvas_unclip(canvas, outer);
    draw_crosshair(canvas, centre, (Pen){3.2, {0, 0, 0, 170}});
    draw_crosshair(canvas, centre, (Pen){1.3, untinted});
}
