#include "sim/history.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { CAPACITY = HISTORY_KEPT + SERIES_MARGIN };

static bool has_role(const History *history, Role role) {
    return history->series[role].ring != NULL;
}

static void update_range(History *history) {
    history->first = series_first(&history->series[ROLE_A]);
    history->end = history->series[ROLE_A].end;
}

void history_restart(History *history, const Run *run) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (run->substeps[role] > 0) {
            series_restart(&history->series[role], &run->pendulums[role], CAPACITY);
        } else {
            series_destroy(&history->series[role]);
        }
    }
    if (!history->rows) {
        history->rows = memory_unset(CAPACITY, sizeof(HistoryRow));
    }
    update_range(history);
}

void history_destroy(History *history) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        series_destroy(&history->series[role]);
    }
    free(history->rows);
    *history = (History){0};
}

History history_copy(const History *history) {
    History copy = *history;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        copy.series[role] = series_copy(&history->series[role]);
    }
    copy.rows = memory_unset(CAPACITY, sizeof(HistoryRow));
    memcpy(copy.rows, history->rows,
           series_slots_used(&history->series[ROLE_A]) * sizeof(HistoryRow));
    return copy;
}

void history_change(History *history, const Run *run) {
    const int64_t end = history_after(history, run->now.t);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (has_role(history, role)) {
            series_change(&history->series[role], end, &run->pendulums[role]);
        }
    }
    update_range(history);
}

void history_expire(History *history, int64_t first) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (has_role(history, role)) {
            history->series[role].first = first;
        }
    }
    update_range(history);
}

void history_append(History *history, const Moment *moment) {
    history->rows[history->end % CAPACITY] = (HistoryRow){
        .ticks = moment->ticks,
        .energy_error = moment->energy_error,
        .parted = moment->parted,
        .horizon = moment->horizon,
        .twin_energy_error = moment->twin_energy_error,
        .twin_horizon = moment->twin_horizon,
        .energy_scales = {moment->energy_scales[ROLE_A], moment->energy_scales[ROLE_B]}};
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (has_role(history, role)) {
            series_append(&history->series[role], moment->t, &moment->motions[role]);
        }
    }
    update_range(history);
}

double history_time(const History *history, int64_t index) {
    return series_time(&history->series[ROLE_A], index);
}

Moment history_moment(const History *history, int64_t index) {
    const HistoryRow *row = &history->rows[index % CAPACITY];
    Moment moment = {.ticks = row->ticks,
                     .t = history_time(history, index),
                     .energy_error = row->energy_error,
                     .parted = row->parted,
                     .horizon = row->horizon,
                     .twin_energy_error = row->twin_energy_error,
                     .twin_horizon = row->twin_horizon,
                     .energy_scales = {row->energy_scales[ROLE_A], row->energy_scales[ROLE_B]}};
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (has_role(history, role)) {
            moment.motions[role] = series_motion(&history->series[role], index);
        }
    }
    return moment;
}

Sample history_sample(const History *history, int64_t index) {
    Sample sample = {.moment = history_moment(history, index)};
    for (int role = 0; role < MAX_SHOWN; role++) {
        if (has_role(history, (Role)role)) {
            SeriesPoint point = {0};
            series_read(&history->series[role], index, &point);
            sample.readings[role] = pendulum_read(point.pendulum, &point.motion, point.t);
        }
    }
    return sample;
}

int64_t history_after(const History *history, double t) {
    return series_after(&history->series[ROLE_A], t);
}
