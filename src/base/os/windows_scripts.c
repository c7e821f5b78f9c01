// scripts.h by DirectWrite.
#define INITGUID // defines the names of its interfaces here

#include "base/memory.h"
#include "base/os/scripts.h"
#include "base/os/windows_analysis.h"

#include <stdlib.h>

struct OsScripts {
    IDWriteFactory2 *factory;
    IDWriteTextAnalyzer *analyzer;
    IDWriteFontCollection *installed;
    IDWriteFontFallback *choices;
};

static void release(void *object) {
    if (object) {
        IUnknown_Release((IUnknown *)object);
    }
}

OsScripts *os_scripts_open(void) {
    return memory_zeroed(1, sizeof(OsScripts));
}

void os_scripts_close(OsScripts *scripts) {
    release(scripts->choices);
    release(scripts->installed);
    release(scripts->analyzer);
    release(scripts->factory);
    free(scripts);
}

static bool open_factory(OsScripts *scripts) {
    return scripts->factory ||
           SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory2,
                                         (IUnknown **)&scripts->factory));
}

static bool open_fonts(OsScripts *scripts) {
    if (!scripts->installed && open_factory(scripts)) {
        IDWriteFactory2_GetSystemFontCollection(scripts->factory, &scripts->installed, FALSE);
        IDWriteFactory2_GetSystemFontFallback(scripts->factory, &scripts->choices);
    }
    return scripts->installed && scripts->choices;
}

static bool find_path(IDWriteFontFile *file, Path *path) {
    const void *key = NULL;
    UINT32 key_size = 0;
    IDWriteFontFileLoader *loader = NULL;
    IDWriteLocalFontFileLoader *local = NULL;
    WidePath wide = {L""};
    const bool found = SUCCEEDED(IDWriteFontFile_GetReferenceKey(file, &key, &key_size)) &&
                       SUCCEEDED(IDWriteFontFile_GetLoader(file, &loader)) &&
                       SUCCEEDED(IDWriteFontFileLoader_QueryInterface(
                           loader, &IID_IDWriteLocalFontFileLoader, (void **)&local)) &&
                       SUCCEEDED(IDWriteLocalFontFileLoader_GetFilePathFromKey(
                           local, key, key_size, wide.s, COUNT_OF(wide.s)));
    release(local);
    release(loader);
    *path = windows_narrow(wide.s);
    return found;
}

// Releases the candidate, which may be NULL.
static bool take_if_it_has(IDWriteFont *candidate, uint32_t character, OsFont *font) {
    BOOL has = FALSE;
    IDWriteFontFace *face = NULL;
    IDWriteFontFile *file = NULL;
    UINT32 file_count = 1; // only Type 1 fonts have more, and they fail for it
    const bool taken = candidate &&
                       SUCCEEDED(IDWriteFont_HasCharacter(candidate, character, &has)) && has &&
                       SUCCEEDED(IDWriteFont_CreateFontFace(candidate, &face)) &&
                       SUCCEEDED(IDWriteFontFace_GetFiles(face, &file_count, &file)) &&
                       find_path(file, &font->path);
    if (taken) {
        font->index = IDWriteFontFace_GetIndex(face);
    }
    release(file);
    release(face);
    release(candidate);
    return taken;
}

// The font that the system's own windows would use; NULL if it has none in mind.
static IDWriteFont *first_choice(OsScripts *scripts, uint32_t character,
                                 DWRITE_FONT_WEIGHT weight) {
    WindowsAnalysis analysis = windows_analysis_create(&character, 1);
    IDWriteFont *font = NULL;
    UINT32 length = 0;
    FLOAT scale = 1;
    IDWriteFontFallback_MapCharacters(
        scripts->choices, &analysis.source, 0, analysis.length, scripts->installed, L"Segoe UI",
        weight, DWRITE_FONT_STYLE_NORMAL, DWRITE_FONT_STRETCH_NORMAL, &length, &font, &scale);
    windows_analysis_destroy(&analysis);
    return font;
}

static IDWriteFont *font_of_family(OsScripts *scripts, UINT32 index, DWRITE_FONT_WEIGHT weight) {
    IDWriteFontFamily *family = NULL;
    IDWriteFont *font = NULL;
    if (SUCCEEDED(IDWriteFontCollection_GetFontFamily(scripts->installed, index, &family))) {
        IDWriteFontFamily_GetFirstMatchingFont(family, weight, DWRITE_FONT_STRETCH_NORMAL,
                                               DWRITE_FONT_STYLE_NORMAL, &font);
    }
    release(family);
    return font;
}

bool os_find_font(OsScripts *scripts, uint32_t character, bool bold, OsFont *font) {
    if (!open_fonts(scripts)) {
        return false;
    }
    const DWRITE_FONT_WEIGHT weight = bold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL;
    bool found = take_if_it_has(first_choice(scripts, character, weight), character, font);
    // The system chooses among the fonts that come with it, and not those that the user has added.
    const UINT32 count = IDWriteFontCollection_GetFontFamilyCount(scripts->installed);
    for (UINT32 i = 0; !found && i < count; i++) {
        found = take_if_it_has(font_of_family(scripts, i, weight), character, font);
    }
    return found;
}

void os_find_line_breaks(OsScripts *scripts, const uint32_t *characters, int count,
                         bool *may_start_line) {
    if (!scripts->analyzer && open_factory(scripts)) {
        IDWriteFactory2_CreateTextAnalyzer(scripts->factory, &scripts->analyzer);
    }
    if (scripts->analyzer && count > 0) {
        WindowsAnalysis analysis = windows_analysis_create(characters, count);
        analysis.may_start_line = may_start_line;
        IDWriteTextAnalyzer_AnalyzeLineBreakpoints(scripts->analyzer, &analysis.source, 0,
                                                   analysis.length, &analysis.sink);
        windows_analysis_destroy(&analysis);
    }
}
