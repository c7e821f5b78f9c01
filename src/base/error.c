#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>

bool error_input(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_print(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->kind = ERROR_INPUT;
    return false;
}

bool error_failed(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_print(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->kind = ERROR_FAILED;
    return false;
}

bool error_place(Error *error, const char *format, ...) {
    const Error cause = *error;
    va_list arguments;
    va_start(arguments, format);
    text_print(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    text_append(error->message, sizeof error->message, ": %s", cause.message);
    return false;
}
