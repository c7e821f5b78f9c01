# The tools, the parts of SDL, and libepoxy for Windows.
CC := x86_64-w64-mingw32-gcc-posix
CXX := x86_64-w64-mingw32-g++-posix
AR := x86_64-w64-mingw32-ar
sdl_folders := $(filter-out audio/% dynapi haptic joystick power render/% sensor,$(sdl_folders)) \
    audio/wasapi core/windows filesystem/windows loadso/windows locale/windows misc/windows \
    thread/windows timer/windows video/windows
sdl_files := thread/generic/SDL_syscond.c
sdl_flags := -include $(here)windows_sdl.h
epoxy := $(addprefix source/epoxy/src/,dispatch_common.c dispatch_wgl.c gl_generated_dispatch.c \
    wgl_generated_dispatch.c)
$(PORT)/epoxy/%: flags += -DEPOXY_PUBLIC=extern -DEPOXY_STATIC_BUILD

generate := python3 source/epoxy/src/gen_dispatch.py --source --header --srcdir=source/epoxy/src \
    --includedir=source/epoxy/include/epoxy
source/epoxy/src/wgl_generated_dispatch.c:
	$(generate) source/epoxy/registry/wgl.xml
source/epoxy/src/gl_generated_dispatch.c: $(PORT)/recipe
	python3 $(here)windows_registry.py source/epoxy/registry/gl.xml $(PORT)/gl.xml
	$(generate) $(PORT)/gl.xml
