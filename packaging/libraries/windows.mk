# The tools, the parts of SDL, and libepoxy for Windows.
CC := x86_64-w64-mingw32-gcc-posix
CXX := x86_64-w64-mingw32-g++-posix
AR := x86_64-w64-mingw32-ar
sdl_folders += audio/directsound audio/wasapi audio/winmm core/windows filesystem/windows \
    haptic/windows hidapi joystick/hidapi joystick/virtual joystick/windows loadso/windows \
    locale/windows misc/windows power/windows render/direct3d render/direct3d11 \
    render/direct3d12 render/opengl render/opengles2 sensor/windows thread/windows timer/windows \
    video/dummy video/windows
sdl_files := thread/generic/SDL_syscond.c
sdl_flags := -idirafter source/sdl/src/video/khronos
epoxy := $(addprefix source/epoxy/src/,dispatch_common.c dispatch_wgl.c gl_generated_dispatch.c \
    wgl_generated_dispatch.c)
$(PORT)/epoxy/%: flags += -DEPOXY_PUBLIC=extern -DEPOXY_STATIC_BUILD

source/epoxy/src/%_generated_dispatch.c:
	python3 source/epoxy/src/gen_dispatch.py --source --header --srcdir=source/epoxy/src \
	    --includedir=source/epoxy/include/epoxy source/epoxy/registry/$*.xml
.PRECIOUS: source/epoxy/src/%_generated_dispatch.c
