#include "base/os/scripts.h"

#include "base/memory.h"
#include "base/text.h"

#include <fontconfig/fontconfig.h>
#include <linebreak.h>
#include <stdlib.h>
#include <thai/thwbrk.h>

struct OsScripts {
    FcConfig *config;
    FcFontSet *regular, *bold; // every font, the best first
    ThBrk *thai_words;
};

OsScripts *os_scripts_open(void) {
    init_linebreak();
    return memory_zeroed(1, sizeof(OsScripts));
}

void os_scripts_close(OsScripts *scripts) {
    if (scripts->regular) {
        FcFontSetDestroy(scripts->regular);
    }
    if (scripts->bold) {
        FcFontSetDestroy(scripts->bold);
    }
    if (scripts->config) {
        FcConfigDestroy(scripts->config);
    }
    if (scripts->thai_words) {
        th_brk_delete(scripts->thai_words);
    }
    free(scripts);
}

static FcFontSet *sorted_fonts(FcConfig *config, int weight) {
    FcPattern *wanted = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, "sans-serif", FC_WEIGHT,
                                       FcTypeInteger, weight, NULL);
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result = FcResultMatch;
    FcFontSet *fonts = FcFontSort(config, wanted, FcFalse, NULL, &result);
    FcPatternDestroy(wanted);
    return fonts;
}

static const char *string_of(const FcPattern *font, const char *property) {
    FcChar8 *value = NULL;
    return FcPatternGetString(font, property, 0, &value) == FcResultMatch ? (char *)value : "";
}

static bool flag_of(const FcPattern *font, const char *property) {
    FcBool value = FcFalse;
    return FcPatternGetBool(font, property, 0, &value) == FcResultMatch && value;
}

static bool can_draw(const FcPattern *font, uint32_t character) {
    FcCharSet *characters = NULL;
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
        !FcCharSetHasChar(characters, character)) {
        return false;
    }
    const char *format = string_of(font, FC_FONTFORMAT);
    return (text_same(format, "TrueType") || text_same(format, "CFF")) &&
           flag_of(font, FC_OUTLINE) && !flag_of(font, FC_COLOR);
}

bool os_find_font(OsScripts *scripts, uint32_t character, bool bold, OsFont *font) {
    if (!scripts->config) {
        scripts->config = FcInitLoadConfigAndFonts();
        scripts->regular = sorted_fonts(scripts->config, FC_WEIGHT_REGULAR);
        scripts->bold = sorted_fonts(scripts->config, FC_WEIGHT_BOLD);
    }
    const FcFontSet *fonts = bold ? scripts->bold : scripts->regular;
    for (int i = 0; fonts && i < fonts->nfont; i++) {
        if (can_draw(fonts->fonts[i], character)) {
            int index = 0;
            FcPatternGetInteger(fonts->fonts[i], FC_INDEX, 0, &index);
            *font = (OsFont){.index = (unsigned)index};
            text_append(font->path.s, sizeof font->path.s, "%s",
                        string_of(fonts->fonts[i], FC_FILE));
            return true;
        }
    }
    return false;
}

static bool is_thai(uint32_t character) {
    return character >= 0x0E01 && character <= 0x0E5B;
}

// Thai leaves no mark between its words, so Unicode's rules need a dictionary's help.
static void find_thai_words(OsScripts *scripts, const uint32_t *characters, int count,
                            bool *may_start_line) {
    if (!scripts->thai_words) {
        scripts->thai_words = th_brk_new(NULL);
    }
    thwchar_t *text = memory_zeroed((size_t)count + 1, sizeof *text);
    int *starts = memory_zeroed((size_t)count, sizeof *starts);
    for (int i = 0; i < count; i++) {
        text[i] = (thwchar_t)characters[i];
    }
    const int found = th_brk_wc_find_breaks(scripts->thai_words, text, starts, (size_t)count);
    for (int i = 0; i < found; i++) {
        may_start_line[starts[i]] = true;
    }
    free(starts);
    free(text);
}

void os_find_line_breaks(OsScripts *scripts, const uint32_t *characters, int count,
                         bool *may_start_line) {
    char *after = memory_zeroed((size_t)count, 1);
    set_linebreaks_utf32(characters, (size_t)count, NULL, after);
    for (int i = 1; i < count; i++) {
        if (after[i - 1] == LINEBREAK_ALLOWBREAK) {
            may_start_line[i] = true;
        }
    }
    free(after);

    for (int start = 0; start < count; start++) {
        int end = start;
        while (end < count && is_thai(characters[end])) {
            end++;
        }
        if (end > start) {
            find_thai_words(scripts, characters + start, end - start, may_start_line + start);
            start = end;
        }
    }
}
