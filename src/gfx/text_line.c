#include "gfx/text_line.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Tabular digits are made for columns, and stand too far apart within a line.
static const double digit_tightening = 0.04; // ems
static const double mark_gap = 0.11;         // ems between a letter and a dot or bar over it
static const double widest_mark = 0.05; // ems of advance; in the bold font it is not quite zero
static const double lowest_over = 0.4;  // ems; a mark whose ink starts lower is not over the letter

// The characters that are shaped together, by index.
typedef struct {
    int start, end;
} Span;

// Ink, in ems, with y down.
typedef struct {
    double middle, top, bottom;
} Ink;

static Ink ink_of(const Font *font, const Glyph *glyph) {
    hb_glyph_extents_t extents = {0};
    hb_font_get_glyph_extents(font->shaper, glyph->id, &extents);
    return (Ink){.middle = glyph->x + (extents.x_bearing + extents.width / 2.0) / font->em,
                 .top = glyph->y - extents.y_bearing / font->em,
                 .bottom = glyph->y - (extents.y_bearing + extents.height) / font->em};
}

// The embedded font has no place for marks on tall Greek letters, so the dot of θ̇ would fall into
// the letter.
static void lift_marks(const Font *font, Glyph *glyphs, size_t count) {
    for (size_t i = 1; i < count; i++) {
        Glyph *mark = &glyphs[i];
        if (mark->advance > widest_mark || mark->cluster != glyphs[i - 1].cluster) {
            continue;
        }
        const Ink below = ink_of(font, &glyphs[i - 1]);
        const Ink ink = ink_of(font, mark);
        if (ink.bottom < -lowest_over && ink.bottom > below.top - mark_gap) {
            mark->x += below.middle - ink.middle;
            mark->y += below.top - mark_gap - ink.bottom;
        }
    }
}

static hb_buffer_t *shaped(const Characters *characters, Span span) {
    static const hb_feature_t tabular = {HB_TAG('t', 'n', 'u', 'm'), 1, HB_FEATURE_GLOBAL_START,
                                         HB_FEATURE_GLOBAL_END};
    // The embedded font would turn what is typed, such as "->", into other signs.
    static const hb_feature_t as_typed = {HB_TAG('c', 'a', 'l', 't'), 0, HB_FEATURE_GLOBAL_START,
                                          HB_FEATURE_GLOBAL_END};
    const Font *font = characters->fonts[span.start];
    const bool right_to_left = FRIBIDI_LEVEL_IS_RTL(characters->levels[span.start]);
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_utf32(buffer, characters->codes, characters->count, (unsigned)span.start,
                        span.end - span.start);
    hb_buffer_set_direction(buffer, right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, characters->scripts[span.start]);
    const hb_feature_t *feature =
        characters_is_digit(characters, span.start) ? &tabular : &as_typed;
    hb_shape(font->shaper, buffer, feature, font_is_embedded(font) ? 1 : 0);
    return buffer;
}

// The box may stand for the cluster's first character, or for a mark after it.
static void note_missing(Fonts *fonts, const Characters *characters, Span from_cluster) {
    for (int i = from_cluster.start; i < from_cluster.end; i++) {
        if (!font_has(characters->fonts[i], characters->codes[i])) {
            fonts_note_missing(fonts, characters->codes[i]);
            return;
        }
    }
}

