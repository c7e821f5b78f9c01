#include "scene/recording_text.h"

#include "base/number.h"
#include "scene/unit.h"

#include <string.h>

static const double farthest_px = 1e6;
static const double last_frame = 1e9;

enum { FARTHEST_PACKED = 32000, NOT_GIVEN = INT16_MIN }; // pixels

// Ends `text` at the first `mark`, and returns what follows; NULL if there is none.
static char *split(char *text, char mark) {
    char *found = strchr(text, mark);
    if (!found) {
        return NULL;
    }
    *found = '\0';
    return found + 1;
}

bool recording_text_read_point(const char *text, Planar *point, Error *error) {
    *point = (Planar){NAN, NAN};
    if (!*text) {
        return true;
    }
    Text x = text_format("%s", text);
    char *y = split(x.s, ':');
    if (!y) {
        return error_input(error, "'%s' is not two numbers parted by a colon", text);
    }
    if (!unit_parse(text_trim(x.s), UNIT_NONE, &point->x, error) ||
        !unit_parse(text_trim(y), UNIT_NONE, &point->y, error)) {
        return false;
    }
    if (fmax(fabs(point->x), fabs(point->y)) > farthest_px) {
        return error_input(error, "'%s' is far outside any picture", text);
    }
    return true;
}

static Text coordinate_text(double pixels) {
    return number_exact(round(100 * clamp(pixels, -farthest_px, farthest_px)) / 100);
}

Text recording_text_of_point(Planar point) {
    if (isnan(point.x)) {
        return (Text){""};
    }
    return text_format("%s:%s", coordinate_text(point.x).s, coordinate_text(point.y).s);
}

static bool read_joint(const char *text, Planar *point, Error *error) {
    if (!recording_text_read_point(text, point, error)) {
        return false;
    }
    if (fmax(fabs(point->x), fabs(point->y)) > FARTHEST_PACKED) {
        return error_input(error, "'%s' is far outside any picture", text);
    }
    return true;
}

static bool read_correction(const char *word, Correction *correction, Error *error) {
    Text number = text_format("%s", word);
    char *elbow = split(number.s, '=');
    const char *tip = elbow ? split(elbow, '/') : NULL;
    double frame = 0;
    if (!tip || !unit_parse_whole(number.s, &frame, error) || frame < 1 || frame > last_frame ||
        frame != floor(frame)) {
        return error_input(error, "'%s' is not a frame's number with its joints", word);
    }
    correction->frame = (int)frame - 1;
    return read_joint(elbow, &correction->elbow, error) && read_joint(tip, &correction->tip, error);
}

bool recording_text_read_corrections(const char *text, SceneRecording *keys, Error *error) {
    static const char spaces[] = " \t";
    Corrections corrections = {0};
    const char *rest = text + strspn(text, spaces);
    while (*rest) {
        const size_t length = strcspn(rest, spaces);
        Correction correction = {0};
        if (length >= sizeof(Text)) {
            return error_input(error, "correction %d is too long", corrections.count + 1);
        }
        if (!read_correction(text_format("%.*s", (int)length, rest).s, &correction, error)) {
            return false;
        }
        if (recording_text_find(&corrections, correction.frame)) {
            return error_input(error, "frame %d is listed twice", correction.frame + 1);
        }
        if (corrections.count == CORRECTIONS_MOST) {
            return error_input(error, "too many frames are listed");
        }
        corrections.items[corrections.count++] = correction;
        rest += length + strspn(rest + length, spaces);
    }
    recording_text_set_corrections(keys, &corrections);
    return true;
}

CorrectionsText recording_text_of_corrections(const SceneRecording *keys) {
    const Corrections corrections = recording_text_corrections(keys);
    CorrectionsText text = {""};
    for (int i = 0; i < corrections.count; i++) {
        const Correction *item = &corrections.items[i];
        text_append(text.s, sizeof text.s, "%s%d=%s/%s", i > 0 ? " " : "", item->frame + 1,
                    recording_text_of_point(item->elbow).s, recording_text_of_point(item->tip).s);
    }
    return text;
}

static Planar unpacked(const int16_t *pixels) {
    return pixels[0] == NOT_GIVEN ? (Planar){NAN, NAN} : (Planar){pixels[0], pixels[1]};
}

Corrections recording_text_corrections(const SceneRecording *keys) {
    const SceneCorrections *kept = &keys->corrections;
    Corrections corrections = {.count = kept->count};
    for (int i = 0; i < kept->count; i++) {
        corrections.items[i] = (Correction){kept->items[i].frame, unpacked(kept->items[i].elbow),
                                            unpacked(kept->items[i].tip)};
    }
    return corrections;
}

static void pack(Planar point, int16_t *pixels) {
    pixels[0] = pixels[1] = NOT_GIVEN;
    if (!isnan(point.x)) {
        pixels[0] = (int16_t)lround(clamp(point.x, -FARTHEST_PACKED, FARTHEST_PACKED));
        pixels[1] = (int16_t)lround(clamp(point.y, -FARTHEST_PACKED, FARTHEST_PACKED));
    }
}

void recording_text_set_corrections(SceneRecording *keys, const Corrections *corrections) {
    SceneCorrections *kept = &keys->corrections;
    *kept = (SceneCorrections){.count = corrections->count};
    for (int i = 0; i < corrections->count; i++) {
        kept->items[i].frame = corrections->items[i].frame;
        pack(corrections->items[i].elbow, kept->items[i].elbow);
        pack(corrections->items[i].tip, kept->items[i].tip);
    }
}

const Correction *recording_text_find(const Corrections *corrections, int frame) {
    for (int i = 0; i < corrections->count; i++) {
        if (corrections->items[i].frame == frame) {
            return &corrections->items[i];
        }
    }
    return NULL;
}

void recording_text_remove(Corrections *corrections, int frame) {
    int kept = 0;
    for (int i = 0; i < corrections->count; i++) {
        if (corrections->items[i].frame != frame) {
            corrections->items[kept++] = corrections->items[i];
        }
    }
    corrections->count = kept;
}
