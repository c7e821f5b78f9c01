// Text in the form in which DirectWrite reads it, and reports on it: as two COM objects.
#pragma once

#include "base/os/windows_api.h"

#include <dwrite_2.h>
#include <stdint.h>

// Both objects belong to this struct, and count no references.
typedef struct {
    IDWriteTextAnalysisSource source;
    IDWriteTextAnalysisSink sink;
    wchar_t language[LOCALE_NAME_MAX_LENGTH]; // the user's, which chooses among Han fonts
    wchar_t *units;                           // UTF-16
    UINT32 length;
    int *character_at;    // for each unit, the index of its character
    bool *may_start_line; // by character: where the sink marks the breaks that it is told of
} WindowsAnalysis;

WindowsAnalysis windows_analysis_create(const uint32_t *characters, int count);
void windows_analysis_destroy(WindowsAnalysis *analysis);
