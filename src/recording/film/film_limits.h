// The refusals of films beyond the limits in film_data.h, in the same words for every source.
#pragma once

#include "base/error.h"

#include <stddef.h>

bool film_check_bytes(const char *path, double bytes, Error *error);
bool film_check_length(const char *path, double seconds, size_t frames, Error *error);
bool film_check_moves(const char *path, size_t frames, Error *error);
bool film_check_picture(const char *path, double width, double height, Error *error);
