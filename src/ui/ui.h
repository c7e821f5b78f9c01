// The immediate-mode context. Hover, grab and keyboard focus are decided here and nowhere else.
//
// A pass is ui_begin, then widgets from back to front, then ui_end.
#pragma once

#include "gfx/canvas_text.h"
#include "gfx/theme.h"
#include "ui/input.h"

// Type sizes and spacing, in layout units.
enum {
    UI_SMALL = 12,
    UI_TEXT = 14,
    UI_LARGE = 18,
    UI_GAP = 10,
    UI_PAD = 14,
    UI_CONTROL = 30,
    UI_ROUND = 6
};

enum { UI_MEMORIES = 256, UI_MENU_ITEMS = 16, UI_AREAS = 16 };

typedef uint32_t UiId; // zero is nothing

typedef enum {
    CURSOR_ARROW,
    CURSOR_HAND,
    CURSOR_MOVE,
    CURSOR_TEXT,
    CURSOR_CROSS,
    CURSOR_COUNT
} Cursor;

typedef struct {
    bool hovered;
    bool pressed;  // just now, with the left button or, for a grip, either
    bool held;     // from the press up to and including the release
    bool released; // just now, anywhere
    bool clicked;  // released over it; a finger must have tapped
} Interaction;

typedef void UiRelease(void *memory);

typedef struct {
    UiId id;
    void *data;
    UiRelease *release;
} UiMemory;

// A `seen` flag says that its owner has been drawn in this pass. What has not loses the input.
typedef struct {
    UiId id; // of the field being typed in
    bool seen;
    bool changed;
    bool selected; // all of it, so that typing replaces it
    size_t caret;  // bytes
    Rect caret_box;
    Text text;
} UiEdit;

typedef struct {
    UiId id; // of the menu that is open
    bool seen;
    Rect anchor;
    Text items[UI_MENU_ITEMS];
    int count, current, highlighted;
    int rows; // in each column
    double row_height;
    UiId picked_for; // the menu that reports `highlighted` as picked in the next pass
} UiMenu;

// The controls that Tab may go to, collected as they are drawn.
typedef struct {
    UiId first, last;
    UiId before_focus, after_focus;
} UiTabOrder;

typedef struct {
    UiId wanted;  // the control that asks for one in this pass
    UiId id;      // the one that has been asking
    double since; // s, wall clock
    Text text;
    Rect anchor;
    unsigned samples_at_key; // input.sample_count then: a pointer at rest since a key shows no tip
} UiTip;

typedef struct {
    UiId id;     // of what the wheel last turned in whole notches
    double part; // of a notch, left over from that
} UiWheel;

// A part of the picture that can be found again when the layout has changed.
typedef struct {
    UiId id;
    Rect rect;
} UiArea;

typedef struct {
    Canvas *canvas;
    const Theme *theme;
    Rect bounds;
    bool compact;     // the layout for small screens, whose controls suit a finger
    bool titles_axes; // even where room is short: for a class, or in a picture
    Input input;
    Point pointer;      // layout units
    double now;         // s, wall clock
    double elapsed;     // s since the last pass
    bool input_blocked; // what is being drawn lies under a sheet, and gets no input

    UiId active; // the control that the held button was pressed on
    bool active_seen;
    UiId track; // the slider last pressed, which a finger that sets off along it does not scroll

    UiId focus;
    bool focus_seen;
    bool focus_shown; // the keyboard put it there, so it has a ring
    bool focus_moved; // and has not been drawn there yet
    Rect focus_rect;
    UiTabOrder tab_order;

    UiArea areas[UI_AREAS]; // those of this pass, from back to front
    int area_count;

    UiWheel wheel;
    UiTip tip;
    UiEdit edit;
    UiMenu menu;
    UiMemory memories[UI_MEMORIES];

    // For the frame loop.
    Cursor cursor;
    double wake; // s, wall clock: when another pass is due though nothing happens
} Ui;

// A zeroed Ui is a valid start. Set `input` before each pass.
void ui_begin(Ui *ui, Canvas *canvas, const Theme *theme, Rect bounds, double now);
void ui_end(Ui *ui);
void ui_destroy(Ui *ui);

// Puts an event into `input`. `density` is pixels to a unit of SDL's coordinates. True if the event
// needs a pass of its own. A finger's place refers to the canvas of the last pass.
bool ui_take_event(Ui *ui, const SDL_Event *event, double density);

UiId ui_id(const char *name, int index);

// Zeroed memory that lasts as long as the Ui. `release` frees what it points to, and may be NULL.
void *ui_memory(Ui *ui, UiId id, size_t size, UiRelease *release);

void ui_note_area(Ui *ui, UiId id, Rect rect);

// Asks for another pass at once.
void ui_animate(Ui *ui);
// Moves `value` toward `goal` over about a fifth of a second; at once in a picture.
double ui_ease(Ui *ui, double value, double goal);

// Whether the pointer is a finger, from its press up to and including its release.
bool ui_touched(const Ui *ui);
// The wording that suits what the user points with.
const char *ui_hint(const Ui *ui, const char *for_mouse, const char *for_finger);

bool ui_hovers(const Ui *ui, Rect rect);
Interaction ui_interact(Ui *ui, UiId id, Rect rect);
// For something of any shape that either button can drag; `over` says if the pointer is on it.
Interaction ui_interact_shape(Ui *ui, UiId id, bool over);
// Ends the present drag without a release.
void ui_cancel_drag(Ui *ui);

// Puts a control in the tab order, and draws the focus ring. True while it has the focus.
bool ui_focusable(Ui *ui, UiId id, Rect rect);
void ui_set_focus(Ui *ui, UiId id);

// These use up the input that they report, so that it has no second effect.
bool ui_key(Ui *ui, SDL_Keycode key);
int ui_arrows(Ui *ui);              // 1 for right or up, −1 for left or down, or 0
double ui_wheel(Ui *ui, Rect rect); // notches; a touchpad gives fractions
// For what moves in steps. Fractions add up for as long as they go one way on one `id`.
int ui_wheel_steps(Ui *ui, UiId id, Rect rect);

// Shows `text` after the pointer has rested on `rect`, or the keyboard focus has. A line may end in
// its keys, as in "Restart  (R)", which a finger is not shown.
void ui_tip(Ui *ui, UiId id, Rect rect, const char *text);

// A small floating box of text lines, parted by '\n', beside `anchor`.
void ui_bubble(Ui *ui, Rect anchor, Rect bounds, const char *lines);
