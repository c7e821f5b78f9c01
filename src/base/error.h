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
    char window_message[ERROR_MESSAGE_SIZE / 2]; // empty if `message` suits the window too
} Error;

// About something that was accepted, but perhaps not as it was meant. Empty if there is none.
typedef struct {
    char s[ERROR_MESSAGE_SIZE];
} Warning;

// All of these return false, for `return error_input(...)`.
bool error_input(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool error_failed(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
// Follows a message that speaks of keys or options, and says the same for the window. A key in
// braces, as in "raise {c1}", stands for the label of its control.
bool error_reword(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
// Puts a place, such as a file and line, in front of the message.
bool error_place(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
