#include "views/recording/task.h"

#include "base/os/page.h"
#include "scene/recording_file.h"
#include "views/recording/marking.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *label, *text;
} Answer;

typedef struct {
    const char *title;
    Answer answers[10]; // up to one without a label
} Question;

static const Question questions[] = {
    [QUESTION_NONE] = {"Something is unclear"},
    [QUESTION_FPS] = {"At what rate was it recorded?",
                      {{"30", "30"}, {"60", "60"}, {"120", "120"}, {"240", "240"}}},
    [QUESTION_COLUMNS] = {"What do the columns hold?",
                          {{"Time, two angles", "t,theta1,theta2"},
                           {"Time, one angle", "t,theta1"},
                           {"Time, elbow, tip", "t,x1,y1,x2,y2"},
                           {"Pivot, elbow, tip", "x0,y0,x1,y1,x2,y2"},
                           {"Two angles", "theta1,theta2"},
                           {"Time, tip", "t,x1,y1"},
                           {"Tip", "x1,y1"},
                           {"Elbow, tip", "x1,y1,x2,y2"},
                           {"Time, pivot, elbow, tip", "t,x0,y0,x1,y1,x2,y2"}}},
    [QUESTION_DOWN] =
        {"Which way is down?",
         {{"Rising y", "+y"}, {"Falling y", "-y"}, {"Rising x", "+x"}, {"Falling x", "-x"}}},
    [QUESTION_LOWER] = {"From where is the lower angle taken?",
                        {{"From straight down", "absolute"}, {"From the upper rod", "relative"}}},
    [QUESTION_ANGLE_UNIT] = {"In what unit are the angles?",
                             {{"Degrees", "degrees"}, {"Radians", "radians"}}},
};

bool task_is_pending(const Frame *frame) {
    const Race *race = frame->race;
    return !race || !race->measurement.fit ||
           (race->measurement.step != MEASUREMENT_FITTED &&
            race->measurement.step != MEASUREMENT_TRACKING &&
            race->measurement.step != MEASUREMENT_FITTING);
}

bool task_is_in_side_column(const Frame *frame) {
    return frame->status->mode == MODE_CONTROLS && !frame->ui->compact && task_is_pending(frame) &&
           film_picture_exists(frame->race);
}

static void add(Task *task, TaskButton button) {
    task->buttons[task->button_count++] = button;
}

static void add_action(Task *task, ActionKind kind, Look look) {
    const ActionRow *row = action_row(kind);
    add(task, (TaskButton){{.label = row->label, .tip = row->help, .look = look}, .kind = kind});
}

static void say(Task *task, const char *title, const char *text) {
    task->title = text_format("%s", title);
    text_append(task->text, sizeof task->text, "%s", text);
}

static void say_problem(Task *task, const char *title, const MeasurementState *measurement) {
    const Error *problem = &measurement->problem;
    say(task, title, problem->window_message[0] ? problem->window_message : problem->message);
    os_adapt_message(task->text, sizeof task->text);
    // A message may begin with the file's path, which has to keep its case.
    const char *name = strstr(task->text, measurement->name.s);
    if (!name || name > task->text + strcspn(task->text, " ")) {
        task->text[0] = (char)toupper((unsigned char)task->text[0]);
    }
    if (task->text[0] && !text_ends(task->text, ".") && !text_ends(task->text, "?")) {
        text_append(task->text, sizeof task->text, ".");
    }
}

static void offer_file_picker(Task *task) {
    add(task, (TaskButton){{.label = "Choose a file",
                            .tip = "A film or a table. It stays on this device",
                            .look = LOOK_ACCENT},
                           .kind = ACTION_PICK_FILE});
}

static void invite(Task *task) {
    say(task, os_has_folders() ? "Drop a film or a table here" : "Open a film or a table",
        "Film a single or double pendulum square on, with the camera still. Or bring its angles "
        "or marker positions as a table, or a project from Tracker. Pendula fits the model to the "
        "motion, and races the two.");
    if (!os_has_folders()) {
        offer_file_picker(task);
    }
    add(task, (TaskButton){{.label = "Try the simulated sample",
                            .tip = "A film that the program makes, of no real pendulum",
                            .look = os_has_folders() ? LOOK_ACCENT : LOOK_SUNKEN},
                           .kind = ACTION_OPEN,
                           .text = "sample"});
}

