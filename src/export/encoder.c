#include "export/encoder.h"

#include "base/number.h"

#include <errno.h>
#include <string.h>

// clang-format off
static const char *const output_options[][24] = {
    // What every player and slide program takes: H.264, 4:2:0, BT.709, and the index first.
    [ENCODE_MP4] = {"-vf", "scale=out_color_matrix=bt709:out_range=tv,format=yuv420p",
        "-c:v", "libx264", "-preset", "veryfast", "-crf", "18",
        "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709",
        "-color_range", "tv", "-movflags", "+faststart", "-f", "mp4"},
    [ENCODE_PALETTE] = {"-vf", "palettegen", "-c:v", "png", "-f", "image2pipe"},
    [ENCODE_GIF] = {"-f", "gif"},
};
// clang-format on

typedef struct {
    const char *items[64];
    int count;
} Arguments;

static void add_arguments(Arguments *arguments, const char *const *more) {
    for (; *more; more++) {
        arguments->items[arguments->count++] = *more;
    }
}

// With one palette and no dither, a frame holds only the pixels that changed. The filter reads the
// palette itself: given a second input, ffmpeg may take frames faster than it uses them.
static Text palette_filter(FILE *palette) {
    return text_format("movie=%s:f=png_pipe[p];[in][p]paletteuse=dither=none:diff_mode=rectangle",
                       child_share(palette).s);
}

// ffmpeg never sees the user's file name, so nothing in it can be taken for an option or a
// protocol.
bool encoder_start(Child *encoder, const EncoderSpec *spec, Error *error) {
    const Text size = text_format("%dx%d", spec->size.width, spec->size.height);
    const Text rate = number_exact(spec->fps);
    const Text file = child_share(spec->file);
    const Text filter = spec->palette ? palette_filter(spec->palette) : (Text){""};
    Arguments arguments = {0};
    add_arguments(&arguments,
                  (const char *[]){"ffmpeg", "-nostdin", "-loglevel", "error", "-xerror", "-f",
                                   "rawvideo", "-pixel_format", "rgba", "-video_size", size.s,
                                   "-framerate", rate.s, "-i", "pipe:0", NULL});
    if (spec->palette) {
        add_arguments(&arguments, (const char *[]){"-vf", filter.s, NULL});
    }
    add_arguments(&arguments, output_options[spec->encoding]);
    add_arguments(&arguments, (const char *[]){"-y", file.s, NULL});
    if (child_start(encoder, arguments.items)) {
        return true;
    }
    if (errno == ENOENT) {
        return error_failed(error, "videos need the ffmpeg program, which was not found. On Debian "
                                   "or Ubuntu: sudo apt install ffmpeg. Elsewhere, see ffmpeg.org");
    }
    return error_failed(error, "cannot start ffmpeg: %s", strerror(errno));
}

static bool report_failure(const Child *encoder, Error *error) {
    const char *cause = encoder->last_line[0] ? encoder->last_line : "it ended without saying why";
    return error_failed(error, "ffmpeg failed: %.*s", (int)text_valid_length(cause, strlen(cause)),
                        cause);
}

bool encoder_add(Child *encoder, const Image *frame, Error *error) {
    const size_t bytes = (size_t)frame->size.width * (size_t)frame->size.height * IMAGE_RGBA;
    if (child_feed(encoder, frame->pixels, bytes)) {
        return true;
    }
    child_finish(encoder);
    return report_failure(encoder, error);
}

bool encoder_finish(Child *encoder, bool ok, Error *error) {
    if (!ok) {
        child_kill(encoder);
        child_finish(encoder);
        return false;
    }
    // ffmpeg is set to print only errors, and some of those do not reach its exit code.
    if (!child_finish(encoder) || encoder->last_line[0]) {
        return report_failure(encoder, error);
    }
    return true;
}
