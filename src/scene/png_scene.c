#include "scene/png_scene.h"

#include "base/memory.h"
#include "scene/lesson.h"

#include <errno.h>
#include <png.h>
#include <string.h>

static void on_error(png_structp png, png_const_charp message) {
    error_input(png_get_error_ptr(png), "this is not a sound PNG picture (%s)", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

// Reads the pixels too: that proves the file whole, and an editor may move text behind them.
static bool read_whole(png_structp png, png_infop info) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_user_limits(png, 8192, 8192);
    png_set_chunk_malloc_max(png, LESSON_MAX_BYTES);
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_read_info(png, info);
    const png_uint_32 rows =
        (png_uint_32)png_set_interlace_handling(png) * png_get_image_height(png, info);
    for (png_uint_32 row = 0; row < rows; row++) {
        png_read_row(png, NULL, NULL);
    }
    png_read_end(png, info);
    return true;
}

static char *copy_scene(png_structp png, png_infop info, size_t *size, Error *error) {
    png_textp chunks = NULL;
    const int count = png_get_text(png, info, &chunks, NULL);
    for (int i = 0; i < count; i++) {
        if (strcmp(chunks[i].key, PNG_SCENE_KEYWORD) == 0) {
            *size = strlen(chunks[i].text);
            return memcpy(memory_zeroed(*size + 1, 1), chunks[i].text, *size);
        }
    }
    error_input(error, "this picture carries no scene; only those made by Pendula do, and editing "
                       "one may remove it");
    return NULL;
}

char *png_scene_read(const char *path, size_t *size, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        error_input(error, "cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    char *text = read_whole(png, info) ? copy_scene(png, info, size, error) : NULL;
    png_destroy_read_struct(&png, &info, NULL);
    fclose(file);
    if (!text) {
        error_place(error, "%s", path);
    }
    return text;
}
