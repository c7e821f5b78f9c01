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
    double done, work; // in ticks
} Shoot;

static void add_progress(Shoot *shoot, double done) {
    shoot->done += done;
    shoot->video->progress(shoot->video->context, clamp(shoot->done / shoot->work, 0, 1));
}

// Frames fall between steps, so the run goes just past `t` (s) and the state is interpolated.
static bool show_time(Shoot *shoot, Experiment *experiment, double t, Error *error) {
    const Run *run = &experiment->run;
    while (run->now.t < t - 1e-6 * run->tick) {
        const int64_t before = run->now.ticks;
        const double goal = clamp(t, run->now.t + run->tick, run->now.t + FRAME_COST * run->tick);
        if (!experiment_advance(experiment, goal)) {
            return run_report_blow_up(run, error);
        }
        add_progress(shoot, (double)(run->now.ticks - before));
    }
    experiment_show(experiment, t);
    return true;
}

// Runs the scene from its start, and encodes `count` frames spread evenly over the video.
static bool film(Shoot *shoot, EncoderSpec spec, int64_t count, Error *error) {
    const Video *video = shoot->video;
    Experiment *experiment = experiment_create(video->scene);
    Subject subject = video->look;
    subject.experiment = experiment;
    subject.analyzer = shoot->analyzer;
    subject.size = spec.size = shoot->size;
    spec.fps = shoot->fps;
    const double stride = count > 1 ? (double)(shoot->frames - 1) / (double)(count - 1) : 0;

    Child encoder;
    bool ok = encoder_start(&encoder, &spec, error);
    for (int64_t i = 0; ok && i < count; i++) {
        const double t = video->at + (double)i * stride * video->scene->speed / shoot->fps;
        ok = show_time(shoot, experiment, t, error);
        if (ok) {
            analyzer_finish(shoot->analyzer, &experiment->scene, &experiment->run,
                            experiment->shown.moment.t);
            ok = picture_draw(shoot->picture, &subject, error) &&
                 encoder_add(&encoder, picture_pixels(shoot->picture), error);
            add_progress(shoot, FRAME_COST);
        }
    }
    experiment_destroy(experiment);
    return encoder_finish(&encoder, ok, error);
}

// A palette made while encoding would hold every frame in memory, so a short pass comes first.
static bool film_gif(Shoot *shoot, FILE *file, double ticks, Error *error) {
    const int64_t samples = shoot->frames < PALETTE_FRAMES ? shoot->frames : PALETTE_FRAMES;
    shoot->work += ticks + (double)samples * FRAME_COST;
    FILE *palette = tmpfile();
    if (!palette) {
        return error_failed(error, "cannot make a temporary file: %s", strerror(errno));
    }
    const bool ok = film(shoot, (EncoderSpec){ENCODE_PALETTE, .file = palette}, samples, error) &&
                    film(shoot, (EncoderSpec){ENCODE_GIF, .file = file, .palette = palette},
                         shoot->frames, error);
    fclose(palette);
    return ok;
}

bool video_write(Output *output, Format format, const Video *video, Error *error) {
    Shoot shoot = {video, picture_create(format, error), .size = video->look.size,
                   .fps = video->fps};
    if (!shoot.picture) {
        return false;
    }
    if (format == FORMAT_GIF) {
        // A GIF counts in hundredths of a second, and browsers slow a delay of one down to ten.
        shoot.fps = 100 / fmax(2, round(100 / video->fps));
    } else {
        shoot.size.width += shoot.size.width % 2;
        shoot.size.height += shoot.size.height % 2;
    }
    const double ticks =
        (video->at + video->length * video->scene->speed) / run_start(video->scene, false).tick;
    shoot.frames = (int64_t)fmax(1, round(video->length * shoot.fps));
    shoot.work = ticks + (double)shoot.frames * FRAME_COST;
    shoot.analyzer = analyzer_create(video->threads);
    const bool ok =
        format == FORMAT_GIF
            ? film_gif(&shoot, output->stream, ticks, error)
            : film(&shoot, (EncoderSpec){ENCODE_MP4, .file = output->stream}, shoot.frames, error);
    analyzer_destroy(shoot.analyzer);
    picture_destroy(shoot.picture);
    return ok || error_place(error, "cannot make %s", output->name);
}
