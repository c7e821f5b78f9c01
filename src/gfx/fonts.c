#include "gfx/fonts.h"

#include "base/memory.h"
#include "base/text.h"

#include <SDL_ttf.h>
#include <ctype.h>
#include <string.h>

extern const AssetList font_assets;

enum {
    SLOTS = 8192,          // for pieces in the cache
    OPEN_FACES = 24,       // beyond these, the oldest is closed
    MEASURED_PIXELS = 256, // the size at which all text is measured
    ATLAS_WIDTH = 4096,    // pixels
    ATLAS_GROWTH = 128,    // pixels of height, at first and to spare whenever it grows
    ATLAS_FULL = 2048,     // pixels of height, past which fonts_tidy empties it
};

typedef struct {
    Face face;
    TTF_Font *font;
} OpenFace;

struct Fonts {
    OpenFace open[OPEN_FACES];
    int opened;
    Piece pieces[SLOTS]; // open addressing; an empty text marks a free slot
    int used;
    Image atlas;
    int row_x, row_y, row_height; // the atlas fills row by row; the next cell goes here
};

const Asset *fonts_file(Weight weight) {
    return asset_find(&font_assets, weight == WEIGHT_BOLD ? "Inter-SemiBold" : "Inter-Regular");
}

static void empty_cache(Fonts *fonts) {
    memset(fonts->pieces, 0, sizeof fonts->pieces);
    fonts->used = 0;
    fonts->row_x = 0;
    fonts->row_y = 0;
    fonts->row_height = 0;
    image_reset(&fonts->atlas, (Size){ATLAS_WIDTH, ATLAS_GROWTH}, IMAGE_MASK);
}

static bool same_face(Face a, Face b) {
    return a.pixels == b.pixels && a.weight == b.weight;
}

