// One picture, table or handout for the window: taken at once, then written on a thread of its own.
#pragma once

#include "export/picture.h"

typedef struct ExportFile ExportFile;

// The format is told by the path. The subject is not needed after the call.
ExportFile *export_file_start(const char *path, const ExportRequest *request,
                              const Subject *subject, Error *error);

double export_file_progress(const ExportFile *job);
// Does not wait. Where there are no threads, it does the next of the work.
bool export_file_has_ended(ExportFile *job);
void export_file_cancel(ExportFile *job);

// Waits for the end, without touching OpenGL. A handout could take long, and is cancelled.
void export_file_stop(ExportFile *job);

// Waits for the end, and frees the job. True if the file was written.
bool export_file_finish(ExportFile *job, Error *error);
