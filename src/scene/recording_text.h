// The values of the keys for a film's marks and corrections. Places are in pixels.
#pragma once

#include "base/error.h"
#include "physics/planar.h"
#include "scene/scene.h"

enum { CORRECTIONS_MOST = SCENE_LONG_TEXT / 4 }; // the shortest is "1=/" and a space

// A frame that the user has put right. With no tip it is lost.
typedef struct {
    int frame;         // from 0, among those used
    Planar elbow, tip; // NaN where not given
} Correction;

// Each frame is in it once at most.
typedef struct {
    int count;
    Correction items[CORRECTIONS_MOST];
} Corrections;

// "X:Y". An empty text is a point of NaN.
bool recording_text_read_point(const char *text, Planar *point, Error *error);
Text recording_text_of_point(Planar point);

// "212=301:455/388:520 213=/". As in the window, the text counts frames from 1.
bool recording_text_read_corrections(const char *text, Corrections *corrections, Error *error);

// Those of keys that have been checked.
Corrections recording_text_corrections(const SceneRecording *keys);

// False, with the keys unchanged, if the text would be too long.
bool recording_text_set_corrections(SceneRecording *keys, const Corrections *corrections);

// NULL if the frame has none.
const Correction *recording_text_find(const Corrections *corrections, int frame);

void recording_text_remove(Corrections *corrections, int frame);
