// --stats: what the window prints as it closes.
#pragma once

#include "app/app.h"
#include "app/frame_stats.h"
#include "views/common/camera.h"

typedef struct {
    const FrameStats *frames;
    const App *app;
    const Canvas *canvas; // with the last frame
    double wall;          // s since the first frame
    Camera camera;        // of pendulum A
    double scale;         // pixels to a layout unit
} StatsReport;

// The figures and then the scene, on standard output.
void stats_report_print(const StatsReport *report);
