#include "gfx/characters.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static Characters decoded(const char *text) {
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_utf8(buffer, text, -1, 0, -1);
    unsigned count = 0;
    const hb_glyph_info_t *items = hb_buffer_get_glyph_infos(buffer, &count);
    const size_t room = count + 1;
    const Characters characters = {.text = text,
                                   .count = (int)count,
                                   .codes = memory_zeroed(room, sizeof(uint32_t)),
                                   .offsets = memory_zeroed(room, sizeof(size_t)),
                                   .types = memory_zeroed(room, sizeof(FriBidiCharType)),
                                   .levels = memory_zeroed(room, sizeof(FriBidiLevel)),
                                   .scripts = memory_zeroed(room, sizeof(hb_script_t)),
                                   .fonts = memory_zeroed(room, sizeof(const Font *)),
                                   .direction = FRIBIDI_PAR_ON};
    for (unsigned i = 0; i < count; i++) {
        // A tab or a line break is set as a space.
        characters.codes[i] = items[i].codepoint < ' ' ? ' ' : items[i].codepoint;
        characters.offsets[i] = items[i].cluster;
    }
    characters.offsets[count] = strlen(text);
    hb_buffer_destroy(buffer);
    return characters;
}

static void find_directions(Characters *characters) {
    const int count = characters->count;
    FriBidiBracketType *brackets = memory_zeroed((size_t)count + 1, sizeof *brackets);
    fribidi_get_bidi_types(characters->codes, count, characters->types);
    fribidi_get_bracket_types(characters->codes, count, characters->types, brackets);
    if (!fribidi_get_par_embedding_levels_ex(characters->types, brackets, count,
                                             &characters->direction, characters->levels)) {
        memory_exhausted();
    }
    free(brackets);
}

// False for spaces, digits, punctuation and marks, which belong to the letters beside them.
static bool has_own_script(uint32_t code) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), code);
    return script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED &&
           script != HB_SCRIPT_UNKNOWN;
}

static void find_scripts(const Characters *characters) {
    hb_script_t script = HB_SCRIPT_LATIN;
    for (int i = 0; i < characters->count; i++) {
        if (has_own_script(characters->codes[i])) {
            script = hb_unicode_script(hb_unicode_funcs_get_default(), characters->codes[i]);
        }
        characters->scripts[i] = script;
    }
}

static hb_unicode_general_category_t category_of(uint32_t code) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), code);
}

// Joiners, direction marks and variation selectors steer the shaping, and need no glyph.
static bool is_invisible(uint32_t code) {
    return category_of(code) == HB_UNICODE_GENERAL_CATEGORY_FORMAT ||
           (code >= 0xFE00 && code <= 0xFE0F) || (code >= 0xE0100 && code <= 0xE01EF);
}

static bool is_mark(uint32_t code) {
    const hb_unicode_general_category_t category = category_of(code);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
}

// `before` is the font of the character before, and `installed` the last installed font used.
static const Font *choose_font(Fonts *fonts, Weight weight, uint32_t code, const Font *before,
                               const Font *installed) {
    const Font *embedded = fonts_embedded(fonts, weight);
    if (is_invisible(code) || (is_mark(code) && font_has(before, code))) {
        return before;
    }
    if (font_has(embedded, code)) {
        return embedded;
    }
    if (installed && !has_own_script(code) && font_has(installed, code)) {
        return installed;
    }
    const Font *found = fonts_find(fonts, code, weight);
    return found ? found : embedded;
}

static void find_fonts(const Characters *characters, Fonts *fonts, Weight weight,
                       const Font *preferred) {
    const Font *font = preferred;
    const Font *installed = NULL;
    for (int i = 0; i < characters->count; i++) {
        const uint32_t code = characters->codes[i];
        font = preferred->maths && font_has(preferred, code)
                   ? preferred
                   : choose_font(fonts, weight, code, font, installed);
        characters->fonts[i] = font;
        if (font_is_embedded(font)) {
            continue;
        }
        installed = font;
        // A font can place a mark only on a letter of its own.
        if (i > 0 && is_mark(characters->codes[i]) && font_has(font, characters->codes[i - 1])) {
            characters->fonts[i - 1] = font;
        }
    }
}

static Characters create(Fonts *fonts, const char *text, Weight weight, const Font *preferred) {
    Characters characters = decoded(text);
    find_directions(&characters);
    find_scripts(&characters);
    find_fonts(&characters, fonts, weight, preferred);
    return characters;
}

Characters characters_create(Fonts *fonts, const char *text, Weight weight) {
    return create(fonts, text, weight, fonts_embedded(fonts, weight));
}

Characters characters_create_in(Fonts *fonts, const char *text, const Font *preferred) {
    return create(fonts, text, WEIGHT_REGULAR, preferred);
}

void characters_destroy(Characters *characters) {
    free(characters->codes);
    free(characters->offsets);
    free(characters->types);
    free(characters->levels);
    free(characters->scripts);
    free(characters->fonts);
    *characters = (Characters){0};
}

bool characters_is_digit(const Characters *characters, int index) {
    return characters->codes[index] >= '0' && characters->codes[index] <= '9';
}

bool characters_share_run(const Characters *characters, int one, int other) {
    return characters->fonts[one] == characters->fonts[other] &&
           characters->levels[one] == characters->levels[other] &&
           characters->scripts[one] == characters->scripts[other] &&
           characters_is_digit(characters, one) == characters_is_digit(characters, other);
}
