#include "cli/delivery.h"

#include <errno.h>
#include <string.h>

bool delivery_open(Delivery *delivery, const Request *request, Error *error) {
    *delivery = (Delivery){request};
    for (int i = 0; i < request->output_count; i++) {
        if (strcmp(request->outputs[i], "-") == 0) {
            delivery->piped = true;
        } else if (!output_open(&delivery->files[delivery->count++], request->outputs[i], error)) {
            return false;
        }
    }
    return true;
}

static bool is_in(const Delivery *delivery, int index, unsigned formats) {
    return format_in(format_of(delivery->files[index].name), formats);
}

bool delivery_wants(const Delivery *delivery, unsigned formats) {
    for (int i = 0; i < delivery->count; i++) {
        if (is_in(delivery, i, formats)) {
            return true;
        }
    }
    return false;
}

FILE *delivery_stream(const Delivery *delivery, int index) {
    for (int i = 0; i < delivery->count; i++) {
        if (is_in(delivery, i, FORMATS_TABLE | FORMATS_SCENE) && index-- == 0) {
            return delivery->files[i].stream;
        }
    }
    return index == 0 && delivery->piped ? stdout : NULL;
}

bool delivery_check_stdout(Error *error) {
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           error_failed(error, "cannot write to standard output: %s", strerror(errno));
}

bool delivery_check(const Delivery *delivery, Error *error) {
    for (int i = 0; i < delivery->count; i++) {
        if (!output_check(&delivery->files[i], error)) {
            return false;
        }
    }
    return !ferror(stdout) || delivery_check_stdout(error);
}

Subject delivery_dress(const Delivery *delivery, Subject subject) {
    const Request *request = delivery->request;
    subject.lesson = request->lesson.step_count ? &request->lesson : NULL;
    subject.step = request->step;
    subject.theme = request->theme;
    subject.size = request->size;
    return subject;
}

bool delivery_pictures(Delivery *delivery, Subject subject, Error *error) {
    subject = delivery_dress(delivery, subject);
    for (int i = 0; i < delivery->count; i++) {
        Output *file = &delivery->files[i];
        if (is_in(delivery, i, FORMATS_PICTURE) &&
            !picture_write(file, format_of(file->name), &subject, error)) {
            return false;
        }
    }
    return true;
}

bool delivery_finish(Delivery *delivery, bool ok, Error *error) {
    ok = ok && delivery_check_stdout(error) &&
         output_commit(delivery->files, delivery->count, error);
    for (int i = 0; i < delivery->count; i++) {
        output_discard(&delivery->files[i]);
    }
    return ok;
}
