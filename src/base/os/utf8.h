// The system's strict UTF-8 decoder, for base/text. SDL's own replaces bad bytes and goes on.
#pragma once

#include <stddef.h>

// How many of the bytes are well-formed UTF-8, up to the first that is not.
size_t os_utf8_valid_length(const char *bytes, size_t size);
