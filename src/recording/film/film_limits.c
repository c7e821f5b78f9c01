#include "recording/film/film_limits.h"

#include "recording/film/film_data.h"

static const char *const trim_it = "Cut out the part with the swing in a video editor";

bool film_check_bytes(const char *path, double bytes, Error *error) {
    if (bytes > FILM_MAX_GB * 1e9) {
        return error_input(error, "%s is too large: a film may have %d GB. %s", path, FILM_MAX_GB,
                           trim_it);
    }
    return true;
}

bool film_check_length(const char *path, double seconds, size_t frames, Error *error) {
    if (seconds > FILM_MAX_SECONDS || frames > FILM_MAX_FRAMES) {
        return error_input(error, "%s is too long: a film may have %d minutes and %d frames. %s",
                           path, FILM_MAX_SECONDS / 60, FILM_MAX_FRAMES, trim_it);
    }
    return true;
}

bool film_check_moves(const char *path, size_t frames, Error *error) {
    if (frames < 2) {
        return error_input(error, "%s is not a film: it has only one picture", path);
    }
    return true;
}

bool film_check_picture(const char *path, double width, double height, Error *error) {
    if (width > FILM_MAX_SIDE || height > FILM_MAX_SIDE) {
        return error_input(error,
                           "%s has pictures of %.0f×%.0f pixels, but a side may have %d. "
                           "Save a smaller copy",
                           path, width, height, FILM_MAX_SIDE);
    }
    return true;
}
