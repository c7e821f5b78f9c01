#include "export/video.h"

#include "base/os/temporary.h"
#include "export/encoder.h"
#include "export/workload.h"

#include <errno.h>
#include <string.h>

enum { PALETTE_FRAMES = 16 }; // spread over a GIF, to choose its colours

typedef struct {
    const Video *video;
    Playback *playback;
    Picture *picture;
    Path folder; // temporary
    Encoder encoder;
} VideoWriter;

double video_rate(Format format, double fps) {
    // A GIF counts in hundredths of a second, and browsers slow a delay of one down to ten.
    return format == FORMAT_GIF ? 100 / fmax(2, round(100 / fps)) : fps;
}

static Size frame_size(const Video *video) {
    Size size = video->look.size;
    if (video->format == FORMAT_MP4) {
        // H.264 in 4:2:0 needs even sides.
        size.width += size.width % 2;
        size.height += size.height % 2;
    }
    return size;
}

static int64_t frame_count(const Video *video) {
    return (int64_t)fmax(1, round(video->length * video->fps));
}

static int64_t palette_frame_count(const Video *video) {
    return frame_count(video) < PALETTE_FRAMES ? frame_count(video) : PALETTE_FRAMES;
}

// Seconds of work in a pass of `count` frames, from its first frame on.
static double frames_guess(const Video *video, int64_t count, const Scene *scene, int threads) {
    return workload_motion_guess(scene, video->length * scene->speed, threads) +
           (double)count * workload_frame_guess(scene, video->look.size);
}

double video_guess(const Video *video, const Scene *scene, int threads) {
    const double lead_in = workload_motion_guess(scene, video->at, threads);
    double guess = lead_in + frames_guess(video, frame_count(video), scene, threads);
    if (video->format == FORMAT_GIF) {
        guess += lead_in + frames_guess(video, palette_frame_count(video), scene, threads);
    }
    return guess;
}

// Runs the scene from its start, and encodes `count` frames spread evenly over the video.
static bool add_frames(VideoWriter *writer, int64_t count, Error *error) {
    const Video *video = writer->video;
    Playback *playback = writer->playback;
    const Scene *scene = playback->spec.scene;
    if (!playback_start_at(playback, video->at, error)) {
        return false;
    }
    Subject subject = video->look;
    subject.kept = &writer->playback->kept;
    subject.experiment = playback->experiment;
    subject.analyzer = playback->analyzer;
    subject.race = playback_race(playback);
    subject.size = frame_size(video);
    subject.moving = true;
    const double stride = count > 1 ? (double)(frame_count(video) - 1) / (double)(count - 1) : 0;
    playback_begin_stage(playback, frames_guess(video, count, scene, playback->spec.threads));
    for (int64_t i = 0; i < count; i++) {
        const double t = video->at + (double)i * stride * scene->speed / video->fps;
        // By the time that a frame is shown, those before it are done.
        const StagePart part = {fmax(0, (double)(i - 1)) / (double)count,
                                (double)i / (double)count};
        if (!playback_show(playback, t, part, error) ||
            !picture_draw(writer->picture, &subject, error) ||
            !encoder_add(&writer->encoder, picture_pixels(writer->picture), error)) {
            return false;
        }
    }
    return true;
}

static bool encode_pass(VideoWriter *writer, Encoding encoding, int64_t count, Error *error) {
    const EncoderSpec spec = {.encoding = encoding,
                              .size = frame_size(writer->video),
                              .fps = writer->video->fps,
                              .folder = &writer->folder};
    const bool ok =
        encoder_start(&writer->encoder, spec, error) && add_frames(writer, count, error);
    return encoder_finish(&writer->encoder, ok, error);
}

static bool encode(VideoWriter *writer, Error *error) {
    const Video *video = writer->video;
    if (video->format == FORMAT_MP4) {
        return encode_pass(writer, ENCODE_MP4, frame_count(video), error);
    }
    // A palette made while encoding would hold every frame in memory, so a short pass comes first.
    return encode_pass(writer, ENCODE_PALETTE, palette_frame_count(video), error) &&
           encode_pass(writer, ENCODE_GIF, frame_count(video), error);
}

static bool copy_to_output(const char *path, Output *output, Error *error) {
    FILE *file = fopen(path, "rb");
    const bool ok = file && output_copy(file, output->stream);
    if (!ok) {
        error_failed(error, "%s", strerror(errno));
    }
    if (file) {
        fclose(file);
    }
    return ok;
}

bool video_write(Output *output, const Video *video, Playback *playback, Error *error) {
    // Ctrl-C would leave the temporary folder behind, so the work stops for it and clears up first.
    const OsInterruptHold hold = os_hold_interrupts();
    VideoWriter writer = {
        .video = video, .playback = playback, .picture = picture_create(video->format, error)};
    const bool ok = writer.picture && os_make_temporary_folder(&writer.folder, error) &&
                    encode(&writer, error) && copy_to_output(writer.encoder.file.s, output, error);
    os_remove_temporary_folder(&writer.folder);
    picture_destroy(writer.picture);
    os_release_interrupts(hold);
    if (!ok) {
        return error_place(error, "cannot make %s", output->name);
    }
    return true;
}
