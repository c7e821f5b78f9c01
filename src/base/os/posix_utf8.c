// utf8.h on POSIX.
#include "base/os/utf8.h"

#include <iconv.h>

size_t os_utf8_valid_length(const char *bytes, size_t size) {
    iconv_t decoder = iconv_open("UTF-32LE", "UTF-8");
    char *next = (char *)bytes;
    size_t left = size;
    size_t left_before = 0;
    // Each call stops when `decoded` is full, or at a bad byte, which the next cannot pass either.
    do {
        char decoded[4096];
        char *out = decoded;
        size_t room = sizeof decoded;
        left_before = left;
        iconv(decoder, &next, &left, &out, &room);
    } while (left > 0 && left < left_before);
    iconv_close(decoder);
    return size - left;
}
