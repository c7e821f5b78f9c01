#include "recording/tracker/footage.h"

#include "base/util.h"

#include <string.h>

// Pixels. More of them on a rod take longer, and place it no better than blur allows.
enum { ROD_LENGTH = 90, SIDE_WITHOUT_PIVOT = 720, SHORTEST_SIDE = 240, LONGEST_SIDE = 1920 };

// All the rods in line; NaN without a pivot.
static double reach_of(const Marks *marks) {
    if (isnan(marks->elbow.x)) {
        return distance_between(marks->pivot, marks->tip);
    }
    return distance_between(marks->pivot, marks->elbow) +
           distance_between(marks->elbow, marks->tip);
}

void footage_open(Footage *footage, Film *film, const FilmFacts *facts,
                  const RecordingOptions *options) {
    const double true_fps = isnan(options->fps) ? facts->true_fps : options->fps;
    const double side =
        fmax(facts->width, facts->height) * MAX_RODS * ROD_LENGTH / reach_of(&options->marks);
    footage->film = film;
    footage->facts = *facts;
    footage->marks = options->marks;
    footage->end = options->end;
    footage->slowing = isnan(true_fps) ? 1 : facts->fps / true_fps;
    footage->longest_side =
        isnan(side) ? SIDE_WITHOUT_PIVOT : (int)clamp(side, SHORTEST_SIDE, LONGEST_SIDE);
    film_seek(film, options->start, footage->end, footage->longest_side);
}

void footage_close(Footage *footage) {
    picture_free(&footage->whole);
    picture_free(&footage->part);
}

void footage_seek(Footage *footage, double time, CameraPose pose) {
    footage->camera.pose = pose;
    film_seek(footage->film, time, footage->end, footage->longest_side);
}

Planar footage_to_picture(const Footage *footage, CameraPose pose, Planar place) {
    const Planar first =
        camera_to_first(pose, (Planar){place.x * footage->scale.x, place.y * footage->scale.y});
    return (Planar){first.x - footage->left, first.y - footage->top};
}

Planar footage_to_film(const Footage *footage, CameraPose pose, Planar place) {
    const Planar now =
        camera_to_frame(pose, (Planar){place.x + footage->left, place.y + footage->top});
    return (Planar){now.x / footage->scale.x, now.y / footage->scale.y};
}

Marks footage_marks(const Footage *footage) {
    return (Marks){footage_to_picture(footage, camera_still(), footage->marks.pivot),
                   footage_to_picture(footage, camera_still(), footage->marks.elbow),
                   footage_to_picture(footage, camera_still(), footage->marks.tip)};
}

static void begin(Footage *footage, const FilmFrame *frame) {
    footage->first_time = frame->t;
    footage->scale = (Planar){(double)frame->width / footage->facts.width,
                              (double)frame->height / footage->facts.height};
    const Marks marks = footage_marks(footage);
    camera_begin(&footage->camera, &footage->whole, &marks);
    // Without a pivot these are NaN, and so the part is the whole.
    const double margin = 1.3 * reach_of(&marks);
    footage->left = (int)fmax(marks.pivot.x - margin, 0);
    footage->top = (int)fmax(marks.pivot.y - margin, 0);
    footage->part = picture_blank((int)fmin(marks.pivot.x + margin, frame->width) - footage->left,
                                  (int)fmin(marks.pivot.y + margin, frame->height) - footage->top);
}

FilmState footage_next(Footage *footage, double timeout, Error *error) {
    FilmFrame frame;
    const FilmState state = film_next(footage->film, timeout, &frame, error);
    if (state != FILM_READY) {
        return state;
    }
    Picture *whole = &footage->whole;
    const bool is_first = !whole->pixels;
    if (is_first) {
        *whole = picture_blank(frame.width, frame.height);
    }
    if (frame.width != whole->width || frame.height != whole->height) {
        error_input(error, "the film changes its size at %.2f s; use a part before that", frame.t);
        return FILM_FAILED;
    }
    memcpy(whole->pixels, frame.pixels, picture_offset(whole, 0, whole->height));
    footage->time = frame.t;
    if (is_first) {
        begin(footage, &frame);
    } else {
        camera_follow(&footage->camera, whole);
    }
    return FILM_READY;
}

double footage_true_time(const Footage *footage) {
    return (footage->time - footage->first_time) * footage->slowing;
}

const Picture *footage_picture(Footage *footage) {
    camera_steady(&footage->camera, &footage->whole, footage->left, footage->top, &footage->part);
    return &footage->part;
}
