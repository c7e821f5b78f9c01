#include "export/ffmpeg.h"

#include "base/number.h"

#include <errno.h>
#include <string.h>

void ffmpeg_add_options(FfmpegOptions *options, const char *const *more) {
    for (; *more; more++) {
        options->items[options->count++] = *more;
    }
}

bool ffmpeg_start(Child *ffmpeg, Size size, double fps, const FfmpegOptions *options,
                  Error *error) {
    const Text sides = text_format("%dx%d", size.width, size.height);
    const Text rate = number_exact(fps);
    FfmpegOptions all = {0};
    ffmpeg_add_options(&all,
                       (const char *[]){"ffmpeg", "-nostdin", "-loglevel", "error", "-xerror", "-f",
                                        "rawvideo", "-pixel_format", "rgba", "-video_size", sides.s,
                                        "-framerate", rate.s, "-i", "pipe:0", NULL});
    ffmpeg_add_options(&all, options->items);
    if (child_start(ffmpeg, all.items)) {
        return true;
    }
    if (errno == ENOENT) {
        return error_failed(error, "videos need the ffmpeg program, which was not found. On Debian "
                                   "or Ubuntu: sudo apt install ffmpeg. Elsewhere, get it from "
                                   "ffmpeg.org, and add its folder to PATH");
    }
    return error_failed(error, "cannot start ffmpeg: %s", strerror(errno));
}

bool ffmpeg_feed(Child *ffmpeg, const Image *frame) {
    const size_t bytes = (size_t)frame->size.width * (size_t)frame->size.height * IMAGE_RGBA;
    return child_feed(ffmpeg, frame->pixels, bytes);
}

Text ffmpeg_last_words(const Child *ffmpeg) {
    const char *line = ffmpeg->last_line[0] ? ffmpeg->last_line : "it did not say why";
    return text_format("%.*s", (int)text_valid_length(line, strlen(line)), line);
}

// Encodes one frame, and throws it away. ffmpeg's own list of encoders will not do: it includes
// those whose library or hardware is missing.
static bool try_codec(const char *const *codec, Error *error) {
    const Size size = {256, 256};
    FfmpegOptions options = {0};
    ffmpeg_add_options(&options, codec);
    ffmpeg_add_options(&options, (const char *[]){"-pix_fmt", "yuv420p", "-f", "null", "-", NULL});
    Child ffmpeg;
    if (!ffmpeg_start(&ffmpeg, size, 25, &options, error)) {
        return false;
    }
    Image frame = {0};
    image_reset(&frame, size, IMAGE_RGBA);
    ffmpeg_feed(&ffmpeg, &frame);
    image_destroy(&frame);
    if (!child_finish(&ffmpeg)) {
        return error_failed(error, "ffmpeg failed: %s", ffmpeg_last_words(&ffmpeg).s);
    }
    return true;
}

bool ffmpeg_choose_h264(FfmpegOptions *options, const char *bit_rate, Error *error) {
    const char *const codecs[][7] = {
        {"-c:v", "libx264", "-preset", "veryfast", "-crf", "18"},
        {"-c:v", "libopenh264", "-b:v", bit_rate},
        {"-c:v", "h264", "-b:v", bit_rate}, // whichever other one ffmpeg prefers
    };
    for (int i = 0; i < COUNT_OF(codecs); i++) {
        if (try_codec(codecs[i], error)) {
            ffmpeg_add_options(options, codecs[i]);
            return true;
        }
    }
    // An ffmpeg that cannot even pass frames through has a fault of another kind.
    if (!try_codec((const char *[]){"-c:v", "rawvideo", NULL}, error)) {
        return false;
    }
    return error_failed(error, "an MP4 needs an H.264 encoder, and this ffmpeg has none that "
                               "works. Install one with libx264 or libopenh264 (on Fedora: sudo "
                               "dnf install openh264), or make a GIF");
}
