#include "export/video.h"

#include "export/encoder.h"

#include <errno.h>
#include <string.h>

enum {
    PALETTE_FRAMES = 16, // spread over a GIF, to choose its colours
    FRAME_COST = 100000, // in ticks of the run, roughly; only the progress depends on it
};

typedef struct {
    const Video *video;
    Picture *picture;
    Analyzer *analyzer;
    Size size;
    double fps;
    int64_t frames;
    double work_done, work_total; // in ticks
} VideoWriter;

static void add_progress(VideoWriter *writer, double done) {
    writer->work_done += done;
    writer->video->progress(writer->video->context,
                            clamp(writer->work_done / writer->work_total, 0, 1));
}

// Frames fall between steps, so the run goes just past `t` (s) and the state is interpolated.
static bool show_time(VideoWriter *writer, Experiment *experiment, double t, Error *error) {
    const Run *run = &experiment->run;
    while (run->now.t < t - 1e-6 * run->tick) {
        const int64_t before = run->now.ticks;
        const double goal = clamp(t, run->now.t + run->tick, run->now.t + FRAME_COST * run->tick);
        if (!experiment_advance(experiment, goal)) {
            return run_report_blow_up(run, error);
        }
        add_progress(writer, (double)(run->now.ticks - before));
    }
    experiment_show(experiment, t);
    return true;
}

// Runs the scene from its start, and encodes `count` frames spread evenly over the video.
static bool encode_pass(VideoWriter *writer, EncoderSpec spec, int64_t count, Error *error) {
    const Video *video = writer->video;
    Experiment *experiment = experiment_create(video->scene);
    Subject subject = video->look;
    subject.experiment = experiment;
    subject.analyzer = writer->analyzer;
    subject.size = writer->size;
    spec.size = writer->size;
    spec.fps = writer->fps;
    const double stride = count > 1 ? (double)(writer->frames - 1) / (double)(count - 1) : 0;

    Child encoder;
    bool ok = encoder_start(&encoder, &spec, error);
    for (int64_t i = 0; ok && i < count; i++) {
        const double t = video->at + (double)i * stride * video->scene->speed / writer->fps;
        ok = show_time(writer, experiment, t, error);
        if (ok) {
            analyzer_finish(writer->analyzer, &experiment->scene, &experiment->run,
                            experiment->shown.moment.t);
            ok = picture_draw(writer->picture, &subject, error) &&
                 encoder_add(&encoder, picture_pixels(writer->picture), error);
            add_progress(writer, FRAME_COST);
        }
    }
    experiment_destroy(experiment);
    return encoder_finish(&encoder, ok, error);
}

// A palette made while encoding would hold every frame in memory, so a short pass comes first.
static bool encode_gif(VideoWriter *writer, FILE *file, double ticks, Error *error) {
    const int64_t samples = writer->frames < PALETTE_FRAMES ? writer->frames : PALETTE_FRAMES;
    writer->work_total += ticks + (double)samples * FRAME_COST;
    FILE *palette = tmpfile();
    if (!palette) {
        return error_failed(error, "cannot make a temporary file: %s", strerror(errno));
    }
    const bool ok =
        encode_pass(writer, (EncoderSpec){.encoding = ENCODE_PALETTE, .file = palette}, samples,
                    error) &&
        encode_pass(writer, (EncoderSpec){.encoding = ENCODE_GIF, .file = file, .palette = palette},
                    writer->frames, error);
    fclose(palette);
    return ok;
}

bool video_write(Output *output, Format format, const Video *video, Error *error) {
    VideoWriter writer = {.video = video,
                          .picture = picture_create(format, error),
                          .size = video->look.size,
                          .fps = video->fps};
    if (!writer.picture) {
        return false;
    }
    if (format == FORMAT_GIF) {
        // A GIF counts in hundredths of a second, and browsers slow a delay of one down to ten.
        writer.fps = 100 / fmax(2, round(100 / video->fps));
    } else {
        // H.264 in 4:2:0 needs even sides.
        writer.size.width += writer.size.width % 2;
        writer.size.height += writer.size.height % 2;
    }
    const double ticks =
        (video->at + video->length * video->scene->speed) / run_start(video->scene, false).tick;
    writer.frames = (int64_t)fmax(1, round(video->length * writer.fps));
    writer.work_total = ticks + (double)writer.frames * FRAME_COST;
    writer.analyzer = analyzer_create(video->threads);
    const bool ok =
        format == FORMAT_GIF
            ? encode_gif(&writer, output->stream, ticks, error)
            : encode_pass(&writer, (EncoderSpec){.encoding = ENCODE_MP4, .file = output->stream},
                          writer.frames, error);
    analyzer_destroy(writer.analyzer);
    picture_destroy(writer.picture);
    if (!ok) {
        return error_place(error, "cannot make %s", output->name);
    }
    return true;
}
