#include "gfx/text_layout.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

// What the breaking needs to know of a character.
typedef struct {
    double advance;      // ems; a cluster's is all on its first character
    bool starts_cluster; // false for a mark, or inside a ligature
    bool starts_word;
} Measure;

static void measure_advances(Measure *measures, Fonts *fonts, const Characters *characters) {
    int *index_at = memory_zeroed(characters->offsets[characters->count] + 1, sizeof *index_at);
    for (int i = 0; i < characters->count; i++) {
        index_at[characters->offsets[i]] = i;
    }
    TextLine whole = text_line_shape(fonts, characters, 0, characters->count);
    for (size_t i = 0; i < whole.glyph_count; i++) {
        Measure *measure = &measures[index_at[whole.glyphs[i].cluster]];
        measure->advance += whole.glyphs[i].advance;
        measure->starts_cluster = true;
    }
    text_line_destroy(&whole);
    free(index_at);
}

// The embedded font's scripts break at spaces only, which keeps "m/s" and "−5" whole.
static void find_words(Measure *measures, Fonts *fonts, const Characters *characters) {
    bool *allowed = memory_zeroed((size_t)characters->count + 1, sizeof *allowed);
    os_find_line_breaks(fonts_scripts(fonts), characters->codes, characters->count, allowed);
    for (int i = 1; i < characters->count; i++) {
        const bool other_script =
            !font_is_embedded(characters->fonts[i - 1]) || !font_is_embedded(characters->fonts[i]);
        measures[i].starts_word = characters->codes[i - 1] == ' ' || (other_script && allowed[i]);
    }
    free(allowed);
}

// After the last whole word that fits, or else as much of the first word as does.
static int line_end(const Characters *characters, const Measure *measures, int start,
                    double width) {
    int word = start;
    int cluster = start;
    double used = 0;
    for (int i = start; i < characters->count; i++) {
        if (measures[i].starts_cluster) {
            cluster = i;
        }
        if (measures[i].starts_cluster && measures[i].starts_word) {
            word = i;
        }
        used += measures[i].advance;
        if (used > width && characters->codes[i] != ' ' && cluster > start) {
            return word > start ? word : cluster;
        }
    }
    return characters->count;
}

static void add_line(TextLayout *layout, TextLine line) {
    layout->lines =
        memory_reserve(layout->lines, &layout->line_capacity, layout->line_count + 1, sizeof line);
    layout->lines[layout->line_count++] = line;
}

static void add_wrapped(TextLayout *layout, Fonts *fonts, const Characters *characters,
                        double width) {
    Measure *measures = memory_zeroed((size_t)characters->count + 1, sizeof *measures);
    measure_advances(measures, fonts, characters);
    find_words(measures, fonts, characters);
    int start = 0;
    while (start < characters->count) {
        if (characters->codes[start] == ' ') {
            start++;
            continue;
        }
        int end = line_end(characters, measures, start, width);
        while (characters->codes[end - 1] == ' ') {
            end--;
        }
        add_line(layout, text_line_shape(fonts, characters, start, end));
        start = end;
    }
    free(measures);
}

TextLayout text_layout_create(Fonts *fonts, const char *text, Weight weight, double width) {
    Characters characters = characters_create(fonts, text, weight);
    TextLayout layout = {.right_to_left = characters.direction == FRIBIDI_PAR_RTL};
    if (isinf(width)) {
        add_line(&layout, text_line_shape(fonts, &characters, 0, characters.count));
    } else {
        add_wrapped(&layout, fonts, &characters, width);
    }
    characters_destroy(&characters);
    return layout;
}

void text_layout_destroy(TextLayout *layout) {
    for (size_t i = 0; i < layout->line_count; i++) {
        text_line_destroy(&layout->lines[i]);
    }
    free(layout->lines);
    *layout = (TextLayout){0};
}
