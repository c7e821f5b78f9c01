#include "cli/outputs.h"

#include "cli/recording_request.h"

#include <errno.h>
#include <string.h>

bool outputs_open(Outputs *outputs, const Request *request, Error *error) {
    *outputs = (Outputs){.request = request};
    for (int i = 0; i < request->output_count; i++) {
        if (strcmp(request->outputs[i], "-") == 0) {
            outputs->piped = true;
            continue;
        }
        if (!recording_request_check_output(request, request->outputs[i], error)) {
            return error_place(error, "-o");
        }
        Output *file = &outputs->files[outputs->count++];
        if (!output_open(file, request->outputs[i], error)) {
            return false;
        }
    }
    return true;
}

static bool is_in(const Outputs *outputs, int index, unsigned formats) {
    return format_in(format_of(outputs->files[index].name), formats);
}

bool outputs_wants(const Outputs *outputs, unsigned formats) {
    for (int i = 0; i < outputs->count; i++) {
        if (is_in(outputs, i, formats)) {
            return true;
        }
    }
    return false;
}

FILE *outputs_stream(const Outputs *outputs, int index) {
    int streams = 0;
    for (int i = 0; i < outputs->count; i++) {
        if (is_in(outputs, i, FORMATS_PIPED)) {
            if (streams == index) {
                return outputs->files[i].stream;
            }
            streams++;
        }
    }
    return outputs->piped && streams == index ? stdout : NULL;
}

Csv outputs_table(const Outputs *outputs, int index) {
    return (Csv){outputs_stream(outputs, index), outputs->request->csv};
}

bool outputs_check_stdout(Error *error) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return error_failed(error, "cannot write to standard output: %s", strerror(errno));
    }
    return true;
}

bool outputs_check(const Outputs *outputs, Error *error) {
    for (int i = 0; i < outputs->count; i++) {
        if (!output_check(&outputs->files[i], error)) {
            return false;
        }
    }
    if (ferror(stdout)) {
        return outputs_check_stdout(error);
    }
    return true;
}

Subject outputs_subject(Outputs *outputs, Subject subject) {
    const Request *request = outputs->request;
    subject.lesson = request->lesson.step_count ? &request->lesson : NULL;
    subject.step = request->step;
    subject.theme = request->theme;
    subject.size = request->size;
    subject.only = request->only;
    subject.clean = request->given[OPTION_CLEAN];
    subject.paper = request->paper;
    subject.warning = &outputs->warning;
    return subject;
}

bool outputs_write_pictures(Outputs *outputs, Subject subject, Error *error) {
    subject = outputs_subject(outputs, subject);
    for (int i = 0; i < outputs->count; i++) {
        Output *file = &outputs->files[i];
        if (is_in(outputs, i, FORMATS_PICTURE) &&
            !picture_write(file, format_of(file->name), &subject, error)) {
            return false;
        }
    }
    return true;
}

bool outputs_finish(Outputs *outputs, bool ok, Error *error) {
    ok = ok && outputs_check_stdout(error) && output_commit(outputs->files, outputs->count, error);
    for (int i = 0; i < outputs->count; i++) {
        output_discard(&outputs->files[i]);
    }
    if (ok && outputs->warning.s[0]) {
        fprintf(stderr, "pendula: warning: %s\n", outputs->warning.s);
    }
    return ok;
}