static TTF_Font *font_of(Fonts *fonts, Face face) {
    for (int i = 0; i < OPEN_FACES; i++) {
        if (fonts->open[i].font && same_face(fonts->open[i].face, face)) {
            return fonts->open[i].font;
        }
    }
    OpenFace *slot = &fonts->open[fonts->opened++ % OPEN_FACES];
    const Asset *file = fonts_file(face.weight);
    TTF_CloseFont(slot->font);
    slot->face = face;
    slot->font = TTF_OpenFontRW(SDL_RWFromConstMem(file->data, (int)file->size), 1, face.pixels);
    if (slot->font) {
        TTF_SetFontHinting(slot->font, face.pixels == MEASURED_PIXELS ? TTF_HINTING_NONE
                                                                      : TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return slot->font;
}

Fonts *fonts_create(Error *error) {
    Fonts *fonts = memory_zeroed(1, sizeof *fonts);
    empty_cache(fonts);
    if (TTF_Init() != 0 || !font_of(fonts, (Face){MEASURED_PIXELS, WEIGHT_REGULAR}) ||
        !font_of(fonts, (Face){MEASURED_PIXELS, WEIGHT_BOLD})) {
        error_failed(error, "cannot load the built-in font: %s", TTF_GetError());
        fonts_destroy(fonts);
        return NULL;
    }
    return fonts;
}

void fonts_destroy(Fonts *fonts) {
    if (fonts) {
        for (int i = 0; i < OPEN_FACES; i++) {
            TTF_CloseFont(fonts->open[i].font);
        }
        image_destroy(&fonts->atlas);
        free(fonts);
        TTF_Quit();
    }
}

void fonts_tidy(Fonts *fonts) {
    if (fonts->used > SLOTS / 2 || fonts->row_y > ATLAS_FULL) {
        empty_cache(fonts);
    }
}

// Measured on a large face and scaled down: whole pixels would space the words unevenly.
static void measure(Fonts *fonts, Piece *piece) {
    const Face large = {MEASURED_PIXELS, piece->face.weight};
    int width = 0;
    TTF_SizeUTF8(font_of(fonts, large), piece->text, &width, NULL);
    piece->advance = (double)width * piece->face.pixels / large.pixels;
    if (isdigit((unsigned char)piece->text[0])) {
        // In Inter this is about the width of a zero.
        const double cell = round(piece->face.pixels * (large.weight == WEIGHT_BOLD ? 0.65 : 0.62));
        piece->indent = (cell - piece->advance) / 2;
        piece->advance = cell;
    }
}

static Rect reserve_cell(Fonts *fonts, int width, int height) {
    if (fonts->row_x + width > ATLAS_WIDTH) {
        fonts->row_y += fonts->row_height;
        fonts->row_x = 0;
        fonts->row_height = 0;
    }
    if (fonts->row_y + height > fonts->atlas.size.height) {
        Image taller = {0};
        image_reset(&taller, (Size){ATLAS_WIDTH, fonts->row_y + height + ATLAS_GROWTH}, IMAGE_MASK);
        memcpy(taller.pixels, fonts->atlas.pixels,
               (size_t)ATLAS_WIDTH * (size_t)fonts->atlas.size.height);
        image_destroy(&fonts->atlas);
        fonts->atlas = taller;
    }
    const Rect cell = {fonts->row_x, fonts->row_y, width, height};
    fonts->row_x += width;
    if (height > fonts->row_height) {
        fonts->row_height = height;
    }
    return cell;
}

static void rasterize(Fonts *fonts, Piece *piece) {
    TTF_Font *font = font_of(fonts, piece->face);
    SDL_Surface *surface =
        TTF_RenderUTF8_Blended(font, piece->text, (SDL_Color){255, 255, 255, 255});
    piece->drawn = true;
    if (!surface) {
        return;
    }
    const int width = surface->w < ATLAS_WIDTH ? surface->w : ATLAS_WIDTH;
    piece->cell = reserve_cell(fonts, width, surface->h);
    piece->offset = (Point){0, -TTF_FontAscent(font)};
    for (ptrdiff_t y = 0; y < surface->h; y++) {
        const uint32_t *from = (const uint32_t *)surface->pixels + y * (surface->pitch / 4);
        uint8_t *to =
            fonts->atlas.pixels + ((ptrdiff_t)piece->cell.y + y) * ATLAS_WIDTH + (int)piece->cell.x;
        for (int x = 0; x < width; x++) {
            to[x] = (uint8_t)(from[x] >> 24U);
        }
    }
    fonts->atlas.stamp = 0;
    SDL_FreeSurface(surface);
}

// The bytes up to the next digit or space, or of that one character.
static size_t piece_length(const char *text, size_t limit) {
    const size_t word = strcspn(text, "0123456789 \t");
    const size_t length = word < limit ? word : text_boundary(text, limit - 1);
    return length ? length : 1;
}

// The slot that holds a piece of this text and face, or else the free one where it belongs.
static Piece *find_slot(Fonts *fonts, const Piece *wanted) {
    uint32_t hash = (uint32_t)wanted->face.pixels * 2 + wanted->face.weight;
    for (const char *c = wanted->text; *c; c++) {
        hash = hash * 16777619U + (unsigned char)*c;
    }
    for (;; hash++) {
        Piece *slot = &fonts->pieces[hash % SLOTS];
        if (!slot->text[0] ||
            (same_face(slot->face, wanted->face) && strcmp(slot->text, wanted->text) == 0)) {
            return slot;
        }
    }
}

Piece fonts_take(Fonts *fonts, Face face, const char **text, bool draw) {
    Piece wanted = {.face = face};
    const size_t length = piece_length(*text, sizeof wanted.text);
    memcpy(wanted.text, **text == '\t' ? " " : *text, length);
    *text += length;

    Piece *piece = find_slot(fonts, &wanted);
    if (!piece->text[0]) {
        measure(fonts, &wanted);
        if (fonts->used < SLOTS - 1) { // one slot stays free, so that a search always ends
            *piece = wanted;
            fonts->used++;
        } else {
            piece = &wanted;
        }
    }
    if (draw && !piece->drawn && piece->text[0] != ' ') {
        rasterize(fonts, piece);
    }
    return *piece;
}

Image *fonts_atlas(Fonts *fonts) {
    return &fonts->atlas;
}
