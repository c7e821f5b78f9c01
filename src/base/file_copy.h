// Copies a file byte for byte. Like any output, the copy appears only once it is complete.
#pragma once

#include "base/error.h"

bool file_copy(const char *from, const char *to, Error *error);
