// One message for the user, filled where something fails and reported once by the caller.
#pragma once

#include "base/util.h"

#include <stdbool.h>

// The values are the program's exit codes.
typedef enum { ERROR_NONE = 0, ERROR_FAILED = 1, ERROR_INPUT = 2 } ErrorKind;

enum { ERROR_MESSAGE_SIZE = 1024 };

typedef struct {
    ErrorKind kind;
    char message[ERROR_MESSAGE_SIZE];
} Error;

// All three return false, for `return error_input(...)`.
bool error_input(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool error_failed(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
// Puts a place, such as a file and line, in front of the message.
bool error_place(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
