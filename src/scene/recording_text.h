// The values of the keys for a film's marks and corrections. Places are in pixels.
#pragma once

#include "base/error.h"
#include "physics/planar.h"
#include "scene/scene.h"

// Holds the most corrections at their longest: "1000000000=-32000:-32000/-32000:-32000 ".
typedef struct {
    char s[40 * CORRECTIONS_MOST];
} CorrectionsText;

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
// On failure the keys are unchanged.
bool recording_text_read_corrections(const char *text, SceneRecording *keys, Error *error);
CorrectionsText recording_text_of_corrections(const SceneRecording *keys);

Corrections recording_text_corrections(const SceneRecording *keys);

// Each place goes to its nearest whole pixel.
void recording_text_set_corrections(SceneRecording *keys, const Corrections *corrections);

// NULL if the frame has none.
const Correction *recording_text_find(const Corrections *corrections, int frame);

void recording_text_remove(Corrections *corrections, int frame);
