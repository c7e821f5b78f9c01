#include "recording/simulated/scenery.h"

#include "base/memory.h"
#include "base/util.h"

#include <stdlib.h>

// Here places are from the pivot with y up, and the unit is all the rods in line.
static const double DESK = -1.2;
static const Planar SHADOW = {0.045, -0.055};

enum { SKIN = 0xd9a586, SLEEVE = 0x41597a, STEEL = 0x8d9298, MAX_CLUTTER = 40 };

typedef struct {
    uint32_t wall, arm, bare_arm, markers[MAX_JOINTS];
} Palette;

static const Palette PALETTES[] = {
    {0xcfc6b6, 0xeceef0, 0x2c2e35, {0x2f9e57, 0x1f6fd6, 0xe0382c}},
    {0x6b6f72, 0xe6e4de, 0xd9dbde, {0xe0382c, 0xf08a1c, 0x35c04a}},
    {0x4d463c, 0xc9ccd1, 0xc9a063, {0xe83f9b, 0xe83f9b, 0xe83f9b}},
    {0xb4c0c4, 0x30333a, 0x2450b0, {0x202020, 0xf2d02a, 0xe0382c}},
};

static const uint32_t THINGS[] = {0xf1e27a, 0xf4f1e8, 0x7fa6a0, 0xb5654a, 0x3d5670, 0xe3b7b0};

static const Palette *palette_of(const SimulatedPlan *plan) {
    return &PALETTES[plan->seed % (uint64_t)COUNT_OF(PALETTES)];
}

static Planar pixel_of(const SimulatedPlan *plan, Planar place) {
    const SinCos roll = real_sincos(plan->roll);
    const double scale = plan->reach * plan->height;
    return (Planar){
        plan->pivot.x * plan->width + scale * (roll.cosine * place.x - roll.sine * place.y),
        plan->pivot.y * plan->height - scale * (roll.sine * place.x + roll.cosine * place.y)};
}

static void add(const SimulatedPlan *plan, Bars *bars, Bar bar) {
    bar.from = pixel_of(plan, bar.from);
    bar.to = pixel_of(plan, bar.to);
    bar.radius *= plan->reach * plan->height;
    bar.softness *= plan->reach * plan->height;
    bars->bars[bars->count++] = bar;
}

// The shadow on the wall of something that stands off it by `depth`, where the arms have 1.
static void add_shadow(const SimulatedPlan *plan, Bars *bars, Bar bar, double depth) {
    add(plan, bars,
        (Bar){planar_moved(bar.from, SHADOW, depth), planar_moved(bar.to, SHADOW, depth),
              bar.radius, bar.round, 0x14100c, .softness = 0.04 * depth, .clear = 0.82});
}

static void add_thing(const SimulatedPlan *plan, Bars *bars, Bar bar, double depth) {
    add_shadow(plan, bars, bar, depth);
    add(plan, bars, bar);
}

// Notes and cards around the pivot, each pinned by a disc that could pass for a marker.
static void add_clutter(const SimulatedPlan *plan, Bars *bars, uint64_t *seed) {
    for (int i = 0; i < plan->clutter && i < MAX_CLUTTER; i++) {
        const double turn = (i + simulated_uniform(seed, 0.3, 0.7)) / plan->clutter;
        const Planar at = planar_rod(simulated_uniform(seed, i % 2 ? 0.45 : 0.85, 1.1),
                                     lerp(0.5, 2 * PI - 0.5, turn));
        const double radius = simulated_uniform(seed, 0.07, 0.13);
        const double longer = simulated_uniform(seed, 0.001, 0.1);
        const Planar down = planar_rod(1, simulated_uniform(seed, -0.15, 0.15));
        add_thing(plan, bars,
                  (Bar){at, planar_moved(at, down, longer), radius, 0.05,
                        THINGS[i % COUNT_OF(THINGS)], .sheen = 0.03},
                  0.2);
        const Planar line = planar_moved(at, down, longer / 2);
        const Planar across = planar_scaled(planar_turned(down), 0.65 * radius);
        add(plan, bars,
            (Bar){planar_moved(line, across, -1), planar_moved(line, across, 1), 0.004, 1, 0x303040,
                  .clear = 0.6});
        const Planar pin = planar_moved(at, down, -0.7 * radius);
        add(plan, bars,
            (Bar){pin, pin, simulated_uniform(seed, 0.016, 0.032), 1,
                  palette_of(plan)->markers[i % MAX_JOINTS], .sheen = 0.15});
    }
}

