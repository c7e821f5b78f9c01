# The tools and the parts of SDL for the page.
CC := emcc
CXX := em++
AR := emar
sdl_folders += audio/emscripten filesystem/emscripten joystick/emscripten loadso/dlopen \
    locale/emscripten misc/emscripten power/emscripten render/opengles2 sensor/dummy \
    thread/generic timer/unix video/emscripten
sdl_files := hidapi/SDL_hidapi.c
sdl_flags := -DSDL_VIDEO_RENDER_OGL_ES2=1 -Wno-deprecated-declarations
