// A look at a file that does not open it, since opening a pipe may wait or use up its bytes.
#pragma once

#include <stdint.h>

// Bytes; −1 for what is missing, or is a folder, a pipe or a device.
int64_t os_file_size(const char *path);
