#include "app/lesson_flow.h"

static const double double_press_s = 0.5;
static const double timeline_slack_s = 0.02; // the timeline lands this near to a time

static const Step *present_step(const App *app) {
    return &app->status.lesson->steps[app->status.step];
}

// Whether the motion stands where it stops by itself.
static bool is_at_end(const App *app) {
    const Run *run = &app->player.experiment->run;
    const Step *step = present_step(app);
    return run->blown_up || app->recordings.clock.is_at_end ||
           (step_has_played(step, run->now.t, run->tick) &&
            run->now.t < step->pause_at + fmax(run->tick, timeline_slack_s));
}

static bool has_motion_to_show(const App *app) {
    return isfinite(present_step(app)->pause_at) && !app->step_played;
}

static NextMove next_move(const App *app) {
    const Status *status = &app->status;
    if (!status->lesson) {
        return app->player.playing ? NEXT_NOTHING : NEXT_PLAY;
    }
    if (status->summary_shown) {
        return NEXT_NOTHING;
    }
    if (!app->player.playing && !is_at_end(app)) {
        return NEXT_PLAY;
    }
    if (has_motion_to_show(app)) {
        return step_answers_itself(present_step(app)) ? NEXT_ANSWER : NEXT_FINISH;
    }
    if (present_step(app)->answer[0] && !status->answer_shown) {
        return NEXT_ANSWER;
    }
    if (status->step + 1 < status->lesson->step_count) {
        return NEXT_STEP;
    }
    return status->lesson->summary[0] ? NEXT_SUMMARY : NEXT_NOTHING;
}

void lesson_flow_follow(App *app) {
    const Run *run = &app->player.experiment->run;
    if (app->status.lesson && has_motion_to_show(app)) {
        const Step *step = present_step(app);
        app->step_played = run->blown_up || step_has_played(step, run->now.t, run->tick);
        app->status.answer_shown = app->step_played && step_answers_itself(step);
    }
    app->status.next = next_move(app);
}

void lesson_flow_next(App *app) {
    Status *status = &app->status;
    if (app->player.playing && app->now < app->next_ignored_until) {
        return;
    }
    lesson_flow_follow(app);
    switch (status->next) {
    case NEXT_PLAY:
        player_play(&app->player, true);
        app->next_ignored_until = app->now + double_press_s;
        break;
    case NEXT_FINISH:
    case NEXT_ANSWER:
        if (has_motion_to_show(app)) {
            player_hurry(&app->player);
        } else {
            status->answer_shown = true;
        }
        break;
    case NEXT_STEP:
        app_show_step(app, status->step + 1);
        break;
    case NEXT_SUMMARY:
        status->summary_shown = true;
        break;
    case NEXT_NOTHING:
        if (status->lesson) {
            app_notify(app, false, "That was the last step.");
        }
        break;
    }
}

void lesson_flow_previous(App *app) {
    Status *status = &app->status;
    if (!status->lesson) {
        return;
    }
    const Step *step = present_step(app);
    const bool left_question =
        step->answer[0] &&
        (status->answer_shown || (step->paused && app->player.experiment->run.now.t > 0));
    if (status->summary_shown) {
        status->summary_shown = false;
    } else if (status->answer_shown && !step_answers_itself(step)) {
        status->answer_shown = false;
    } else {
        app_show_step(app, left_question || status->step == 0 ? status->step : status->step - 1);
    }
}
