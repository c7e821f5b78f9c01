// A command's -o files: opened before the work, and replaced together once all are complete.
#pragma once

#include "cli/command.h"
#include "export/picture.h"

typedef struct {
    const Request *request;
    Output files[REQUEST_OUTPUTS];
    int count;
    bool piped;   // the table goes to standard output, in place of the results
    Text warning; // about the pictures, printed once they are written
} Outputs;

// Always end with outputs_finish, also after a failure here.
bool outputs_open(Outputs *outputs, const Request *request, Error *error);

// Whether any file is in this set of formats.
bool outputs_wants(const Outputs *outputs, unsigned formats);

// The stream for the table (or scene) with this index, or NULL past the last.
FILE *outputs_stream(const Outputs *outputs, int index);

// The same stream, with the style that was asked for.
Csv outputs_table(const Outputs *outputs, int index);

// False once a write has failed.
bool outputs_check(const Outputs *outputs, Error *error);

// The subject with the request's lesson and step, and its options for pictures.
Subject outputs_subject(Outputs *outputs, Subject subject);

// Writes every picture, of the subject as outputs_subject completes it.
bool outputs_write_pictures(Outputs *outputs, Subject subject, Error *error);

// Replaces the files if `ok`, and else leaves them as they were. Returns whether all went well.
bool outputs_finish(Outputs *outputs, bool ok, Error *error);

// Whether all that was printed reached standard output.
bool outputs_check_stdout(Error *error);
