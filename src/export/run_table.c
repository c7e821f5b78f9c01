#include "export/run_table.h"

#include "base/text.h"

#include <string.h>

#define WORK_NAME "work_J"

// The angles and bodies that every table has.
enum { FIXED = 2 };

static bool is_fixed_angle(Coordinates coordinates, int index) {
    return index < FIXED && index < coordinates.count && coordinates.list[index].is_angle;
}

static void add(RunColumns *columns, ColumnKind kind, int index) {
    columns->list[columns->count++] = (RunColumn){.kind = kind, .index = index};
}

static void add_fixed_angles(RunColumns *columns, ColumnKind kind) {
    for (int i = 0; i < FIXED; i++) {
        columns->list[columns->count++] = (RunColumn){
            .kind = kind, .index = i, .absent = !is_fixed_angle(columns->coordinates, i)};
    }
}

static void add_fixed(RunColumns *columns, bool twin, bool forces) {
    add(columns, COLUMN_TIME, 0);
    add_fixed_angles(columns, COLUMN_POSITION);
    add_fixed_angles(columns, COLUMN_RATE);
    for (int i = 0; i < FIXED; i++) {
        add(columns, COLUMN_X, i);
        add(columns, COLUMN_Y, i);
    }
    add(columns, COLUMN_KINETIC, 0);
    add(columns, COLUMN_POTENTIAL, 0);
    add(columns, COLUMN_HEAT, 0);
    if (twin) {
        add_fixed_angles(columns, COLUMN_TWIN_POSITION);
        add_fixed_angles(columns, COLUMN_TWIN_RATE);
        add(columns, COLUMN_SEPARATION, 0);
    }
    if (forces) {
        for (int i = 0; i < FIXED; i++) {
            add(columns, COLUMN_TENSION, i);
        }
        add_fixed_angles(columns, COLUMN_FORCE);
        add_fixed_angles(columns, COLUMN_MOMENTUM);
    }
}

// The columns of one coordinate and its body, unless they are among the fixed ones.
static void add_further(RunColumns *columns, int index, bool twin, bool forces) {
    const bool coordinate = !is_fixed_angle(columns->coordinates, index);
    const bool body = index >= FIXED && index < columns->body_count;
    if (coordinate) {
        add(columns, COLUMN_POSITION, index);
        add(columns, COLUMN_RATE, index);
    }
    if (body) {
        add(columns, COLUMN_X, index);
        add(columns, COLUMN_Y, index);
    }
    if (coordinate && twin) {
        add(columns, COLUMN_TWIN_POSITION, index);
        add(columns, COLUMN_TWIN_RATE, index);
    }
    if (body && forces) {
        add(columns, COLUMN_TENSION, index);
    }
    if (coordinate && forces) {
        add(columns, COLUMN_FORCE, index);
        add(columns, COLUMN_MOMENTUM, index);
    }
}

RunColumns run_table_columns(const Run *run, bool forces) {
    const Pendulum *pendulum = &run->pendulums[ROLE_A];
    RunColumns columns = {.coordinates = pendulum->coordinates,
                          .body_count = pendulum->bodies.count};
    add_fixed(&columns, run_has_twin(run), forces);
    for (int i = 0; i < columns.coordinates.count; i++) {
        add_further(&columns, i, run_has_twin(run), forces);
    }
    if (drive_acts(&pendulum->drive) || run->now.motions[ROLE_A].work != 0) {
        add(&columns, COLUMN_WORK, 0);
    }
    return columns;
}

static const Coordinate *coordinate_of(const RunColumns *columns, RunColumn column) {
    const Coordinates coordinates = column.absent ? state_angles(FIXED) : columns->coordinates;
    return &coordinates.list[column.index];
}

