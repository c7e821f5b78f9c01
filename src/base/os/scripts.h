// What the system knows of the world's scripts: which installed font has a character, and where a
// line without spaces may be broken.
#pragma once

#include "base/path.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct OsScripts OsScripts;

// Quick: nothing is read until it is first asked for.
OsScripts *os_scripts_open(void);
void os_scripts_close(OsScripts *scripts);

// An OpenType or TrueType font with outlines.
typedef struct {
    Path path;
    unsigned index; // of the face in the file, as FreeType counts
} OsFont;

// The system's first choice of sans-serif type for the character. False if no font has it.
bool os_find_font(OsScripts *scripts, uint32_t character, bool bold, OsFont *font);

// Sets `may_start_line` for each character that a new line may begin with, and leaves the others.
void os_find_line_breaks(OsScripts *scripts, const uint32_t *characters, int count,
                         bool *may_start_line);
