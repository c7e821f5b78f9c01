#include "export/vector_text.h"

#include "base/memory.h"

#include <cairo-ft.h>
#include <stdlib.h>

// cairo caches faces and lets go when it likes, so each keeps what it needs alive.
typedef struct {
    FT_Library library;
    hb_blob_t *file;
} FaceSource;

static void release_source(void *context) {
    FaceSource *source = context;
    FT_Done_FreeType(source->library);
    hb_blob_destroy(source->file);
    free(source);
}

static cairo_font_face_t *open_face(const Font *font) {
    static const cairo_user_data_key_t owner;
    FaceSource *source = memory_zeroed(1, sizeof *source);
    source->file = hb_blob_reference(font->file);
    FT_Face outlines = NULL;
    if (FT_Init_FreeType(&source->library) == 0) {
        outlines = font_open_outlines(font, source->library);
    }
    if (!outlines) {
        memory_exhausted(); // since the canvas has opened the same bytes
    }
    cairo_font_face_t *face =
        cairo_ft_font_face_create_for_ft_face(outlines, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
    cairo_font_face_set_user_data(face, &owner, source, release_source);
    return face;
}

static cairo_font_face_t *face_of(VectorFonts *fonts, const Font *font) {
    for (size_t i = 0; i < fonts->count; i++) {
        if (fonts->items[i].font == font) {
            return fonts->items[i].face;
        }
    }
    fonts->items =
        memory_reserve(fonts->items, &fonts->capacity, fonts->count + 1, sizeof(VectorFont));
    fonts->items[fonts->count] = (VectorFont){font, open_face(font)};
    return fonts->items[fonts->count++].face;
}

void vector_fonts_close(VectorFonts *fonts) {
    for (size_t i = 0; i < fonts->count; i++) {
        cairo_font_face_destroy(fonts->items[i].face);
    }
    free(fonts->items);
    *fonts = (VectorFonts){0};
}

// Which glyphs stand for which bytes, in the order of reading. Returns the number of clusters.
static int find_clusters(const TextLine *line, const GlyphRun *run,
                         cairo_text_cluster_t *clusters) {
    const Glyph *glyphs = line->glyphs + run->first_glyph;
    int count = 0;
    size_t start = run->text_start;
    for (size_t i = 0; i < run->glyph_count; i++) {
        const size_t cluster = glyphs[run->right_to_left ? run->glyph_count - 1 - i : i].cluster;
        if (cluster != start) {
            clusters[count++].num_bytes = (int)(cluster - start);
            start = cluster;
        }
        clusters[count].num_glyphs++;
    }
    clusters[count++].num_bytes = (int)(run->text_end - start);
    return count;
}

static void show_run(cairo_t *cairo, const Shape *shape, const GlyphRun *run) {
    const TextLine *line = shape->text.line;
    const double em = shape->text.pixels;
    cairo_glyph_t *glyphs = memory_zeroed(run->glyph_count + 1, sizeof *glyphs);
    cairo_text_cluster_t *clusters = memory_zeroed(run->glyph_count + 1, sizeof *clusters);
    for (size_t i = 0; i < run->glyph_count; i++) {
        const Glyph *glyph = &line->glyphs[run->first_glyph + i];
        glyphs[i] = (cairo_glyph_t){glyph->id, shape->rect.x + glyph->x * em,
                                    shape->rect.y + glyph->y * em};
    }
    const char *text = line->text + run->text_start;
    const size_t bytes = run->text_end - run->text_start;
    // cairo fails the whole page on bytes that are not UTF-8, as a file's name may hold.
    if (text_valid_length(text, bytes) == bytes) {
        cairo_show_text_glyphs(cairo, text, (int)bytes, glyphs, (int)run->glyph_count, clusters,
                               find_clusters(line, run, clusters),
                               run->right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : 0);
    } else {
        cairo_show_glyphs(cairo, glyphs, (int)run->glyph_count);
    }
    free(clusters);
    free(glyphs);
}

void vector_text(cairo_t *cairo, VectorFonts *fonts, const Shape *shape) {
    const TextLine *line = shape->text.line;
    cairo_set_font_size(cairo, shape->text.pixels);
    for (size_t i = 0; i < line->run_count; i++) {
        cairo_set_font_face(cairo, face_of(fonts, line->runs[i].font));
        show_run(cairo, shape, &line->runs[i]);
    }
}
