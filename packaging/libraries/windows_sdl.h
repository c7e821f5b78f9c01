// The parts of SDL that are built for Windows: windows with OpenGL, input, threads and sound.
// Each of its files includes this first, in place of SDL's own configuration.
#define SDL_config_h_
#include "SDL_platform.h"

// Its table for replacing SDL with a DLL would keep every function in the program.
#define SDL_dynapi_h_
#define SDL_DYNAMIC_API 0

// Without HAVE_SIGNAL_H, SDL leaves Ctrl-C to the program.
#define HAVE_LIBC 1
#define STDC_HEADERS 1
#define HAVE_CTYPE_H 1
#define HAVE_FLOAT_H 1
#define HAVE_LIMITS_H 1
#define HAVE_MATH_H 1
#define HAVE_STDINT_H 1
#define HAVE_STDIO_H 1
#define HAVE_STRING_H 1
#define HAVE_MALLOC 1
#define HAVE_CALLOC 1
#define HAVE_REALLOC 1
#define HAVE_FREE 1
#define HAVE_MEMCPY 1
#define HAVE_MEMMOVE 1
#define HAVE_MEMSET 1
#define HAVE_GCC_ATOMICS 1
#define HAVE_AUDIOCLIENT_H 1
#define HAVE_MMDEVICEAPI_H 1
#define HAVE_TPCSHRD_H 1
#define SIZEOF_VOIDP 8

#define SDL_AUDIO_DRIVER_WASAPI 1
#define SDL_FILESYSTEM_WINDOWS 1
#define SDL_LOADSO_WINDOWS 1
#define SDL_THREAD_GENERIC_COND_SUFFIX 1
#define SDL_THREAD_WINDOWS 1
#define SDL_TIMER_WINDOWS 1
#define SDL_VIDEO_DRIVER_WINDOWS 1
#define SDL_VIDEO_OPENGL 1
#define SDL_VIDEO_OPENGL_WGL 1

#define SDL_HAPTIC_DISABLED 1
#define SDL_HIDAPI_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_LEAN_AND_MEAN 1
#define SDL_POWER_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1
