// Takes the window's recording along: from opening to the race, and through time.
#pragma once

#include "app/app.h"

// Once a pass, and after each action. A fit that has just been made becomes the scene.
void recording_flow_follow(App *app);

// In place of that while no passes are made, so that the work goes on.
void recording_flow_follow_unseen(App *app);

// Where there are no threads, call this between frames. It works for about that long, and returns
// whether there is more to do.
bool recording_flow_work(App *app, double seconds);

// For a recording that the command line names: waits until the file is accepted or refused.
bool recording_flow_await_opening(App *app, Error *error);

// Waits until the model's curves reach the end.
void recording_flow_complete_model(App *app);

RaceSpan recording_flow_span(const App *app);

// What the transport shows.
bool recording_flow_is_playing(const App *app);

// Ends a pass, in which time was or was not held.
void recording_flow_hold(App *app, bool held);
