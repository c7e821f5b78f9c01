// The built-in sample, whose frames the program draws itself.
#pragma once

#include "recording/film/source.h"

extern const FilmSource sample_film;
