// Runs the window's exports in the background, one at a time.
#pragma once

#include "export/picture.h"

typedef struct Exporter Exporter;

Exporter *exporter_create(void);
void exporter_destroy(Exporter *exporter);

// For the end of the program: completes a picture or a table, and gives up a video or a handout.
// Does not touch OpenGL. Only exporter_destroy may follow.
void exporter_stop(Exporter *exporter);

// `action` is an ACTION_EXPORT_AS. The subject is valid only during the call.
bool exporter_start(Exporter *exporter, const Action *action, const Subject *subject, Error *error);
void exporter_cancel(Exporter *exporter);

// Once a frame. True when an export has ended: `outcome` then has the message for the user.
bool exporter_update(Exporter *exporter, ExportStatus *status, Error *outcome);
