#include "export/png_file.h"

#include "scene/png_scene.h"
#include "scene/recording_file.h"
#include "scene/save.h"

#include <png.h>

static void on_error(png_structp png, png_const_charp message) {
    error_failed(png_get_error_ptr(png), "%s", message);
    png_longjmp(png, 1);
}

bool png_file_carries(const Scene *scene) {
    return scene->hide.count == 0;
}

static void encode(png_structp png, png_infop info, const Image *image, const Scene *scene) {
    char keyword[] = PNG_SCENE_KEYWORD;
    SceneText text = save_text(scene);
    const png_text chunk = {
        .compression = PNG_ITXT_COMPRESSION_NONE, .key = keyword, .text = text.s};
    png_set_IHDR(png, info, (png_uint_32)image->size.width, (png_uint_32)image->size.height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    if (png_file_carries(scene)) {
        png_set_text(png, info, &chunk, 1);
    }
    // Flat colours and thin lines pack smaller unfiltered, and faster.
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_write_info(png, info);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (ptrdiff_t y = 0; y < image->size.height; y++) {
        png_write_row(png, image->pixels + y * image->size.width * IMAGE_RGBA);
    }
    png_write_end(png, NULL);
}

// libpng reports an error by jumping back here.
static bool try_encode(png_structp png, png_infop info, const Image *image, const Scene *scene) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    encode(png, info, image, scene);
    return true;
}

bool png_file_write(Output *output, const Image *image, const Scene *scene, Error *error) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, output->stream);
    const Scene placed = recording_file_relative(scene, output->name);
    const bool encoded = try_encode(png, info, image, &placed);
    png_destroy_write_struct(&png, &info);
    if (!output_check(output, error)) {
        return false;
    }
    if (!encoded) {
        return error_place(error, "cannot write %s", output->name);
    }
    return true;
}