static void add_desk(const SimulatedPlan *plan, Bars *bars, uint64_t *seed) {
    add(plan, bars, (Bar){{-9, DESK - 1.95}, {9, DESK - 1.95}, 2, 0, 0x8a6342, .sheen = 0});
    for (int i = 0; i < 14; i++) {
        const double x = simulated_uniform(seed, -2, 1);
        const double y = DESK + 0.035 - 0.025 * i;
        add(plan, bars,
            (Bar){{x, y},
                  {x + 1.6, y - 0.008},
                  0.003,
                  1,
                  0x4e3420,
                  .softness = 0.008,
                  .clear = 0.65});
    }
    double x = -1.18;
    for (int i = 0; i < 5; i++) {
        const double radius = simulated_uniform(seed, 0.028, 0.05);
        const double top = DESK + simulated_uniform(seed, 0.28, 0.4);
        x += radius;
        add_thing(plan, bars,
                  (Bar){{x, DESK + radius},
                        {x, top},
                        radius,
                        0.15,
                        THINGS[(i + 2) % COUNT_OF(THINGS)],
                        .sheen = 0.12},
                  0.5);
        x += radius + 0.003;
    }
    add(plan, bars, (Bar){{0.93, DESK + 0.15}, {0.88, DESK + 0.36}, 0.008, 1, 0xe8b62c, 0.2, 0, 0});
    add(plan, bars, (Bar){{0.97, DESK + 0.15}, {1.01, DESK + 0.34}, 0.008, 1, 0x2450b0, 0.2, 0, 0});
    add_thing(plan, bars,
              (Bar){{0.95, DESK + 0.07}, {0.95, DESK + 0.13}, 0.085, 0.25, 0xdfe3e4, .sheen = 0.14},
              0.5);
}

static void paint_wall(const SimulatedPlan *plan, uint8_t *pixels) {
    const uint32_t wall = palette_of(plan)->wall;
    uint64_t seed = plan->seed;
    for (int y = 0; y < plan->height; y++) {
        const double dy = (double)y / plan->height - 0.3;
        for (int x = 0; x < plan->width; x++, pixels += 4) {
            const double dx = (double)x / plan->width - 0.35;
            const double light =
                1.06 - 0.34 * (dx * dx + dy * dy) + simulated_uniform(&seed, -0.008, 0.008);
            pixels[0] = (uint8_t)(light * ((wall >> 16U) & 255U));
            pixels[1] = (uint8_t)(light * ((wall >> 8U) & 255U));
            pixels[2] = (uint8_t)(light * (wall & 255U));
            pixels[3] = 255;
        }
    }
}

void scenery_paint_room(const SimulatedPlan *plan, uint8_t *pixels) {
    paint_wall(plan, pixels);
    Bars *bars = memory_zeroed(1, sizeof(Bars));
    uint64_t seed = plan->seed + 1000;
    add_clutter(plan, bars, &seed);
    add_desk(plan, bars, &seed);
    add_thing(plan, bars, (Bar){{0, DESK}, {0, 0.1}, 0.02, 0.5, STEEL, .sheen = 0.4}, 0.6);
    add_thing(plan, bars,
              (Bar){{-0.3, DESK - 0.02}, {0.3, DESK - 0.02}, 0.035, 0.4, 0x2b2d33, .sheen = 0.35},
              0.3);
    add(plan, bars, (Bar){{0, 0.01}, {0, -0.01}, 0.05, 0.25, 0x2b2d33, .sheen = 0.25});
    paint_bars(pixels, plan->width, plan->height, bars, 1);
    free(bars);
}

static void place_joints(const SimulatedPlan *plan, const double *angles, Planar *joints) {
    const double total = plan->lengths[0] + (plan->rods > 1 ? plan->lengths[1] : 0);
    joints[0] = (Planar){0, 0};
    for (int i = 0; i < plan->rods; i++) {
        joints[i + 1] = planar_moved(joints[i], planar_rod(1, angles[i]), plan->lengths[i] / total);
    }
}

