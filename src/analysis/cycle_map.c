#include "analysis/cycle_map.h"

#include "analysis/cycle_step.h"
#include "base/util.h"
#include "scene/scene_build.h"

// The first lane has the start itself. Each other one is off by this in one entry of the vector.
#define SLOPE_OFFSET 1e-7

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

static void load_lanes(CycleMap *map) {
    lanes_init(&map->lanes, map->simd, &map->pendulum, &map->start);
    lanes_load(&map->lanes, 0, &map->pendulum, &map->start);
    for (int lane = 1; lane < lanes_in_use(map); lane++) {
        double offset[SQUARE_MATRIX_MOST] = {0};
        offset[map->column + lane - 1] = SLOPE_OFFSET;
        const State neighbour = cycle_map_moved(map, &map->start, offset);
        lanes_load(&map->lanes, lane, &map->pendulum, &neighbour);
    }
    map->steps = 0;
}

void cycle_map_begin(CycleMap *map, const State *start, int cycles, bool with_slopes) {
    const Coordinates coordinates = map->pendulum.coordinates;
    map->start = *start;
    for (int i = 0; i < coordinates.count; i++) {
        map->start.q[i] = state_wrapped(coordinates, &map->start, i);
    }
    map->failed = false;
    map->total_steps = cycles * map->cycle_steps;
    map->slopes.size = 2 * coordinates.count;
    map->column = 0;
    map->columns = with_slopes ? map->slopes.size : 0;
    load_lanes(map);
}

static void end_cycle(CycleMap *map) {
    lanes_read(&map->lanes, &map->lanes.now, 0, &map->end);
    double vector[SQUARE_MATRIX_MOST];
    const double gap = cycle_map_difference(map, &map->end, &map->start, vector);
    const int64_t cycle = map->steps / map->cycle_steps;
    if (cycle <= CYCLE_PERIOD_LONGEST) {
        map->gaps[cycle - 1] = gap;
    }
    map->failed =
        !isfinite(gap) || pendulum_outruns_step(&map->pendulum, &map->end, map->pendulum.dt);
}

static void take_slopes(CycleMap *map) {
    const int count = lanes_in_use(map);
    for (int lane = 1; lane < count; lane++) {
        State neighbour = {0};
        double vector[SQUARE_MATRIX_MOST] = {0};
        lanes_read(&map->lanes, &map->lanes.now, lane, &neighbour);
        cycle_map_difference(map, &neighbour, &map->end, vector);
        for (int row = 0; row < map->slopes.size; row++) {
            map->slopes.at[row][map->column] = vector[row] / SLOPE_OFFSET;
        }
        map->column++;
    }
}

bool cycle_map_work(CycleMap *map, int *budget) {
    while (*budget > 0) {
        const int64_t to_cycle = map->cycle_steps - map->steps % map->cycle_steps;
        const int steps = to_cycle < *budget ? (int)to_cycle : *budget;
        const int taken = lanes_advance(&map->lanes, lanes_in_use(map), steps);
        map->steps += taken;
        *budget -= taken;
        if (taken == to_cycle) {
            end_cycle(map);
        }
        if (map->failed) {
            return true;
        }
        if (map->steps == map->total_steps) {
            take_slopes(map);
            if (map->column == map->columns) {
                return true;
            }
            load_lanes(map);
        }
    }
    return false;
}
