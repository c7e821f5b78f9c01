#include "export/encoder.h"

#include "export/ffmpeg.h"
#include "export/video_file.h"

#include <ctype.h>

typedef struct {
    const char *file_name;
    bool (*is_whole)(FILE *file);
    const char *options[8];
} EncodingRow;

// clang-format off
static const EncodingRow encodings[] = {
    // What every player and slide program takes: 4:2:0, BT.709, and the index first. The encoder
    // takes its colour tags from the frames.
    [ENCODE_MP4] = {"video.mp4", video_file_is_whole_mp4, {
        "-vf", ("scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,"
                "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv"),
        "-movflags", "+faststart", "-f", "mp4"}},
    [ENCODE_PALETTE] = {"palette.png", video_file_is_whole_png, {
        "-vf", "palettegen", "-c:v", "png", "-f", "image2pipe"}},
    [ENCODE_GIF] = {"video.gif", video_file_is_whole_gif, {"-f", "gif"}},
};
// clang-format on

// Room for a path that has been escaped twice, and the words around it.
typedef struct {
    char s[5 * sizeof(Path)];
} Argument;

// With the protocol named, no part of the path can be taken for one, or for an option.
static Argument file_address(const EncoderSpec *spec, Encoding encoding) {
    Argument address = {""};
    text_append(address.s, sizeof address.s, "file:%s",
                path_join(spec->folder->s, encodings[encoding].file_name).s);
    return address;
}

// A backslash makes the next character plain, whichever it is.
static Argument escaped(const char *text) {
    Argument result = {""};
    size_t length = 0;
    for (; *text; text++) {
        const unsigned char c = (unsigned char)*text;
        if (ispunct(c) || isspace(c)) {
            result.s[length++] = '\\';
        }
        result.s[length++] = *text;
    }
    return result;
}

// With one palette and no dither, a frame holds only the pixels that changed. The filter reads the
// palette itself: given a second input, ffmpeg may take frames faster than it uses them.
static Argument palette_filter(const EncoderSpec *spec) {
    // ffmpeg takes off one layer as it splits the filters, and one as it splits their options.
    const Argument palette = escaped(escaped(file_address(spec, ENCODE_PALETTE).s).s);
    Argument filter = {""};
    text_append(filter.s, sizeof filter.s,
                "movie=filename=%s:f=png_pipe[p];[in][p]paletteuse=dither=none:diff_mode=rectangle",
                palette.s);
    return filter;
}

// Bits a second, enough to keep thin lines and text sharp.
static Text bit_rate(const EncoderSpec *spec) {
    const double pixel_rate = (double)spec->size.width * spec->size.height * spec->fps;
    return text_format("%.0f", clamp(0.2 * pixel_rate, 2e6, 1e8));
}

bool encoder_start(Encoder *encoder, EncoderSpec spec, Error *error) {
    const EncodingRow *row = &encodings[spec.encoding];
    *encoder = (Encoder){.spec = spec, .file = path_join(spec.folder->s, row->file_name)};
    const Text rate = bit_rate(&spec);
    const Argument filter = palette_filter(&spec);
    const Argument address = file_address(&spec, spec.encoding);
    FfmpegOptions options = {0};
    if (spec.encoding == ENCODE_MP4 && !ffmpeg_choose_h264(&options, rate.s, error)) {
        return false;
    }
    if (spec.encoding == ENCODE_GIF) {
        ffmpeg_add_options(&options, (const char *[]){"-vf", filter.s, NULL});
    }
    ffmpeg_add_options(&options, row->options);
    ffmpeg_add_options(&options, (const char *[]){address.s, NULL});
    return ffmpeg_start(&encoder->ffmpeg, spec.size, spec.fps, &options, error);
}

// It names the folder, since a full disk need not be the one that the video is meant for.
static bool report_failure(const Encoder *encoder, const char *what, Error *error) {
    return error_failed(error, "ffmpeg %s in %s: %s", what, encoder->spec.folder->s,
                        ffmpeg_last_words(&encoder->ffmpeg).s);
}

bool encoder_add(Encoder *encoder, const Image *frame, Error *error) {
    if (ffmpeg_feed(&encoder->ffmpeg, frame)) {
        return true;
    }
    child_finish(&encoder->ffmpeg);
    return report_failure(encoder, "failed", error);
}

static bool has_whole_file(const Encoder *encoder) {
    FILE *file = fopen(encoder->file.s, "rb");
    if (!file) {
        return false;
    }
    const bool whole = encodings[encoder->spec.encoding].is_whole(file);
    fclose(file);
    return whole;
}

bool encoder_finish(Encoder *encoder, bool ok, Error *error) {
    if (!ok) {
        child_kill(&encoder->ffmpeg);
        child_finish(&encoder->ffmpeg);
        return false;
    }
    if (!child_finish(&encoder->ffmpeg)) {
        return report_failure(encoder, "failed", error);
    }
    if (!has_whole_file(encoder)) {
        return report_failure(encoder, "left an incomplete file", error);
    }
    return true;
}
