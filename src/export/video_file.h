// Tells whether a file from ffmpeg is whole. Its exit status misses some writes that failed.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// Each reads the file from where it stands to its end.

// Boxes that fill the file exactly, with the index before the frames.
bool video_file_is_whole_mp4(FILE *file);

// Blocks up to the trailer, with a frame among them.
bool video_file_is_whole_gif(FILE *file);

// Chunks up to the one that ends it.
bool video_file_is_whole_png(FILE *file);
