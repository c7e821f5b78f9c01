// Another program whose output is read in blocks, on a thread, and whose messages come as lines.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct ChildStream ChildStream;

// Is given each line of standard error, from within child_stream_next. Long lines are cut.
typedef void ChildListener(void *context, const char *line);

typedef struct {
    const uint8_t *bytes; // valid until the stream is next called
    size_t size;          // only the last block may be short
} ChildBlock;

typedef enum { CHILD_WAITING, CHILD_BLOCK, CHILD_SUCCEEDED, CHILD_FAILED } ChildStreamState;

// `arguments` ends with NULL, and its first is looked for in PATH. On failure it returns NULL, and
// errno says why. The program is held up while a few blocks wait to be taken.
ChildStream *child_stream_start(const char *const *arguments, size_t block_size,
                                ChildListener *listener, void *context);

// Ends the program by force if it still runs. Safe on NULL.
void child_stream_stop(ChildStream *stream);

// Waits up to `timeout` (s). What the program said before it wrote a block is heard first.
ChildStreamState child_stream_next(ChildStream *stream, double timeout, ChildBlock *block);
