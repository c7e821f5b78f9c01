// A film file on a desktop, whose frames stream from the ffmpeg program.
#pragma once

#include "recording/film/source.h"

extern const FilmSource ffmpeg_film;
