// A request whose scene has a recording, or that names a recording in place of a scene.
#pragma once

#include "cli/command.h"
#include "sim/measurement/measurement.h"

// Whether the name is that of a film or a table.
bool recording_request_names_one(const char *name);

// Loads a scene, with the recording options as values of its keys. For a recording, that is a scene
// which shows it and takes the fitted model.
bool recording_request_load(Request *request, const char *name, Error *error);

// Works until the measurement is at rest, and shows its progress.
void recording_request_wait(Measurement *measurement);

// Why it has no fit, with the file named as it was typed. Returns false.
bool recording_request_report_stop(const Request *request, const Measurement *measurement,
                                   Error *error);

// Where the command needs the fit, waits for it, and gives the request its comparison and its
// scene the fitted model.
bool recording_request_fit(Request *request, Error *error);

// How far the lines of --progress have come by then, from 0 to 1.
double recording_request_share(const Request *request);

// Refuses a file to write that is one of the request's recordings.
bool recording_request_check_output(const Request *request, const char *path, Error *error);
