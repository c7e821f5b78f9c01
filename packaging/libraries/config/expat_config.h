// What Expat's configure script would find, on both ports. Without XML_DTD it reads no external
// entities at all.
#pragma once

#define BYTEORDER 1234
#define XML_GE 0
#ifdef __EMSCRIPTEN__
// Only the salt of its hash tables needs any.
#define XML_POOR_ENTROPY 1
#endif