void scenery_joints(const SimulatedPlan *plan, const double *angles, Planar *joints) {
    place_joints(plan, angles, joints);
    for (int i = 0; i <= plan->rods; i++) {
        joints[i] = pixel_of(plan, joints[i]);
    }
}

static void add_apparatus(const SimulatedPlan *plan, const Planar *joints, Bars *bars) {
    const Palette *palette = palette_of(plan);
    const bool strings = plan->look == APPEARANCE_STRINGS;
    Bar arm = {.radius = strings ? 0.003 : 0.036, .round = 1, .sheen = 0.05};
    arm.colour = plan->look == APPEARANCE_MARKERS ? palette->arm : palette->bare_arm;
    for (int i = 0; i < plan->rods; i++) {
        arm.from = joints[i];
        arm.to = joints[i + 1];
        add_shadow(plan, bars, arm, 1);
    }
    for (int i = 0; i < plan->rods; i++) {
        arm.from = joints[i];
        arm.to = joints[i + 1];
        add(plan, bars, arm);
    }
    for (int i = strings ? 1 : 0; i <= plan->rods; i++) {
        const Planar at = joints[i];
        if (strings) {
            add_thing(plan, bars, (Bar){at, at, 0.045, 1, palette->markers[2], .sheen = 0.3}, 1);
        } else if (plan->look == APPEARANCE_MARKERS) {
            add(plan, bars, (Bar){at, at, 0.03, 1, palette->markers[i], .sheen = 0.08});
        } else if (i < plan->rods) {
            add(plan, bars, (Bar){at, at, 0.014, 1, STEEL, .sheen = 0.3});
        }
    }
}

// It pinches the end of the last rod, then opens and draws back.
static void add_hand(const SimulatedPlan *plan, double t, Bars *bars) {
    Planar joints[MAX_JOINTS];
    place_joints(plan, plan->angles, joints);
    const Planar tip = joints[plan->rods];
    const double since = fmax(t - plan->held, 0);
    const double side = tip.x < 0 ? -1 : 1;
    const Planar out = planar_rod(1, side * radians(100));
    const Planar up = planar_scaled(planar_turned(out), side);
    const Planar pinch = planar_moved(tip, out, 0.02 + 9 * since * since);
    const Planar palm = planar_moved(pinch, out, 0.22);
    const Planar wrist = planar_moved(palm, out, 0.17);
    const double open = 0.042 + fmin(since, 0.04);
    const Planar knuckle = planar_moved(planar_moved(pinch, out, 0.11), up, 0.075);
    const Planar thumb = planar_moved(planar_moved(pinch, out, 0.11), up, -0.065);
    const Bar parts[] = {
        {palm, wrist, 0.058, 1, SKIN, .sheen = 0.1 * side},
        {planar_moved(pinch, up, open), knuckle, 0.02, 1, SKIN, .sheen = 0.1 * side},
        {knuckle, planar_moved(palm, up, 0.05), 0.024, 1, SKIN, .sheen = 0.1 * side},
        {planar_moved(pinch, up, -open), thumb, 0.022, 1, SKIN, .sheen = 0.1 * side},
        {thumb, planar_moved(palm, up, -0.04), 0.03, 1, SKIN, .sheen = 0.1 * side},
        {planar_moved(palm, out, -0.03), palm, 0.074, 1, SKIN, .sheen = 0.1 * side},
        {planar_moved(wrist, out, 0.06), planar_moved(wrist, out, 3), 0.082, 0.3, SLEEVE,
         .sheen = 0.2 * side},
    };
    for (int i = 0; i < COUNT_OF(parts); i++) {
        add(plan, bars, parts[i]);
    }
}

void scenery_moving(const SimulatedPlan *plan, double t, const double *angles, Bars *bars) {
    bars->count = 0;
    Planar joints[MAX_JOINTS];
    place_joints(plan, angles, joints);
    add_apparatus(plan, joints, bars);
    if (plan->held > 0 && t < plan->held + 1) {
        add_hand(plan, t, bars);
    }
    if (t > plan->hidden_at && t < plan->hidden_at + plan->hidden_for) {
        const double x = lerp(-1.8, 1.8, (t - plan->hidden_at) / plan->hidden_for);
        add(plan, bars, (Bar){{x, 3}, {x + 0.3, -3}, 0.3, 0, SLEEVE, .sheen = 0.2});
    }
}
