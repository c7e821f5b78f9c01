// The GL preamble: all that differs between OpenGL 3.3 and a browser's WebGL 2.
#pragma once

#include <SDL_video.h>

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>

enum { CONTEXT_MAJOR = 3, CONTEXT_MINOR = 0, CONTEXT_PROFILE = SDL_GL_CONTEXT_PROFILE_ES };
#define SHADER_PREAMBLE "#version 300 es\nprecision highp float;\n#define UNPROJECTED\n"

#else
#include <epoxy/gl.h>

enum { CONTEXT_MAJOR = 3, CONTEXT_MINOR = 3, CONTEXT_PROFILE = SDL_GL_CONTEXT_PROFILE_CORE };
// Without perspective, software saves a division for each pixel.
#define SHADER_PREAMBLE "#version 330 core\n#define UNPROJECTED noperspective\n"

#endif
