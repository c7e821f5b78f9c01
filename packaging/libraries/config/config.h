// What the configure scripts of cairo, pixman and FriBidi would find, on both ports.
#pragma once

#define PACKAGE "pendula"
#define STDC_HEADERS 1
#define HAVE_STDINT_H 1
#define HAVE_STDLIB_H 1
#define HAVE_STRING_H 1
#define HAVE_UINT64_T 1
#define HAVE_UNISTD_H 1
#define HAVE_STRINGIZE 1
#define HAVE_CXX11_ATOMIC_PRIMITIVES 1
#define HAVE_FT_GET_X11_FONT_FORMAT 1
#define HAVE_FT_LOAD_SFNT_TABLE 1
#define HAVE_FT_GET_VAR_DESIGN_COORDINATES 1
#define HAVE_FT_DONE_MM_VAR 1
#define SIZEOF_INT __SIZEOF_INT__
#define SIZEOF_LONG __SIZEOF_LONG__
#define SIZEOF_LONG_LONG __SIZEOF_LONG_LONG__
#define SIZEOF_VOID_P __SIZEOF_POINTER__
// Pictures are written by one thread at a time.
#define PIXMAN_NO_TLS 1

#ifdef __EMSCRIPTEN__
#define CAIRO_NO_MUTEX 1
#define HAVE_CTIME_R 1
#define HAVE_GMTIME_R 1
#define HAVE_LOCALTIME_R 1
#define HAVE_STRNDUP 1
#endif