// The words and buttons keep their room from click to click, so that the film does not move.
static void ask_for_marks(Task *task, const Frame *frame, const Marking *marking) {
    static const char *const places[JOINT_COUNT] = {"pivot at the top", "elbow joint",
                                                    "tip at the free end"};
    const Joint next = marking_next(marking);
    const bool any = isfinite(marking->points[JOINT_PIVOT].x) ||
                     isfinite(marking->points[JOINT_ELBOW].x) ||
                     isfinite(marking->points[JOINT_TIP].x);
    const Text title =
        next == JOINT_COUNT
            ? text_format("Drag or clear the marks")
            : text_format("%s the %s", ui_hint(frame->ui, "Click", "Tap"), places[next]);
    say(task, title.s,
        "Choose a frame in which the joints are sharp. The film is used from there on.");
    task->trims = true;
    task->field = QUESTION_FPS;
    add(task, (TaskButton){{.label = "Two rods",
                            .tip = "A double pendulum: mark its pivot, elbow and tip",
                            .look = marking->single ? LOOK_BARE : LOOK_SELECTED},
                           TASK_TWO_RODS});
    add(task, (TaskButton){{.label = "One rod",
                            .tip = "A single pendulum: mark its tip alone",
                            .look = marking->single ? LOOK_SELECTED : LOOK_BARE},
                           TASK_ONE_ROD});
    add(task,
        (TaskButton){
            {.label = "Clear", .tip = "Remove the marks", .look = LOOK_SUNKEN, .disabled = !any},
            TASK_CLEAR});
    add(task, (TaskButton){{.label = "Follow",
                            .tip = "Follow the marks through the film, and fit",
                            .look = next == JOINT_COUNT ? LOOK_ACCENT : LOOK_SUNKEN,
                            .disabled = next != JOINT_COUNT},
                           TASK_FOLLOW});
    add_action(task, ACTION_CLOSE_RECORDING, LOOK_SUNKEN);
}

static void show_work(Task *task, const MeasurementState *measurement) {
    static const char *const titles[MEASUREMENT_STEPS] = {
        [MEASUREMENT_OPENING] = "Opening",
        [MEASUREMENT_TRACKING] = "Following the joints",
        [MEASUREMENT_FITTING] = "Fitting the model"};
    say(task, titles[measurement->step], "");
    task->progress = measurement->progress;
    add_action(task, ACTION_CANCEL_MEASUREMENT, LOOK_SUNKEN);
}

static int count_columns(const char *list) {
    int count = 1;
    for (const char *c = list; *c; c++) {
        count += *c == ',' ? 1 : 0;
    }
    return count;
}

static void ask(Task *task, const MeasurementState *measurement) {
    const Question *question = &questions[measurement->question];
    say_problem(task, question->title, measurement);
    if (measurement->question == QUESTION_FPS || measurement->question == QUESTION_COLUMNS) {
        task->field = measurement->question;
    }
    const bool on_columns = measurement->question == QUESTION_COLUMNS;
    if (on_columns) {
        task->preview = &measurement->preview;
        text_append(task->text, sizeof task->text,
                    " Type a name for each, parted by commas: t, theta1, theta2, x0, y0 (the "
                    "pivot), x1, y1, x2, y2, or - to skip it.");
    }
    for (const Answer *answer = question->answers; answer->label; answer++) {
        if (on_columns && count_columns(answer->text) != measurement->preview.columns) {
            continue;
        }
        add(task, (TaskButton){{.label = answer->label, .tip = answer->text, .look = LOOK_SUNKEN},
                               .kind = ACTION_ANSWER,
                               .text = answer->text});
    }
    add_action(task, ACTION_CLOSE_RECORDING, LOOK_BARE);
}