// `origin` is where the line starts in the whole text, bytes.
static void add_run(TextLine *line, Fonts *fonts, const Characters *characters, Span span,
                    size_t origin) {
    const Font *font = characters->fonts[span.start];
    hb_buffer_t *buffer = shaped(characters, span);
    const double tightening =
        characters_is_digit(characters, span.start) && !font->maths ? digit_tightening : 0;
    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    GlyphRun run = {.font = font,
                    .right_to_left = hb_buffer_get_direction(buffer) == HB_DIRECTION_RTL,
                    .first_glyph = line->glyph_count,
                    .glyph_count = count,
                    .text_start = characters->offsets[span.start] - origin,
                    .text_end = characters->offsets[span.end] - origin,
                    .x = line->width};
    line->glyphs = memory_reserve(line->glyphs, &line->glyph_capacity,
                                  line->glyph_count + count + 1, sizeof(Glyph));
    for (unsigned i = 0; i < count; i++) {
        const Glyph glyph = {.id = glyphs[i].codepoint,
                             .cluster = characters->offsets[glyphs[i].cluster] - origin,
                             .x = line->width + places[i].x_offset / font->em - tightening / 2,
                             .y = -places[i].y_offset / font->em,
                             .advance = places[i].x_advance / font->em - tightening};
        line->glyphs[line->glyph_count++] = glyph;
        line->width += glyph.advance;
        if (glyph.id == 0) {
            note_missing(fonts, characters, (Span){(int)glyphs[i].cluster, span.end});
        }
    }
    hb_buffer_destroy(buffer);
    if (font_is_embedded(font)) {
        lift_marks(font, line->glyphs + run.first_glyph, count);
    }
    run.width = line->width - run.x;
    line->runs = memory_reserve(line->runs, &line->run_capacity, line->run_count + 1, sizeof run);
    line->runs[line->run_count++] = run;
}

static Span run_around(const Characters *characters, int index, Span line) {
    Span run = {index, index + 1};
    while (run.start > line.start && characters_share_run(characters, index, run.start - 1)) {
        run.start--;
    }
    while (run.end < line.end && characters_share_run(characters, index, run.end)) {
        run.end++;
    }
    return run;
}

// For each place in the line from the left, the index of the character that stands there.
static FriBidiStrIndex *order_from_left(const Characters *characters, Span line) {
    const int count = line.end - line.start;
    FriBidiStrIndex *order = memory_zeroed((size_t)count + 1, sizeof *order);
    for (int i = 0; i < count; i++) {
        order[i] = line.start + i;
    }
    if (!fribidi_reorder_line(0, characters->types + line.start, count, 0, characters->direction,
                              characters->levels + line.start, NULL, order)) {
        memory_exhausted();
    }
    return order;
}

TextLine text_line_shape(Fonts *fonts, const Characters *characters, int start, int end) {
    const Span whole = {start, end};
    const size_t origin = characters->offsets[start];
    const size_t bytes = characters->offsets[end] - origin;
    TextLine line = {.text = memory_zeroed(bytes + 1, 1)};
    memcpy(line.text, characters->text + origin, bytes);
    FriBidiStrIndex *order = order_from_left(characters, whole);
    int placed = 0;
    while (placed < end - start) {
        const Span run = run_around(characters, order[placed], whole);
        add_run(&line, fonts, characters, run, origin);
        placed += run.end - run.start;
    }
    free(order);
    return line;
}

void text_line_destroy(TextLine *line) {
    free(line->text);
    free(line->glyphs);
    free(line->runs);
    *line = (TextLine){0};
}

static double width_before(const Glyph *glyphs, size_t count, size_t offset) {
    double width = 0;
    for (size_t i = 0; i < count; i++) {
        if (glyphs[i].cluster < offset) {
            width += glyphs[i].advance;
        }
    }
    return width;
}

double text_line_caret(const TextLine *line, size_t offset) {
    // It keeps to the character before it, which was typed last.
    const size_t beside = offset > 0 ? offset - 1 : 0;
    for (size_t i = 0; i < line->run_count; i++) {
        const GlyphRun *run = &line->runs[i];
        if (run->text_start <= beside && beside < run->text_end) {
            const double passed =
                width_before(line->glyphs + run->first_glyph, run->glyph_count, offset);
            return run->x + (run->right_to_left ? run->width - passed : passed);
        }
    }
    return 0;
}

size_t text_line_fitting(const TextLine *line, double width) {
    if (line->width <= width) {
        return strlen(line->text);
    }
    size_t fitting = 0;
    size_t too_long = SIZE_MAX;
    for (size_t i = 0; i < line->glyph_count; i++) {
        const size_t cluster = line->glyphs[i].cluster;
        if (cluster <= fitting || cluster >= too_long) {
            continue;
        }
        if (width_before(line->glyphs, line->glyph_count, cluster) <= width) {
            fitting = cluster;
        } else {
            too_long = cluster;
        }
    }
    return fitting;
}
