#include "recording/tracker/refusals.h"

enum { LEAST_SIDE = 32, MOST_OBLONG = 16 };

typedef struct {
    const char *name;
    Planar place;
} NamedMark;

static bool check_inside(NamedMark mark, const FilmFacts *facts, Error *error) {
    const Planar at = mark.place;
    if (isnan(at.x) || (at.x >= 0 && at.y >= 0 && at.x <= facts->width && at.y <= facts->height)) {
        return true;
    }
    error_input(error,
                "--%s %g:%g lies outside the picture, which is %d by %d pixels; count from its top "
                "left, as a player shows it",
                mark.name, at.x, at.y, facts->width, facts->height);
    return error_reword(error, "The %s lies outside the picture. Click on it in the film.",
                        mark.name);
}

static bool check_apart(NamedMark a, NamedMark b, const FilmFacts *facts, Error *error) {
    const int least = (int)fmax(16, fmax(facts->width, facts->height) / 100);
    if (!(distance_between(a.place, b.place) < least)) {
        return true;
    }
    error_input(error,
                "--%s and --%s must be at least %d pixels apart; mark each end of the arm, or film "
                "from closer",
                a.name, b.name, least);
    return error_reword(error,
                        "The %s and the %s are too close together. Click each end of the arm, or "
                        "film from closer.",
                        a.name, b.name);
}

static bool check_marks(const Marks *marks, const FilmFacts *facts, Error *error) {
    const bool has_elbow = !isnan(marks->elbow.x);
    if (isnan(marks->tip.x) || (has_elbow && isnan(marks->pivot.x))) {
        error_input(error, "a film needs --pivot, --elbow and --tip, each as X:Y in pixels from "
                           "the top left, or --tip alone for a single pendulum");
        return error_reword(error, "Click the pivot, the elbow and the tip, or only the tip of a "
                                   "single pendulum.");
    }
    const NamedMark pivot = {"pivot", marks->pivot};
    const NamedMark elbow = {"elbow", marks->elbow};
    const NamedMark tip = {"tip", marks->tip};
    return check_inside(pivot, facts, error) && check_inside(elbow, facts, error) &&
           check_inside(tip, facts, error) && check_apart(pivot, elbow, facts, error) &&
           check_apart(has_elbow ? elbow : pivot, tip, facts, error);
}

bool check_tracker_options(const RecordingOptions *options, const FilmFacts *facts, Error *error) {
    const int shorter = facts->width < facts->height ? facts->width : facts->height;
    if (shorter < LEAST_SIDE || facts->width + facts->height - shorter > MOST_OBLONG * shorter) {
        return error_input(
            error,
            "a picture of %d by %d pixels is too small or narrow to track; each side "
            "needs %d pixels, and at least 1/%d of the other",
            facts->width, facts->height, LEAST_SIDE, MOST_OBLONG);
    }
    if (options->start >= facts->duration) {
        error_input(error, "--start %g is past the film's end, at %.2f s", options->start,
                    facts->duration);
        return error_reword(error, "The part to use starts after the film's end.");
    }
    if (options->end <= fmax(options->start, 0)) {
        error_input(error, "--end %g must be after the start", options->end);
        return error_reword(error, "The part to use must end after it starts.");
    }
    return check_marks(&options->marks, facts, error);
}

bool check_learning(LearningState state, Error *error) {
    switch (state) {
    case LEARNING_NOTHING_MOVES:
        return error_input(error, "nothing moves at the marks; mark the pendulum's joints in the "
                                  "first frame used, and film it before a wall of another colour");
    case LEARNING_NO_PIVOT:
        return error_input(error, "what is at the tip does not swing on a clear arc; mark the "
                                  "pivot too, and the elbow if it has one, or film a wider swing");
    case LEARNING_NO_PENDULUM:
        return error_input(error, "nothing like a pendulum turns about the marks; mark its joints "
                                  "in the first frame used, and keep the camera still");
    default:
        return true;
    }
}

bool check_frame_count(size_t count, Error *error) {
    return count >= TRACKER_LEAST_FRAMES ||
           error_input(error, "the part to use has %d frame%s, and tracking needs at least %d",
                       (int)count, count == 1 ? "" : "s", TRACKER_LEAST_FRAMES);
}

bool check_found(size_t found, size_t count, Error *error) {
    return 2 * found >= count ||
           error_input(error,
                       "the pendulum was found in only %d of %d frames; use only the part in which "
                       "it swings in view, or film it with more light and a still camera",
                       (int)found, (int)count);
}

bool check_rod_length(double marked, double known, Error *error) {
    return fabs(marked - known) <= 0.3 * known ||
           error_input(error,
                       "that would make an arm %.0f pixels long, but it is %.0f; mark its end",
                       marked, known);
}