static Text name_of(const RunColumns *columns, RunColumn column) {
    switch (column.kind) {
    case COLUMN_TIME:
        return text_format("t_s");
    case COLUMN_KINETIC:
        return text_format("kinetic_J");
    case COLUMN_POTENTIAL:
        return text_format("potential_J");
    case COLUMN_HEAT:
        return text_format("heat_J");
    case COLUMN_WORK:
        return text_format(WORK_NAME);
    case COLUMN_SEPARATION:
        return text_format("separation");
    case COLUMN_POSITION:
        return text_format("%s", coordinate_of(columns, column)->columns[VARIABLE_POSITION]);
    case COLUMN_RATE:
        return text_format("%s", coordinate_of(columns, column)->columns[VARIABLE_RATE]);
    case COLUMN_TWIN_POSITION:
        return text_format("twin_%s", coordinate_of(columns, column)->columns[VARIABLE_POSITION]);
    case COLUMN_TWIN_RATE:
        return text_format("twin_%s", coordinate_of(columns, column)->columns[VARIABLE_RATE]);
    case COLUMN_FORCE:
        return text_format("%s", coordinate_of(columns, column)->force_column);
    case COLUMN_MOMENTUM:
        return text_format("%s", coordinate_of(columns, column)->columns[VARIABLE_MOMENTUM]);
    case COLUMN_X:
        return text_format("x%d_m", column.index + 1);
    case COLUMN_Y:
        return text_format("y%d_m", column.index + 1);
    default:
        return text_format("tension%d_N", column.index + 1);
    }
}

static Planar end_of(const RunColumns *columns, const Readings *readings, int body) {
    return readings->pose.place[body < columns->body_count ? body : columns->body_count - 1];
}

static double value_of(const RunColumns *columns, RunColumn column, const Sample *sample) {
    const Motion *a = &sample->moment.motions[ROLE_A];
    const Motion *b = &sample->moment.motions[ROLE_B];
    const Readings *readings = &sample->readings[ROLE_A];
    switch (column.kind) {
    case COLUMN_TIME:
        return sample->moment.t;
    case COLUMN_KINETIC:
        return readings->energy.kinetic;
    case COLUMN_POTENTIAL:
        return readings->energy.potential;
    case COLUMN_HEAT:
        return a->heat;
    case COLUMN_WORK:
        return a->work;
    case COLUMN_SEPARATION:
        return state_separation(columns->coordinates, &a->state, &b->state);
    case COLUMN_POSITION:
        return a->state.q[column.index];
    case COLUMN_RATE:
        return a->state.v[column.index];
    case COLUMN_TWIN_POSITION:
        return b->state.q[column.index];
    case COLUMN_TWIN_RATE:
        return b->state.v[column.index];
    case COLUMN_FORCE:
        return readings->forces[column.index];
    case COLUMN_MOMENTUM:
        return readings->momenta[column.index];
    case COLUMN_X:
        return end_of(columns, readings, column.index).x;
    case COLUMN_Y:
        return end_of(columns, readings, column.index).y;
    default:
        return readings->tensions[column.index];
    }
}

void run_table_header(Csv csv, const RunColumns *columns) {
    for (int i = 0; i < columns->count; i++) {
        csv_print(csv, "%s%c", name_of(columns, columns->list[i]).s,
                  i + 1 < columns->count ? ',' : '\n');
    }
}

void run_table_row(Csv csv, const RunColumns *columns, const Sample *sample) {
    double row[COUNT_OF(columns->list)];
    for (int i = 0; i < columns->count; i++) {
        const RunColumn column = columns->list[i];
        row[i] = column.absent ? 0 : value_of(columns, column, sample);
    }
    csv_row(csv, row, columns->count);
}

bool run_table_copy_with_work(FILE *from, Csv to) {
    rewind(from);
    const char *cell = WORK_NAME;
    char piece[4096];
    while (fgets(piece, sizeof piece, from)) {
        const size_t length = strcspn(piece, "\n");
        fwrite(piece, 1, length, to.stream);
        if (piece[length] == '\n') {
            csv_print(to, ",%s\n", cell);
            cell = "0";
        }
    }
    return !ferror(from);
}
