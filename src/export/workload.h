// How much work a picture or a video is: the limits on it, and guesses of its time.
#pragma once

#include "base/error.h"
#include "gfx/geometry.h"
#include "scene/scene.h"

// Each is some hours of work for one core.
#define WORKLOAD_CLOUD_STEPS 1e12  // of all the cloud's pendulums together
#define WORKLOAD_FRAMES 2e6        // in a video
#define WORKLOAD_PIXELS 2e12       // in all its frames
#define WORKLOAD_CLOUD_POINTS 3e11 // likewise

// Refuses a time `t` (s) that takes the run or the cloud too many steps to reach. `option` names it
// in the message.
bool workload_check_time(const Scene *scene, double t, const char *option, Error *error);

// Likewise for a video that plays for `length` (s), and has too many frames.
bool workload_check_frames(const Scene *scene, Size size, double fps, double length,
                           const char *option, Error *error);

// The seconds of motion that workload_check_time allows.
double workload_longest_motion(const Scene *scene);

// The seconds that a video from the scene's start may play, within all the limits.
double workload_longest_video(const Scene *scene, Size size, double fps);

// Guesses, in seconds of work: to run the scene and its cloud for `duration` (s), with `threads` as
// for analyzer_create; and to draw and encode one frame.
double workload_motion_guess(const Scene *scene, double duration, int threads);
double workload_frame_guess(const Scene *scene, Size size);
