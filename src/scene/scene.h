// A scene: the value of every key, in the key's own unit (degrees, not radians). Plain data.
#pragma once

#include "base/text.h"
#include "physics/methods/data.h"
#include "scene/systems/names.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    SCENE_TITLE_CHARACTERS = 120,
    SCENE_TITLE_BYTES = SCENE_TITLE_CHARACTERS * TEXT_CHARACTER_BYTES,
    SCENE_LIST_ITEMS = 8,
    SCENE_PLOTS = 3 // at once
};
_Static_assert(SCENE_TITLE_BYTES + 32 <= sizeof(Text), "a Text holds a title and a few words");

// How many bodies have keys: m1 to m10, and likewise l, c, i, theta and omega. Those of the first
// two are always listed and saved; the later ones only where they matter.
enum { SCENE_BODIES = 10, SCENE_USUAL_BODIES = 2 };

typedef enum { TWIN_OFF, TWIN_SIDE, TWIN_OVERLAY } TwinMode;
// Here and in PhaseAxis, the words of later bodies follow without names.
typedef enum {
    NUDGE_THETA1,
    NUDGE_THETA2,
    NUDGE_OMEGA1,
    NUDGE_OMEGA2,
    NUDGE_M1,
    NUDGE_M2,
    NUDGE_L1,
    NUDGE_L2,
    NUDGE_G,
    NUDGE_GYRO,
    NUDGE_STIFFNESS,
    NUDGE_STRETCH
} NudgeTarget;
typedef enum {
    PHASE_THETA1,
    PHASE_THETA2,
    PHASE_OMEGA1,
    PHASE_OMEGA2,
    PHASE_P1,
    PHASE_P2,
    PHASE_FIRST_LATER // their angles, then their spins, then their momenta
} PhaseAxis;
typedef enum {
    PLOT_PHASE,
    PLOT_SEPARATION,
    PLOT_ENERGY,
    PLOT_ANGLES,
    PLOT_TORUS,
    PLOT_FORCES,
    PLOT_BARS,
    PLOT_FREQUENCIES,
    PLOT_GAP,
    PLOT_COUNT
} PlotKind;
typedef enum {
    VIEW_SWING,
    VIEW_DIVERGENCE,
    VIEW_POINCARE,
    VIEW_BIFURCATION,
    VIEW_FLIPMAP,
    VIEW_MODES,
    VIEW_EQUATIONS,
    VIEW_RECORDING,
    VIEW_RESONANCE,
    VIEW_COUNT
} ViewKind;
typedef enum { EQUATIONS_ALL, EQUATIONS_ENERGIES, EQUATIONS_RULE, EQUATIONS_MOTION } EquationsPart;
typedef enum {
    TERM_NONE,
    TERM_KINETIC,
    TERM_POTENTIAL,
    TERM_INERTIA,
    TERM_COUPLING,
    TERM_WHIRL,
    TERM_GRAVITY,
    TERM_FRICTION,
    TERM_GYRO,
    TERM_CONTACT,
    TERM_DRIVE,
    TERM_SHAKE,
    TERM_SPRING,
    TERM_KINDS
} TermKind;
typedef enum { BODIES_POINTS, BODIES_RODS } BodyKind;
typedef enum { SHOW_ANGLES, SHOW_VELOCITIES, SHOW_FORCES, SHOW_LABELS, SHOW_ACCELERATIONS } Overlay;
typedef enum { HIDE_G, HIDE_MASSES, HIDE_LENGTHS, HIDE_READOUTS } Hidden;
typedef enum {
    SWEEP_THETA,
    SWEEP_MASS_RATIO,
    SWEEP_LENGTH_RATIO,
    SWEEP_G,
    SWEEP_DRIVE_TORQUE,
    SWEEP_SHAKE_X,
    SWEEP_SHAKE_Y,
    SWEEP_DRIVE_FREQUENCY
} SweepKind;

// `twin_method` is this, or one more than a Method.
typedef enum { TWIN_METHOD_SAME } TwinMethod;

typedef struct {
    int count;
    int items[SCENE_LIST_ITEMS];
} WordList;

typedef struct {
    double theta1_from, theta1_to, theta2_from, theta2_to; // degrees
} Region;

// A part of the stroboscopic section. All zeros for `auto`, which is the whole of it.
typedef struct {
    double angle_from, angle_to; // degrees
    double spin_from, spin_to;   // degrees a second
} Zoom;

enum { SCENE_LONG_TEXT = 480, SCENE_COLUMNS_TEXT = 256, SCENE_POINT_TEXT = 48 }; // bytes

enum { CORRECTIONS_MOST = 200 };

// Frames put right by hand, packed since scenes are copied often. scene/recording_text.h unpacks.
typedef struct {
    int count;
    struct {
        int32_t frame;
        int16_t elbow[2], tip[2]; // whole pixels
    } items[CORRECTIONS_MOST];
} SceneCorrections;

// With MODEL_FITTED, the pendulum and its start are still to be taken from the fit.
typedef enum { MODEL_SCENE, MODEL_FITTED } RecordingModel;

// Which recording lies over the motion, and how it is read. Texts are empty where not given.
typedef struct {
    char file[SCENE_LONG_TEXT]; // once loaded, it does not depend on any folder
    char pivot[SCENE_POINT_TEXT], elbow[SCENE_POINT_TEXT], tip[SCENE_POINT_TEXT];
    char columns[SCENE_COLUMNS_TEXT];
    SceneCorrections corrections;
    double start, end, fps, g;
    int down, lower, angles; // as Down, LowerAngle and AngleUnit
    double release;          // s of the recording, at which the scene's own time is 0
    RecordingModel model;
} SceneRecording;

// A number that is `auto`, `best` or `all` holds NaN.
typedef struct {
    char title[SCENE_TITLE_BYTES + 1];
    double mass[SCENE_BODIES], length[SCENE_BODIES];
    double g, friction1, friction2, gyro;
    System system;
    BodyKind bodies;
    double centre[SCENE_BODIES], inertia[SCENE_BODIES];
    double clapper_limit, restitution, release, pivot_height;
    double links, stiffness, stretch, stretch_rate;
    double drive_torque, shake_x, shake_y, drive_frequency, drive_phase;
    double theta[SCENE_BODIES], omega[SCENE_BODIES];
    double dt;
    Method method;
    TwinMode twin;
    double nudge;
    NudgeTarget nudge_in;
    TwinMethod twin_method;
    double cloud, spread;
    double speed, trail;
    PhaseAxis phase_x, phase_y;
    WordList plots, show, hide;
    ViewKind view;
    EquationsPart equations;
    TermKind term;
    double picked_link;
    double duration, orbits;
    SweepKind sweep;
    double from, to, count, spin_from, spin_to, grid;
    Region region;
    Zoom zoom;
    SceneRecording recording;
} Scene;

static inline bool word_list_has(WordList list, int item) {
    for (int i = 0; i < list.count; i++) {
        if (list.items[i] == item) {
            return true;
        }
    }
    return false;
}
