#include "support/xserver.h"

#include "base/memory.h"
#include "support/check.h"

#include <X11/Xlib.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

// The server prints its display number once it takes connections.
static bool read_number(XServer *server) {
    subprocess_assert_running(&server->process);
    char *text = subprocess_output(&server->process);
    const bool ready = strchr(text, '\n');
    server->setting = text_format("DISPLAY=:%s", text_trim(text));
    free(text);
    return ready;
}

// A window may be gone by the time we ask about it. The call then fails, which is enough; Xlib's
// own handler would end the test.
static int ignore_error(Display *display, XErrorEvent *error) {
    (void)display;
    (void)error;
    return 0;
}

XServer xserver_start(const Sandbox *sandbox) {
    // Without -r, a key that is held up by a busy machine would repeat.
    const Launch launch = {"Xvfb", ARGS("-displayfd", "1", "-screen", "0", "1920x1200x24",
                                        "-nolisten", "tcp", "-noreset", "-nocursor", "-r")};
    XServer server = {.process = subprocess_start(sandbox, launch)};
    AWAIT(read_number(&server));
    Display *display = XOpenDisplay(server.setting.s + strlen("DISPLAY="));
    assert_non_null(display);
    XSetErrorHandler(ignore_error);
    XSelectInput(display, XDefaultRootWindow(display), SubstructureNotifyMask);
    server.connection = display;
    return server;
}

void xserver_stop(XServer *server) {
    XCloseDisplay(server->connection);
    Outcome outcome = subprocess_kill(&server->process, SIGTERM);
    outcome_destroy(&outcome);
}

Pixels xserver_pixels(const XServer *server, PixelBox box) {
    Display *display = server->connection;
    XImage *image = XGetImage(display, XDefaultRootWindow(display), box.x, box.y,
                              (unsigned)box.width, (unsigned)box.height, AllPlanes, ZPixmap);
    assert_non_null(image); // the box must be on the screen
    const size_t count = (size_t)box.width * (size_t)box.height;
    const Pixels pixels = {box.width, box.height, memory_zeroed(count, sizeof(uint32_t))};
    assert_int_equal(image->bytes_per_line, 4 * box.width);
    memcpy(pixels.colours, image->data, count * sizeof(uint32_t));
    for (size_t i = 0; i < count; i++) {
        pixels.colours[i] &= 0xFFFFFFU;
    }
    image->f.destroy_image(image);
    return pixels;
}

static long atom(Display *display, const char *name) {
    return (long)XInternAtom(display, name, False);
}

static void send_message(Display *display, Window to, const char *type, const long data[5]) {
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = to,
                                .message_type = (Atom)atom(display, type),
                                .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    XSendEvent(display, to, False, NoEventMask, &event);
    XFlush(display);
}

static bool has_event(Display *display, int type, XEvent *event, Subprocess *owner) {
    subprocess_assert_running(owner);
    return XCheckTypedEvent(display, type, event);
}

static void await_message(Display *display, const char *type, Subprocess *owner) {
    XEvent event;
    AWAIT(has_event(display, ClientMessage, &event, owner) &&
          (long)event.xclient.message_type == atom(display, type));
}

static bool is_owned(Display *display, Window window, const Subprocess *owner) {
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long rest = 0;
    unsigned char *id = NULL;
    XGetWindowProperty(display, window, (Atom)atom(display, "_NET_WM_PID"), 0, 1, False,
                       AnyPropertyType, &type, &format, &count, &rest, &id);
    const bool owned = count == 1 && *(const long *)(const void *)id == owner->id;
    XFree(id);
    return owned;
}

unsigned long xserver_await_window(const XServer *server, Subprocess *owner) {
    XEvent event;
    AWAIT(has_event(server->connection, MapNotify, &event, owner) &&
          is_owned(server->connection, event.xmap.window, owner));
    return event.xmap.window;
}

PixelBox xserver_box(const XServer *server, unsigned long window) {
    XWindowAttributes attributes = {0};
    assert_true(XGetWindowAttributes(server->connection, window, &attributes));
    return (PixelBox){attributes.x, attributes.y, attributes.width, attributes.height};
}

void xserver_ping(const XServer *server, unsigned long window, Subprocess *owner) {
    Display *display = server->connection;
    send_message(display, window, "WM_PROTOCOLS",
                 (long[5]){atom(display, "_NET_WM_PING"), CurrentTime, (long)window});
    await_message(display, "WM_PROTOCOLS", owner);
}

void xserver_erase_corner(const XServer *server, unsigned long window) {
    Display *display = server->connection;
    const PixelBox box = xserver_box(server, window);
    GC black = XCreateGC(display, window, GCForeground, &(XGCValues){.foreground = 0});
    XDrawPoint(display, window, black, box.width - 1, box.height - 1);
    XFreeGC(display, black);
    XClearArea(display, window, box.width - 1, box.height - 1, 1, 1, True); // sends Expose
    XSync(display, False);
}

static void send_path(Display *display, const XSelectionRequestEvent *request, const char *path) {
    Path uri = {""};
    text_append(uri.s, sizeof uri.s, "file://");
    for (const char *c = path; *c; c++) {
        if (*c == '/') {
            text_append(uri.s, sizeof uri.s, "/");
        } else {
            text_append(uri.s, sizeof uri.s, "%%%02X", (unsigned char)*c);
        }
    }
    text_append(uri.s, sizeof uri.s, "\r\n");
    XChangeProperty(display, request->requestor, request->property, request->target, 8,
                    PropModeReplace, (const unsigned char *)uri.s, (int)strlen(uri.s));
    XEvent notice = {.xselection = {.type = SelectionNotify,
                                    .requestor = request->requestor,
                                    .selection = request->selection,
                                    .target = request->target,
                                    .property = request->property,
                                    .time = request->time}};
    XSendEvent(display, request->requestor, False, NoEventMask, &notice);
}

void xserver_drop(const XServer *server, unsigned long window, Subprocess *owner,
                  const char *path) {
    Display *display = server->connection;
    const Window source =
        XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, (Atom)atom(display, "XdndSelection"), source, CurrentTime);
    const long version = 5L << 24U;
    send_message(display, window, "XdndEnter",
                 (long[5]){(long)source, version, atom(display, "text/uri-list")});
    send_message(display, window, "XdndDrop", (long[5]){(long)source});
    XEvent request;
    AWAIT(has_event(display, SelectionRequest, &request, owner));
    send_path(display, &request.xselectionrequest, path);
    await_message(display, "XdndFinished", owner);
    XDestroyWindow(display, source);
}
