// What the Windows files of this folder share: the system's header, its text and its errors.
#pragma once

#include "base/path.h"

#define WIN32_LEAN_AND_MEAN
#define COBJMACROS
#define CONST_VTABLE
#include <windows.h>

// UTF-16. Any Path fits.
typedef struct {
    wchar_t s[sizeof(Path)];
} WidePath;

WidePath windows_widen(const char *path);

// Empty if it does not fit.
Path windows_narrow(const wchar_t *path);

// Sets errno from the system's last error, and returns false.
bool windows_fail(void);
