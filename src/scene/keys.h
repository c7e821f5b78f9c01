// The key table. Options, files, sliders, help and the docs' reference all come from its rows.
#pragma once

#include "base/text.h"
#include "scene/scene.h"
#include "scene/unit.h"

// In the order of a saved file. A key whose unit depends on another comes after that one.
typedef enum {
    KEY_TITLE,
    KEY_SYSTEM,
    KEY_M1,
    KEY_M2,
    KEY_L1,
    KEY_L2,
    KEY_G,
    KEY_FRICTION1,
    KEY_FRICTION2,
    KEY_GYRO,
    KEY_BODIES,
    KEY_C1,
    KEY_C2,
    KEY_I1,
    KEY_I2,
    KEY_CLAPPER_LIMIT,
    KEY_RESTITUTION,
    KEY_RELEASE,
    KEY_PIVOT_HEIGHT,
    KEY_THETA1,
    KEY_THETA2,
    KEY_OMEGA1,
    KEY_OMEGA2,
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
    KEY_DURATION,
    KEY_ORBITS,
    KEY_SWEEP,
    KEY_FROM,
    KEY_TO,
    KEY_SWEEP_COUNT,
    KEY_GRID,
    KEY_REGION,
    KEY_COUNT
} Key;

typedef enum { TYPE_NUMBER, TYPE_WHOLE, TYPE_WORD, TYPE_LIST, TYPE_TEXT, TYPE_REGION } KeyType;

// What changing the key does to a run, weakest first.
typedef enum { EFFECT_NONE, EFFECT_DISPLAY, EFFECT_AT_ONCE, EFFECT_RESTART } KeyEffect;

typedef struct {
    const char *name;  // in files; NULL ends a list of words
    const char *label; // on screen
    double value;      // for a word that stands for a number
} Word;

typedef struct {
    double low, high;
    double step;   // of an arrow key; 0 for a logarithmic slider
    bool has_zero; // a logarithmic slider whose left end is zero
} Slider;

typedef struct {
    const char *name;
    size_t offset; // in Scene
    const char *label, *symbol;
    const char *initial; // the default, as it would be typed
    const char *help;
    const char *heading; // starts a group in saved files and in the help
    KeyType type;
    KeyEffect effect;
    Unit unit;
    double min, max;
    const Word *words;
    Slider slider;
} KeyRow;

const KeyRow *key_row(Key key);

// Ignores letter case, and takes `-` for `_`. KEY_COUNT if there is none.
Key key_find(const char *name);

// The key as an option, without the dashes: "nudge-in".
Text key_option(Key key);

// The key that `nudge` is added to.
Key key_nudged(const Scene *scene);

// The row's unit, except for the keys whose unit depends on another key.
Unit key_unit(const Scene *scene, Key key);

// A number, or the index of a word.
double key_get(const Scene *scene, Key key);
void key_set(Scene *scene, Key key, double value);

bool key_differs(const Scene *a, const Scene *b, Key key);

// The strongest effect of the keys that differ.
KeyEffect keys_compare(const Scene *a, const Scene *b);
