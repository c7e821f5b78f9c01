// offscreen.h by EGL.
#include "base/os/offscreen.h"

#include <epoxy/egl.h>

static EGLDisplay open_display(void) {
    // libepoxy ends the program at a call that no installed library provides.
    if (!epoxy_has_egl() ||
        !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        return EGL_NO_DISPLAY;
    }
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    return eglInitialize(display, NULL, NULL) ? display : EGL_NO_DISPLAY;
}

static EGLContext create_context(EGLDisplay display) {
    // clang-format off
    static const EGLint attributes[] = {
        EGL_CONTEXT_MAJOR_VERSION, 3,
        EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_NONE};
    // clang-format on
    eglBindAPI(EGL_OPENGL_API);
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
}

bool os_offscreen_open(OsOffscreen *offscreen, Error *error) {
    *offscreen = (OsOffscreen){.display = open_display()};
    if (!offscreen->display) {
        return error_failed(error, "no EGL driver would start; it needs Mesa (libegl1 and "
                                   "libgl1-mesa-dri) and a few hundred MB of memory");
    }
    offscreen->context = create_context(offscreen->display);
    if (!offscreen->context ||
        !eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, offscreen->context)) {
        const bool out_of_memory = eglGetError() == EGL_BAD_ALLOC;
        os_offscreen_close(offscreen);
        if (out_of_memory) {
            return error_failed(error, "the graphics driver ran out of memory");
        }
        return error_failed(error, "the graphics driver does not offer it; %s", os_opengl_advice());
    }
    return true;
}

void os_offscreen_close(OsOffscreen *offscreen) {
    if (offscreen->display) {
        eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglTerminate(offscreen->display); // frees the context too
    }
    *offscreen = (OsOffscreen){0};
}

bool os_offscreen_is_current(void) {
    return epoxy_has_egl() && eglGetCurrentContext() != EGL_NO_CONTEXT;
}

const char *os_opengl_advice(void) {
    return "to draw in software, start the command with 'LIBGL_ALWAYS_SOFTWARE=1 pendula'";
}
