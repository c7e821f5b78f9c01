#include "analysis/cycle_map.h"

#include "analysis/cycle_step.h"
#include "base/util.h"
#include "scene/scene_build.h"

// The first lane has the motion itself. Each other one is off by this, along a column of the
// slopes.
#define SLOPE_OFFSET 3e-8

static double typical_rate(const CycleMap *map) {
    return fmax(map->pendulum.drive.rate, map->pendulum.scales.swing_rate);
}

double cycle_map_difference(const CycleMap *map, const State *to, const State *from,
                            double *vector) {
    const Coordinates coordinates = map->pendulum.coordinates;
    double squares = 0;
    for (int i = 0; i < coordinates.count; i++) {
        const double apart = to->q[i] - from->q[i];
        const double position = coordinates.list[i].is_angle ? wrapped(apart) : apart;
        const double rate = (to->v[i] - from->v[i]) / typical_rate(map);
        vector[i] = position;
        vector[coordinates.count + i] = rate;
        squares += position * position + rate * rate;
    }
    return sqrt(squares);
}

State cycle_map_moved(const CycleMap *map, const State *from, const double *vector) {
    const int count = map->pendulum.coordinates.count;
    State state = *from;
    for (int i = 0; i < count; i++) {
        state.q[i] += vector[i];
        state.v[i] += vector[count + i] * typical_rate(map);
    }
    return state;
}

void cycle_map_use(CycleMap *map, const Scene *scene, Simd simd) {
    const Scene stepped = cycle_step_scene(scene);
    const State start = scene_build_start(scene);
    map->pendulum = scene_build_pendulum(&stepped, &start);
    map->cycle_steps = llround(drive_period(&map->pendulum.drive) / map->pendulum.dt);
    map->simd = simd;
}

static int lanes_in_use(const CycleMap *map) {
    const int wanted = 1 + map->columns - map->column;
    return wanted < LANE_COUNT ? wanted : LANE_COUNT;
}

// Never zero.
static double column_length(const SquareMatrix *matrix, int column) {
    double squares = 1e-300;
    for (int row = 0; row < matrix->size; row++) {
        squares += matrix->at[row][column] * matrix->at[row][column];
    }
    return sqrt(squares);
}

// The neighbours return to their distance in each cycle, since the map is linear only very near.
static void begin_cycle(CycleMap *map) {
    const Coordinates coordinates = map->pendulum.coordinates;
    for (int i = 0; i < coordinates.count; i++) {
        map->end.q[i] = state_wrapped(coordinates, &map->end, i);
    }
    lanes_load(&map->lanes, 0, &map->pendulum, &map->end);
    for (int lane = 1; lane < lanes_in_use(map); lane++) {
        const int column = map->column + lane - 1;
        const double length = column_length(&map->slopes, column);
        double offset[SQUARE_MATRIX_MOST] = {0};
        for (int row = 0; row < map->slopes.size; row++) {
            offset[row] = SLOPE_OFFSET * (map->slopes.at[row][column] / length);
        }
        const State neighbour = cycle_map_moved(map, &map->end, offset);
        lanes_load(&map->lanes, lane, &map->pendulum, &neighbour);
    }
    map->steps = 0;
}

// For the columns from `map->column` on, as many as the lanes hold.
static void begin_columns(CycleMap *map) {
    lanes_init(&map->lanes, map->simd, &map->pendulum, &map->start);
    map->end = map->start;
    map->cycle = 0;
    begin_cycle(map);
}

void cycle_map_begin(CycleMap *map, const State *start, int cycles, bool with_slopes) {
    map->start = *start;
    map->failed = false;
    map->cycles = cycles;
    map->slopes = (SquareMatrix){.size = 2 * map->pendulum.coordinates.count};
    for (int i = 0; i < map->slopes.size; i++) {
        map->slopes.at[i][i] = 1;
    }
    map->column = 0;
    map->columns = with_slopes ? map->slopes.size : 0;
    begin_columns(map);
}

static void end_cycle(CycleMap *map) {
    lanes_read(&map->lanes, &map->lanes.now, 0, &map->end);
    double vector[SQUARE_MATRIX_MOST] = {0};
    const double gap = cycle_map_difference(map, &map->end, &map->start, vector);
    if (map->cycle < CYCLE_PERIOD_LONGEST) {
        map->gaps[map->cycle] = gap;
    }
    map->cycle++;
    map->failed =
        !isfinite(gap) || pendulum_outruns_step(&map->pendulum, &map->end, map->pendulum.dt);
    for (int lane = 1; lane < lanes_in_use(map); lane++) {
        const int column = map->column + lane - 1;
        const double factor = column_length(&map->slopes, column) / SLOPE_OFFSET;
        State neighbour = {0};
        lanes_read(&map->lanes, &map->lanes.now, lane, &neighbour);
        cycle_map_difference(map, &neighbour, &map->end, vector);
        for (int row = 0; row < map->slopes.size; row++) {
            map->slopes.at[row][column] = factor * vector[row];
        }
    }
}

bool cycle_map_work(CycleMap *map, int *budget) {
    while (*budget > 0) {
        const int64_t left = map->cycle_steps - map->steps;
        const int taken =
            lanes_advance(&map->lanes, lanes_in_use(map), left < *budget ? (int)left : *budget);
        map->steps += taken;
        *budget -= taken;
        if (taken < left) {
            continue;
        }
        end_cycle(map);
        if (map->failed) {
            return true;
        }
        if (map->cycle < map->cycles) {
            begin_cycle(map);
            continue;
        }
        map->column += lanes_in_use(map) - 1;
        if (map->column == map->columns) {
            return true;
        }
        begin_columns(map);
    }
    return false;
}
