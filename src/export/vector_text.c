#include "export/vector_text.h"

#include "base/text.h"

#include <cairo-ft.h>
#include <string.h>

static void release_library(void *library) {
    FT_Done_FreeType(library);
}

// cairo caches faces and lets go when it likes, so each owns a FreeType library of its own.
static cairo_font_face_t *open_face(const Asset *file) {
    static const cairo_user_data_key_t owner;
    FT_Library library = NULL;
    FT_Face outlines = NULL;
    if (FT_Init_FreeType(&library) != 0 ||
        FT_New_Memory_Face(library, (const FT_Byte *)file->data, (FT_Long)file->size, 0,
                           &outlines) != 0) {
        FT_Done_FreeType(library);
        return NULL;
    }
    cairo_font_face_t *face = cairo_ft_font_face_create_for_ft_face(outlines, FT_LOAD_NO_HINTING);
    cairo_font_face_set_user_data(face, &owner, library, release_library);
    return face;
}

bool vector_fonts_open(VectorFonts *fonts, Error *error) {
    for (Weight weight = 0; weight < WEIGHT_COUNT; weight++) {
        fonts->faces[weight] = open_face(fonts_file(weight));
    }
    if (fonts->faces[WEIGHT_REGULAR] && fonts->faces[WEIGHT_BOLD]) {
        return true;
    }
    vector_fonts_close(fonts);
    return error_failed(error, "cannot load the built-in font");
}

void vector_fonts_close(VectorFonts *fonts) {
    for (int i = 0; i < COUNT_OF(fonts->faces); i++) {
        cairo_font_face_destroy(fonts->faces[i]);
    }
}

static double left_of(const Shape *shape) {
    return shape->rect.x - shape->piece.indent;
}

// Whether `next` is text that starts where `last` ends, in the same style.
static bool follows(const Shape *next, const Shape *last) {
    return next->kind == SHAPE_TEXT && next->rect.y == last->rect.y &&
           fabs(left_of(next) - left_of(last) - last->piece.advance) < 0.5 &&
           next->piece.face.pixels == last->piece.face.pixels &&
           next->piece.face.weight == last->piece.face.weight &&
           memcmp(&next->color, &last->color, sizeof(Color)) == 0;
}

// The layout kerned the word and widened its digits; here it is spaced to take about that width.
static void show_at_width(cairo_t *cairo, const char *word, Point origin, double width) {
    cairo_scaled_font_t *font = cairo_get_scaled_font(cairo);
    cairo_glyph_t *glyphs = NULL;
    cairo_text_cluster_t *clusters = NULL;
    int glyph_count = 0;
    int cluster_count = 0;
    cairo_text_cluster_flags_t flags = 0;
    cairo_text_extents_t natural;
    cairo_scaled_font_text_to_glyphs(font, 0, origin.y, word, -1, &glyphs, &glyph_count, &clusters,
                                     &cluster_count, &flags);
    cairo_scaled_font_glyph_extents(font, glyphs, glyph_count, &natural);
    const double stretch = clamp(width / natural.x_advance, 0.9, 1.04);
    for (int i = 0; i < glyph_count; i++) {
        glyphs[i].x = origin.x + width / 2 + (glyphs[i].x - natural.x_advance / 2) * stretch;
    }
    cairo_show_text_glyphs(cairo, word, -1, glyphs, glyph_count, clusters, cluster_count, flags);
    cairo_glyph_free(glyphs);
    cairo_text_cluster_free(clusters);
}

size_t vector_word(cairo_t *cairo, const VectorFonts *fonts, const Shape *first, const Shape *end) {
    Text word = text_format("%s", first->piece.text);
    const Shape *last = first;
    while (last + 1 < end && follows(last + 1, last) &&
           strlen(word.s) + sizeof last->piece.text < sizeof word.s) {
        last++;
        text_append(word.s, sizeof word.s, "%s", last->piece.text);
    }
    cairo_set_font_face(cairo, fonts->faces[first->piece.face.weight]);
    cairo_set_font_size(cairo, first->piece.face.pixels);
    show_at_width(cairo, word.s, (Point){left_of(first), first->rect.y},
                  left_of(last) + last->piece.advance - left_of(first));
    return (size_t)(last - first) + 1;
}
