// What there is to do or to wait for on the way to a fit, in words and buttons.
#pragma once

#include "recording/table/table.h"
#include "views/common/frame.h"

enum { TASK_BUTTONS = 7 };

// What a button does that is no action.
typedef enum { TASK_ACTS, TASK_TWO_RODS, TASK_ONE_ROD, TASK_CLEAR, TASK_FOLLOW } TaskEffect;

typedef struct {
    ButtonSpec spec;
    TaskEffect effect;
    ActionKind kind;
    const char *text; // of the action; may be NULL
} TaskButton;

typedef struct {
    Text title;
    char text[ERROR_MESSAGE_SIZE + 1];
    bool bad;
    double progress; // 0 to 1; NaN for no bar
    bool trims;
    const TablePreview *preview; // may be NULL
    RecordingQuestion field;     // that can be typed
    TaskButton buttons[TASK_BUTTONS];
    int button_count;
} Task;

// False if the fit stands and nothing is wanted.
bool task_is_pending(const Frame *frame);

// Whether it stands under the steps in the side column, which leaves a film the whole view.
bool task_is_in_side_column(const Frame *frame);

Task task_of(Frame *frame);

void task_press(Frame *frame, const TaskButton *button);
