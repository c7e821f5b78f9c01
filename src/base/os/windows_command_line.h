// From a list of arguments to what CreateProcess wants: the program's file, and one line of text.
#pragma once

#include "base/os/windows_api.h"

// A name without a folder is looked for as NAME.exe, in the absolute folders of PATH alone. The
// system's own search would begin with the current folder, where anyone may have left a file.
bool windows_find_program(const char *name, Path *found);

// Quoted so that the program's C library splits it into the same arguments. The caller frees it.
wchar_t *windows_command_line(const char *const *arguments);
