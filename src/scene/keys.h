// The key table. Options, files, sliders, help and the docs' reference all come from its rows.
#pragma once

#include "base/text.h"
#include "scene/scene.h"
#include "scene/unit.h"

// In the order of a saved file. A key whose unit depends on another comes after that one.
// The keys of successive bodies are neighbours: see key_of_body.
typedef enum {
    KEY_TITLE,
    KEY_SYSTEM,
    KEY_M1,
    KEY_M2,
    KEY_M10 = KEY_M1 + SCENE_BODIES - 1,
    KEY_L1,
    KEY_L2,
    KEY_L10 = KEY_L1 + SCENE_BODIES - 1,
    KEY_G,
    KEY_FRICTION1,
    KEY_FRICTION2,
    KEY_GYRO,
    KEY_BODIES,
    KEY_C1,
    KEY_C2,
    KEY_C10 = KEY_C1 + SCENE_BODIES - 1,
    KEY_I1,
    KEY_I2,
    KEY_I10 = KEY_I1 + SCENE_BODIES - 1,
    KEY_CLAPPER_LIMIT,
    KEY_RESTITUTION,
    KEY_RELEASE,
    KEY_PIVOT_HEIGHT,
    KEY_LINKS,
    KEY_STIFFNESS,
    KEY_STRETCH,
    KEY_STRETCH_RATE,
    KEY_DRIVE_TORQUE,
    KEY_SHAKE_X,
    KEY_SHAKE_Y,
    KEY_DRIVE_FREQUENCY,
    KEY_DRIVE_PHASE,
    KEY_THETA1,
    KEY_THETA2,
    KEY_THETA10 = KEY_THETA1 + SCENE_BODIES - 1,
    KEY_OMEGA1,
    KEY_OMEGA2,
    KEY_OMEGA10 = KEY_OMEGA1 + SCENE_BODIES - 1,
    KEY_DT,
    KEY_METHOD,
    KEY_TWIN,
    KEY_NUDGE_IN,
    KEY_NUDGE,
    KEY_TWIN_METHOD,
    KEY_CLOUD,
    KEY_SPREAD,
    KEY_VIEW,
    KEY_SPEED,
    KEY_TRAIL,
    KEY_PLOTS,
    KEY_PHASE_X,
    KEY_PHASE_Y,
    KEY_SHOW,
    KEY_HIDE,
    KEY_EQUATIONS,
    KEY_TERM,
    KEY_PICKED_LINK,
    KEY_DURATION,
    KEY_ORBITS,
    KEY_SWEEP,
    KEY_FROM,
    KEY_TO,
    KEY_SWEEP_COUNT,
    KEY_SPIN_FROM,
    KEY_SPIN_TO,
    KEY_GRID,
    KEY_REGION,
    KEY_ZOOM,
    KEY_RECORDING,
    KEY_RECORDING_PIVOT,
    KEY_RECORDING_ELBOW,
    KEY_RECORDING_TIP,
    KEY_RECORDING_START,
    KEY_RECORDING_END,
    KEY_RECORDING_FPS,
    KEY_RECORDING_COLUMNS,
    KEY_RECORDING_DOWN,
    KEY_RECORDING_LOWER,
    KEY_RECORDING_ANGLES,
    KEY_RECORDING_G,
    KEY_RECORDING_CORRECTIONS,
    KEY_RECORDING_RELEASE,
    KEY_RECORDING_MODEL,
    KEY_COUNT
} Key;

typedef enum {
    TYPE_NUMBER,
    TYPE_WHOLE,
    TYPE_WORD,
    TYPE_LIST,
    TYPE_TEXT,
    TYPE_REGION,
    TYPE_CORRECTIONS
} KeyType;

// What a key affects. Whatever depends on a scene says which of these it depends on, and never
// lists keys. A set is `unsigned`.
typedef enum {
    AFFECTS_SYSTEM = 1U << 0U,     // what swings, in ways that cannot change in mid-swing
    AFFECTS_BODIES = 1U << 1U,     // masses, lengths and forces, which can
    AFFECTS_START = 1U << 2U,      // where the motion begins
    AFFECTS_STEPPING = 1U << 3U,   // the method and its step
    AFFECTS_TWIN = 1U << 4U,       // how B differs from A
    AFFECTS_TWIN_SHOWN = 1U << 5U, // whether B is run, and where it is drawn
    AFFECTS_CLOUD = 1U << 6U,
    AFFECTS_DISPLAY = 1U << 7U,  // nothing that is computed
    AFFECTS_DURATION = 1U << 8U, // of every command and instrument
    AFFECTS_SECTION = 1U << 9U,
    AFFECTS_SWEEP = 1U << 10U,
    AFFECTS_FLIP_MAP = 1U << 11U,
    AFFECTS_RECORDING = 1U << 12U, // what is measured and fitted
} Affects;

// All that the motion of pendulum A depends on.
#define AFFECTS_MOTION (AFFECTS_SYSTEM | AFFECTS_BODIES | AFFECTS_START | AFFECTS_STEPPING)

// What changing a key does to a run, weakest first. It follows from what the key affects.
typedef enum { EFFECT_NONE, EFFECT_DISPLAY, EFFECT_AT_ONCE, EFFECT_RESTART } KeyEffect;

typedef struct {
    double low, high;
    double step;   // of an arrow key; 0 for a logarithmic slider
    bool has_zero; // a logarithmic slider whose left end is zero
    // Below this value the step is a fifth, and the track gives small values more room. 0 for none.
    double finer_below;
} Slider;

typedef struct {
    const char *name;
    size_t offset; // in Scene
    const char *label, *symbol;
    const char *initial; // the default, as it would be typed
    const char *help;
    const char *heading; // starts a group in saved files and in the help
    KeyType type;
    Affects affects;
    Unit unit;
    int body;        // from 1; 0 for a key of the whole scene
    double min, max; // a list takes `max` words; a text but the title, `max` bytes
    const Word *words;
    Slider slider;
} KeyRow;

const KeyRow *key_row(Key key);

// Ignores letter case, and takes `-` for `_`. KEY_COUNT if there is none.
Key key_find(const char *name);

// The key as an option, without the dashes: "nudge-in".
Text key_option(Key key);

// The key of a body (from 0), given that of the first: key_of_body(KEY_M1, 1) is KEY_M2.
Key key_of_body(Key first, int body);

// The body (from 0) that the key belongs to; −1 if it is of none.
int key_body(Key key);

// In the help and the manual, a key of the third body stands for those of all later ones.
bool key_is_listed(Key key);
Text key_listed_help(Key key);

// Whether its value is one number, whole or not.
bool key_is_number(Key key);

KeyEffect key_effect(Key key);

// Whether the resonance curve may take `from` and `to`: `sweep` has not given them to another key.
bool keys_leave_range_to_resonance(const Scene *scene);

// The row's unit, except for the keys whose unit depends on another key.
Unit key_unit(const Scene *scene, Key key);

// A number, or the index of a word.
double key_get(const Scene *scene, Key key);
void key_set(Scene *scene, Key key, double value);

bool key_differs(const Scene *a, const Scene *b, Key key);

// Whether any key differs that has one of these `affects`.
bool keys_differ(const Scene *a, const Scene *b, unsigned affects);

// The strongest effect of the keys that differ.
KeyEffect keys_compare(const Scene *a, const Scene *b);
