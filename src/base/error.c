#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>

bool error_input(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_print(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->kind = ERROR_INPUT;
    error->window_message[0] = '\0';
    return false;
}

bool error_failed(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_print(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->kind = ERROR_FAILED;
    error->window_message[0] = '\0';
    return false;
}

bool error_reword(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_print(error->window_message, sizeof error->window_message, format, arguments);
    va_end(arguments);
    return false;
}

bool error_place(Error *error, const char *format, ...) {
    const Error cause = *error;
    va_list arguments;
    va_start(arguments, format);
    text_print(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    if (cause.window_message[0]) {
        error_reword(error, "%s: %s", error->message, cause.window_message);
    }
    text_append(error->message, sizeof error->message, ": %s", cause.message);
    return false;
}