static void offer_ways_on(Task *task, const MeasurementState *measurement) {
    const bool cancelled = measurement->step == MEASUREMENT_CANCELLED;
    const bool shows_film = measurement->is_film && measurement->stopped_in != MEASUREMENT_OPENING;
    if (cancelled || measurement->stopped_in == MEASUREMENT_OPENING) {
        add_action(task, ACTION_RETRY_MEASUREMENT, cancelled ? LOOK_ACCENT : LOOK_SUNKEN);
    }
    if (shows_film) {
        add_action(task, ACTION_MARK_AGAIN, cancelled ? LOOK_SUNKEN : LOOK_ACCENT);
    }
    add_action(task, ACTION_CLOSE_RECORDING, LOOK_SUNKEN);
    if (!cancelled && measurement->options.columns[0]) {
        task->field = QUESTION_COLUMNS;
    } else if (!cancelled && (shows_film || isfinite(measurement->options.fps))) {
        task->field = QUESTION_FPS;
    }
}

static void refuse(Task *task, const MeasurementState *measurement) {
    const char *title = "No model fits this motion";
    if (measurement->stopped_in == MEASUREMENT_OPENING) {
        title = "This file cannot be used";
    } else if (measurement->stopped_in != MEASUREMENT_FITTING) {
        title = "The joints cannot be followed";
    }
    say_problem(task, title, measurement);
    if (measurement->is_film && measurement->stopped_in == MEASUREMENT_FITTING) {
        text_append(task->text, sizeof task->text, " The camera should stand still.");
    }
    task->bad = true;
}

// Whether it is the scene's own file, and not one that is only being tried.
static bool is_missing(const Frame *frame) {
    const MeasurementState *measurement = &frame->race->measurement;
    const SceneRecording *keys = &frame->scene->recording;
    return measurement->step == MEASUREMENT_REFUSED &&
           measurement->stopped_in == MEASUREMENT_OPENING &&
           strcmp(path_file_name(keys->file), measurement->name.s) == 0 &&
           recording_file_is_missing(keys);
}

static void ask_for_file(Task *task, const MeasurementState *measurement) {
    say_problem(task, "The recording is missing", measurement);
    text_append(task->text, sizeof task->text,
                " %s, and the scene takes it back with its settings.",
                os_has_folders() ? "Drop it on this window" : "Choose it");
    if (os_has_folders()) {
        add_action(task, ACTION_RETRY_MEASUREMENT, LOOK_SUNKEN);
    } else {
        offer_file_picker(task);
    }
    add_action(task, ACTION_CLOSE_RECORDING, LOOK_SUNKEN);
}

Task task_of(Frame *frame) {
    Task task = {.progress = NAN};
    if (!frame->race) {
        invite(&task);
        return task;
    }
    const MeasurementState *measurement = &frame->race->measurement;
    if (measurement->step == MEASUREMENT_MARKING) {
        ask_for_marks(&task, frame, marking_of(frame));
    } else if (measurement->step == MEASUREMENT_ASKING) {
        ask(&task, measurement);
    } else if (is_missing(frame)) {
        ask_for_file(&task, measurement);
    } else if (measurement->step == MEASUREMENT_REFUSED) {
        refuse(&task, measurement);
        offer_ways_on(&task, measurement);
    } else if (measurement->step == MEASUREMENT_CANCELLED) {
        say(&task, "Cancelled", "");
        offer_ways_on(&task, measurement);
    } else if (measurement->step != MEASUREMENT_FITTED) {
        show_work(&task, measurement);
    }
    return task;
}

void task_press(Frame *frame, const TaskButton *button) {
    if (button->effect == TASK_ACTS) {
        const bool answers = button->kind == ACTION_ANSWER;
        frame_act_on_text(frame, button->kind, button->text ? button->text : "",
                          answers ? frame->race->measurement.question : 0);
        return;
    }
    Marking *marking = marking_of(frame);
    if (button->effect == TASK_FOLLOW) {
        marking_submit(frame, marking);
        return;
    }
    const bool single =
        button->effect == TASK_CLEAR ? marking->single : button->effect == TASK_ONE_ROD;
    if (button->effect == TASK_CLEAR || single != marking->single) {
        marking_clear(marking);
    }
    marking->single = single;
    ui_animate(frame->ui);
}
