#include "base/os/windows_analysis.h"

#include "base/memory.h"

#include <stdlib.h>

// The interfaces fix these functions' parameters, and few are of use here.
#pragma GCC diagnostic ignored "-Wunused-parameter"

typedef IDWriteTextAnalysisSource Source;
typedef IDWriteTextAnalysisSink Sink;

static HRESULT answer_query(void *self, REFIID own, REFIID wanted, void **object) {
    *object = IsEqualIID(wanted, own) || IsEqualIID(wanted, &IID_IUnknown) ? self : NULL;
    return *object ? S_OK : E_NOINTERFACE;
}

static WindowsAnalysis *analysis_of(Source *source) {
    return CONTAINING_RECORD(source, WindowsAnalysis, source);
}

static HRESULT WINAPI query_source(Source *source, REFIID wanted, void **object) {
    return answer_query(source, &IID_IDWriteTextAnalysisSource, wanted, object);
}

static ULONG WINAPI count_source(Source *source) {
    (void)source;
    return 1;
}

static HRESULT WINAPI give_text_at(Source *source, UINT32 position, const WCHAR **text,
                                   UINT32 *length) {
    const WindowsAnalysis *analysis = analysis_of(source);
    const bool inside = position < analysis->length;
    *text = inside ? analysis->units + position : NULL;
    *length = inside ? analysis->length - position : 0;
    return S_OK;
}

static HRESULT WINAPI give_text_before(Source *source, UINT32 position, const WCHAR **text,
                                       UINT32 *length) {
    const WindowsAnalysis *analysis = analysis_of(source);
    const bool inside = position > 0 && position <= analysis->length;
    *text = inside ? analysis->units : NULL;
    *length = inside ? position : 0;
    return S_OK;
}

static DWRITE_READING_DIRECTION WINAPI give_direction(Source *source) {
    (void)source;
    return DWRITE_READING_DIRECTION_LEFT_TO_RIGHT;
}

static HRESULT WINAPI give_language(Source *source, UINT32 position, UINT32 *length,
                                    const WCHAR **language) {
    *length = analysis_of(source)->length - position;
    *language = analysis_of(source)->language;
    return S_OK;
}

static HRESULT WINAPI give_digits(Source *source, UINT32 position, UINT32 *length,
                                  IDWriteNumberSubstitution **digits) {
    *length = analysis_of(source)->length - position;
    *digits = NULL;
    return S_OK;
}

static HRESULT WINAPI query_sink(Sink *sink, REFIID wanted, void **object) {
    return answer_query(sink, &IID_IDWriteTextAnalysisSink, wanted, object);
}

static ULONG WINAPI count_sink(Sink *sink) {
    (void)sink;
    return 1;
}

static HRESULT WINAPI take_breaks(Sink *sink, UINT32 position, UINT32 length,
                                  const DWRITE_LINE_BREAKPOINT *breaks) {
    const WindowsAnalysis *analysis = CONTAINING_RECORD(sink, WindowsAnalysis, sink);
    for (UINT32 i = 0; i < length; i++) {
        const UINT32 unit = position + i;
        if (unit > 0 && !IS_LOW_SURROGATE(analysis->units[unit]) &&
            breaks[i].breakConditionBefore == DWRITE_BREAK_CONDITION_CAN_BREAK) {
            analysis->may_start_line[analysis->character_at[unit]] = true;
        }
    }
    return S_OK;
}

static const IDWriteTextAnalysisSourceVtbl source_methods = {
    .QueryInterface = query_source,
    .AddRef = count_source,
    .Release = count_source,
    .GetTextAtPosition = give_text_at,
    .GetTextBeforePosition = give_text_before,
    .GetParagraphReadingDirection = give_direction,
    .GetLocaleName = give_language,
    .GetNumberSubstitution = give_digits,
};

// The other methods serve analyses that are never asked for.
static const IDWriteTextAnalysisSinkVtbl sink_methods = {
    .QueryInterface = query_sink,
    .AddRef = count_sink,
    .Release = count_sink,
    .SetLineBreakpoints = take_breaks,
};

static void add_unit(WindowsAnalysis *analysis, uint32_t unit, int character) {
    analysis->units[analysis->length] = (wchar_t)unit;
    analysis->character_at[analysis->length++] = character;
}

WindowsAnalysis windows_analysis_create(const uint32_t *characters, int count) {
    WindowsAnalysis analysis = {.source = {&source_methods},
                                .sink = {&sink_methods},
                                .units = memory_zeroed(2 * (size_t)count, sizeof(wchar_t)),
                                .character_at = memory_zeroed(2 * (size_t)count, sizeof(int))};
    GetUserDefaultLocaleName(analysis.language, COUNT_OF(analysis.language));
    for (int i = 0; i < count; i++) {
        if (characters[i] <= 0xFFFF) {
            add_unit(&analysis, characters[i], i);
        } else {
            const uint32_t beyond = characters[i] - 0x10000;
            add_unit(&analysis, HIGH_SURROGATE_START + (beyond >> 10U), i);
            add_unit(&analysis, LOW_SURROGATE_START + (beyond & 0x3FFU), i);
        }
    }
    return analysis;
}

void windows_analysis_destroy(WindowsAnalysis *analysis) {
    free(analysis->units);
    free(analysis->character_at);
    *analysis = (WindowsAnalysis){0};
}
