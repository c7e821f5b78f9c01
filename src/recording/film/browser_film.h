// A film that was dropped on the page, whose frames come from the browser's decoder.
#pragma once

#include "recording/film/source.h"

extern const FilmSource browser_film;
