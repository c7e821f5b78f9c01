// A command's -o files: opened before the work, and replaced together once all are complete.
#pragma once

#include "cli/command.h"
#include "export/picture.h"

typedef struct {
    const Request *request;
    Output files[REQUEST_OUTPUTS];
    int count;
    bool piped; // the table goes to standard output, in place of the results
} Delivery;

// Always end with delivery_finish, also after a failure here.
bool delivery_open(Delivery *delivery, const Request *request, Error *error);

// Whether any file is in this set of formats.
bool delivery_wants(const Delivery *delivery, unsigned formats);

// The stream for the table (or scene) with this index, or NULL past the last.
FILE *delivery_stream(const Delivery *delivery, int index);

// False once a write has failed.
bool delivery_check(const Delivery *delivery, Error *error);

// The subject with the request's lesson, step, theme and size.
Subject delivery_dress(const Delivery *delivery, Subject subject);

// Writes every picture, of the subject so dressed.
bool delivery_pictures(Delivery *delivery, Subject subject, Error *error);

// Replaces the files if `ok`, and else leaves them as they were. Returns whether all went well.
bool delivery_finish(Delivery *delivery, bool ok, Error *error);

// Whether all that was printed reached standard output.
bool delivery_check_stdout(Error *error);
