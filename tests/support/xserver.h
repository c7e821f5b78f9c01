// A private X server, and what xdotool cannot do on it, or not cheaply.
#pragma once

#include "base/text.h"
#include "support/pixels.h"
#include "support/subprocess.h"

typedef struct {
    Subprocess process;
    Text setting; // "DISPLAY=:N"
    void *connection;
} XServer;

XServer xserver_start(const Sandbox *sandbox);
void xserver_stop(XServer *server);

// Waits for the program to show a window, and returns its id.
unsigned long xserver_await_window(const XServer *server, Subprocess *owner);
PixelBox xserver_box(const XServer *server, unsigned long window);
Pixels xserver_pixels(const XServer *server, PixelBox box);

// Asks as a window manager does whether the window is alive, and waits for its owner's answer.
void xserver_ping(const XServer *server, unsigned long window, Subprocess *owner);

// Blackens the window's bottom right pixel, and asks its owner to draw it again.
void xserver_erase_corner(const XServer *server, unsigned long window);

// Plays the source's part of the XDND protocol.
void xserver_drop(const XServer *server, unsigned long window, Subprocess *owner, const char *path);
