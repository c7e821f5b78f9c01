#include "base/child_stream.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/os/os.h"
#include "base/os/pipe.h"

#include <SDL_atomic.h>
#include <SDL_mutex.h>
#include <SDL_thread.h>
#include <SDL_timer.h>
#include <errno.h>
#include <stdlib.h>

// One is lent out, one is ready and one is being filled.
enum { SLOT_COUNT = 3 };

// A program with much to say stalls until we listen, so no wait is longer.
enum { LISTEN_EVERY_MS = 5 };

typedef struct {
    uint8_t *bytes;
    size_t size;
} Slot;

struct ChildStream {
    OsPipe pipe;
    OsProcessState state;

    SDL_Thread *reader;
    SDL_sem *empty, *filled; // count the slots
    SDL_atomic_t stopping;
    Slot slots[SLOT_COUNT];
    size_t block_size;
    int next_slot;
    bool has_lent;  // the slot before the next
    bool has_ended; // its output, and all of that has been taken

    ChildListener *listener;
    void *context;
    char line[ERROR_MESSAGE_SIZE];
    size_t line_length;
};

static void fill(ChildStream *stream, Slot *slot) {
    slot->size = 0;
    while (slot->size < stream->block_size && !SDL_AtomicGet(&stream->stopping)) {
        const size_t count =
            os_pipe_read(&stream->pipe, slot->bytes + slot->size, stream->block_size - slot->size);
        if (count == 0) {
            return;
        }
        slot->size += count;
    }
}

// The thread. A short block is its last.
static int read_blocks(void *context) {
    ChildStream *stream = context;
    bool is_whole = true;
    for (int i = 0; is_whole; i = (i + 1) % SLOT_COUNT) {
        SDL_SemWait(stream->empty);
        fill(stream, &stream->slots[i]);
        is_whole = stream->slots[i].size == stream->block_size;
        SDL_SemPost(stream->filled);
    }
    return 0;
}

ChildStream *child_stream_start(const char *const *arguments, size_t block_size,
                                ChildListener *listener, void *context) {
    OsPipe pipe;
    if (!os_pipe_start(&pipe, arguments)) {
        return NULL;
    }
    ChildStream *stream = memory_zeroed(1, sizeof *stream);
    *stream = (ChildStream){.pipe = pipe,
                            .state = OS_PROCESS_RUNNING,
                            .empty = memory_checked(SDL_CreateSemaphore(SLOT_COUNT)),
                            .filled = memory_checked(SDL_CreateSemaphore(0)),
                            .block_size = block_size,
                            .listener = listener,
                            .context = context};
    for (int i = 0; i < SLOT_COUNT; i++) {
        stream->slots[i].bytes = memory_unset(block_size, 1);
    }
    stream->reader = SDL_CreateThread(read_blocks, "child output", stream);
    if (!stream->reader) {
        child_stream_stop(stream);
        errno = EAGAIN;
        return NULL;
    }
    return stream;
}

static bool is_running(ChildStream *stream) {
    if (stream->state == OS_PROCESS_RUNNING) {
        stream->state = os_process_state(&stream->pipe.process);
    }
    return stream->state == OS_PROCESS_RUNNING;
}

void child_stream_stop(ChildStream *stream) {
    if (!stream) {
        return;
    }
    SDL_AtomicSet(&stream->stopping, 1);
    SDL_SemPost(stream->empty);
    if (is_running(stream)) {
        os_process_kill(&stream->pipe.process);
    }
    while (is_running(stream)) {
        SDL_Delay(1);
    }
    os_process_close(&stream->pipe.process);
    SDL_WaitThread(stream->reader, NULL);
    os_pipe_close(&stream->pipe);
    for (int i = 0; i < SLOT_COUNT; i++) {
        free(stream->slots[i].bytes);
    }
    SDL_DestroySemaphore(stream->empty);
    SDL_DestroySemaphore(stream->filled);
    free(stream);
}

static void hear_byte(ChildStream *stream, char byte) {
    const bool ends_line = byte == '\n' || byte == '\r';
    if (ends_line && stream->line_length > 0) {
        stream->line[stream->line_length] = '\0';
        stream->line_length = 0;
        stream->listener(stream->context, stream->line);
    } else if (!ends_line && stream->line_length + 1 < sizeof stream->line) {
        stream->line[stream->line_length++] = byte;
    }
}

static void hear(ChildStream *stream) {
    char bytes[4096];
    size_t size = 0;
    while ((size = os_process_read(&stream->pipe.process, bytes, sizeof bytes)) > 0) {
        for (size_t i = 0; i < size; i++) {
            hear_byte(stream, bytes[i]);
        }
    }
}

static ChildStreamState await_block(ChildStream *stream, Uint32 wait_ms, ChildBlock *block) {
    if (SDL_SemWaitTimeout(stream->filled, wait_ms) != 0) {
        return CHILD_WAITING;
    }
    const Slot *slot = &stream->slots[stream->next_slot];
    stream->next_slot = (stream->next_slot + 1) % SLOT_COUNT;
    stream->has_lent = true;
    stream->has_ended = slot->size < stream->block_size;
    *block = (ChildBlock){.bytes = slot->bytes, .size = slot->size};
    return slot->size > 0 ? CHILD_BLOCK : CHILD_WAITING;
}

static ChildStreamState await_exit(ChildStream *stream, Uint32 wait_ms) {
    if (is_running(stream)) {
        SDL_Delay(wait_ms);
        return CHILD_WAITING;
    }
    return stream->state == OS_PROCESS_SUCCEEDED ? CHILD_SUCCEEDED : CHILD_FAILED;
}

ChildStreamState child_stream_next(ChildStream *stream, double timeout, ChildBlock *block) {
    if (stream->has_lent) {
        stream->has_lent = false;
        SDL_SemPost(stream->empty);
    }
    const double deadline = os_clock() + timeout;
    for (;;) {
        const double left_ms = 1000 * (deadline - os_clock());
        const Uint32 wait_ms = (Uint32)ceil(clamp(left_ms, 0, LISTEN_EVERY_MS));
        const ChildStreamState state =
            stream->has_ended ? await_exit(stream, wait_ms) : await_block(stream, wait_ms, block);
        hear(stream);
        if (state != CHILD_WAITING || os_clock() >= deadline) {
            return state;
        }
    }
}
