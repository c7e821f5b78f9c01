// The rows of the key table, and the words that keys can have.
#include "scene/keys.h"

// Applies a macro to the number, subscript and ordinal of each body after the second.
#define LATER_BODIES(each, ...)                                                                    \
    each(3, "₃", "third", __VA_ARGS__), each(4, "₄", "fourth", __VA_ARGS__),                       \
        each(5, "₅", "fifth", __VA_ARGS__), each(6, "₆", "sixth", __VA_ARGS__),                    \
        each(7, "₇", "seventh", __VA_ARGS__), each(8, "₈", "eighth", __VA_ARGS__),                 \
        each(9, "₉", "ninth", __VA_ARGS__), each(10, "₁₀", "tenth", __VA_ARGS__)
#define LATER_WORD(number, subscript, ordinal, stem, label)                                        \
    { #stem #number, label subscript, .unlisted = true }

static const Word automatic[] = {{"auto", "auto", NAN}, {0}};
static const Word best[] = {{"best", "best", NAN}, {0}};
static const Word all[] = {{"all", "All", NAN}, {0}};
static const Word planets[] = {{"moon", "Moon", 1.62},
                               {"mars", "Mars", 3.71},
                               {"earth", "Earth", 9.81},
                               {"jupiter", "Jupiter", 24.79},
                               {0}};
static const Word bodies[] = {{"points", "Point masses"}, {"rods", "Rods"}, {0}};
static const Word twins[] = {{"off", "Off"}, {"side", "Side by side"}, {"overlay", "Overlay"}, {0}};
// `method` takes this list without its first word.
static const Word methods[] = {{"same", "Same"},           {"rk4", "RK4"},
                               {"half-step", "Half step"}, {"euler", "Euler"},
                               {"linear", "Small angles"}, {"cartesian", "Cartesian"},
                               {"precise", "Precise"},     {0}};
static const Word nudged[] = {{"theta1", "Upper angle θ₁"},
                              {"theta2", "Lower angle θ₂"},
                              {"omega1", "Upper spin ω₁"},
                              {"omega2", "Lower spin ω₂"},
                              {"m1", "Upper mass m₁"},
                              {"m2", "Lower mass m₂"},
                              {"l1", "Upper length l₁"},
                              {"l2", "Lower length l₂"},
                              {"g", "Gravity g"},
                              {"gyro", "Gyro G"},
                              {"stiffness", "Stiffness k"},
                              {"stretch", "Stretch"},
                              LATER_BODIES(LATER_WORD, theta, "Angle θ"),
                              LATER_BODIES(LATER_WORD, omega, "Spin ω"),
                              LATER_BODIES(LATER_WORD, m, "Mass m"),
                              LATER_BODIES(LATER_WORD, l, "Length l"),
                              {0}};
static const Word axes[] = {{"theta1", "θ₁"},
                            {"theta2", "θ₂"},
                            {"omega1", "ω₁"},
                            {"omega2", "ω₂"},
                            {"p1", "p₁"},
                            {"p2", "p₂"},
                            LATER_BODIES(LATER_WORD, theta, "θ"),
                            LATER_BODIES(LATER_WORD, omega, "ω"),
                            LATER_BODIES(LATER_WORD, p, "p"),
                            {0}};
static const Word plots[] = {{"phase", "Phase"},      {"separation", "Separation"},
                             {"energy", "Energy"},    {"angles", "Angles"},
                             {"torus", "Torus"},      {"forces", "Forces"},
                             {"bars", "Energy bars"}, {"frequencies", "Frequencies"},
                             {"gap", "Gap"},          {0}};
static const Word overlays[] = {
    {"angles", "Angles"}, {"velocities", "Velocities"},       {"forces", "Forces"},
    {"labels", "Labels"}, {"accelerations", "Accelerations"}, {0}};
static const Word hidden[] = {
    {"g", "Gravity"}, {"masses", "Masses"}, {"lengths", "Lengths"}, {"readouts", "Read-outs"}, {0}};
static const Word views[] = {{"swing", "Swing"},         {"divergence", "Divergence"},
                             {"poincare", "Poincaré"},   {"bifurcation", "Bifurcation"},
                             {"flipmap", "Flip map"},    {"modes", "Modes"},
                             {"equations", "Equations"}, {"recording", "Real pendulum"},
                             {"resonance", "Resonance"}, {0}};
static const Word downs[] = {{"auto", "auto"}, {"+x", "+x"}, {"-x", "−x"},
                             {"+y", "+y"},     {"-y", "−y"}, {0}};
static const Word lower_angles[] = {
    {"auto", "auto"}, {"absolute", "Absolute"}, {"relative", "Relative"}, {0}};
static const Word angle_units[] = {
    {"auto", "auto"}, {"degrees", "Degrees"}, {"radians", "Radians"}, {0}};
static const Word models[] = {{"scene", "Scene"}, {"fitted", "Fitted"}, {0}};
static const Word equations[] = {
    {"all", "All"}, {"energies", "Energies"}, {"rule", "Rule"}, {"motion", "Motion"}, {0}};
static const Word terms[] = {{"none", "None"},           {"kinetic", "Kinetic"},
                             {"potential", "Potential"}, {"inertia", "Inertia"},
                             {"coupling", "Coupling"},   {"whirl", "Whirl"},
                             {"gravity", "Gravity"},     {"friction", "Friction"},
                             {"gyro", "Gyro"},           {"contact", "Contact"},
                             {"drive", "Drive"},         {"shake", "Shake"},
                             {"spring", "Spring"},       {0}};
static const Word sweeps[] = {{"theta", "Start angle"},
                              {"mass-ratio", "Mass ratio"},
                              {"length-ratio", "Length ratio"},
                              {"g", "Gravity"},
                              {"drive-torque", "Drive torque"},
                              {"shake-x", "Sideways shake"},
                              {"shake-y", "Vertical shake"},
                              {"drive-frequency", "Drive frequency"},
                              {0}};

// A row is: FIELD or BODY_FIELD, label, symbol, default, help; heading, NUMBER, WHOLE, LIST or
// OTHER, words, slider.
#define FIELD(field) #field, offsetof(Scene, field)
#define BODY_FIELD(letter, array, number)                                                          \
    .body = (number), .name = #letter #number,                                                     \
    offsetof(Scene, array) + ((number)-1) * sizeof(double)
#define NUMBER(affects, unit, low, high)                                                           \
    TYPE_NUMBER, AFFECTS_##affects, UNIT_##unit, .min = (low), (high)
#define WHOLE(affects, low, high) TYPE_WHOLE, AFFECTS_##affects, UNIT_NONE, .min = (low), (high)
#define LIST(most) TYPE_LIST, AFFECTS_DISPLAY, UNIT_NONE, .min = 0, (most)
#define RECORDING_FIELD(field) "recording_" #field, offsetof(Scene, recording.field)
#define RECORDING_TEXT(size) TYPE_TEXT, AFFECTS_RECORDING, UNIT_NONE, .min = 0, (size)-1
#define OTHER(type, affects) TYPE_##type, AFFECTS_##affects, UNIT_NONE, .min = 0, 0

// clang-format off
#define LATER_ROW(number, subscript, ordinal, first, letter, array, label, symbol, initial, help, ...) \
    [(first) + (number) - 1] = {BODY_FIELD(letter, array, number), label, symbol subscript, initial, \
        help " a chain's " ordinal " link", NULL, __VA_ARGS__}

static const KeyRow rows[KEY_COUNT] = {
    [KEY_TITLE] = {FIELD(title), "Title", "", "", "shown in the window and on pictures",
        NULL, OTHER(TEXT, DISPLAY)},
    [KEY_SYSTEM] = {FIELD(system), "System", "", "double", "what swings",
        "pendulum", OTHER(WORD, SYSTEM), system_words},
    [KEY_M1] = {BODY_FIELD(m, mass, 1), "Upper mass", "m₁", "1", "mass of the upper body",
        NULL, NUMBER(BODIES, KG, 0.001, 1e5), NULL, {0.01, 10}},
    [KEY_M2] = {BODY_FIELD(m, mass, 2), "Lower mass", "m₂", "1", "mass of the lower body",
        NULL, NUMBER(BODIES, KG, 0.001, 1e5), NULL, {0.01, 10}},
    LATER_BODIES(LATER_ROW, KEY_M1, m, mass, "Mass", "m", "1", "mass of",
        NUMBER(BODIES, KG, 0.001, 1e5), NULL, {0.01, 10}),
    [KEY_L1] = {BODY_FIELD(l, length, 1), "Upper length", "l₁", "1",
        "length from the pivot to the elbow",
        NULL, NUMBER(BODIES, METRE, 0.01, 100), NULL, {0.02, 2, 0.05, .finer_below = 0.5}},
    [KEY_L2] = {BODY_FIELD(l, length, 2), "Lower length", "l₂", "1",
        "length from the elbow to the end",
        NULL, NUMBER(BODIES, METRE, 0.01, 100), NULL, {0.02, 2, 0.05, .finer_below = 0.5}},
    LATER_BODIES(LATER_ROW, KEY_L1, l, length, "Length", "l", "1", "length of",
        NUMBER(BODIES, METRE, 0.01, 100), NULL, {0.02, 2, 0.05, .finer_below = 0.5}),
    [KEY_G] = {FIELD(g), "Gravity", "g", "9.81", "acceleration of free fall",
        NULL, NUMBER(BODIES, GRAVITY, 0, 1000), planets, {0, 25, 0.1}},
    [KEY_FRICTION1] = {FIELD(friction1), "Pivot friction", "", "0", "viscous friction at the pivot",
        NULL, NUMBER(BODIES, FRICTION, 0, 1e6), NULL, {0, 1, 0.01}},
    [KEY_FRICTION2] = {FIELD(friction2), "Elbow friction", "", "0",
        "viscous friction at the elbow, and at every later joint",
        NULL, NUMBER(BODIES, FRICTION, 0, 1e6), NULL, {0, 1, 0.01}},
    [KEY_GYRO] = {FIELD(gyro), "Gyro", "G", "0", "gyroscopic coupling, a force that does no work",
        NULL, NUMBER(BODIES, FRICTION, -1e6, 1e6), NULL, {-5, 5, 0.1}},
    [KEY_BODIES] = {FIELD(bodies), "Bodies", "", "points", "point masses, or uniform rods",
        "bodies", OTHER(WORD, BODIES), bodies},
    [KEY_C1] = {BODY_FIELD(c, centre, 1), "Upper centre", "c₁", "auto",
        "upper centre of mass, from the pivot",
        NULL, NUMBER(BODIES, METRE, -100, 100), automatic, {-2, 2, 0.05}},
    [KEY_C2] = {BODY_FIELD(c, centre, 2), "Lower centre", "c₂", "auto",
        "lower centre of mass, from the elbow",
        NULL, NUMBER(BODIES, METRE, 0, 100), automatic, {0, 2, 0.05}},
    LATER_BODIES(LATER_ROW, KEY_C1, c, centre, "Centre", "c", "auto", "centre of mass of",
        NUMBER(BODIES, METRE, 0, 100), automatic, {0, 2, 0.05}),
    [KEY_I1] = {BODY_FIELD(i, inertia, 1), "Upper inertia", "I₁", "auto",
        "upper inertia about the centre of mass",
        NULL, NUMBER(BODIES, INERTIA, 0, 1e9), automatic, {0, 1, 0.01}},
    [KEY_I2] = {BODY_FIELD(i, inertia, 2), "Lower inertia", "I₂", "auto",
        "lower inertia about the centre of mass",
        NULL, NUMBER(BODIES, INERTIA, 0, 1e9), automatic, {0, 1, 0.01}},
    LATER_BODIES(LATER_ROW, KEY_I1, i, inertia, "Inertia", "I", "auto", "inertia of",
        NUMBER(BODIES, INERTIA, 0, 1e9), automatic, {0, 1, 0.01}),
    [KEY_CLAPPER_LIMIT] = {FIELD(clapper_limit), "Clapper limit", "", "20",
        "how far the clapper turns before it strikes",
        "bell", NUMBER(SYSTEM, DEGREE, 1, 179), NULL, {5, 45, 1}},
    [KEY_RESTITUTION] = {FIELD(restitution), "Bounce", "", "0.5",
        "share of the relative spin that a strike returns",
        NULL, NUMBER(BODIES, NONE, 0, 1), NULL, {0, 1, 0.05}},
    [KEY_RELEASE] = {FIELD(release), "Release angle", "", "best",
        "lower minus upper angle when the shot leaves",
        "trebuchet", NUMBER(SYSTEM, DEGREE, -180, 180), best, {-30, 90, 1}},
    [KEY_PIVOT_HEIGHT] = {FIELD(pivot_height), "Pivot height", "", "6", "height above the ground",
        NULL, NUMBER(SYSTEM, METRE, 0, 200), NULL, {1, 12, 0.1}},
    [KEY_LINKS] = {FIELD(links), "Links", "", "3", "bodies in a chain",
        "chain", WHOLE(SYSTEM, 2, SCENE_BODIES), NULL, {2, SCENE_BODIES, 1}},
    [KEY_STIFFNESS] = {FIELD(stiffness), "Stiffness", "k", "29.43",
        "force of the spring per metre of stretch",
        "spring", NUMBER(BODIES, STIFFNESS, 0.001, 1e9), NULL, {1, 1000}},
    [KEY_STRETCH] = {FIELD(stretch), "Stretch", "Δl", "0", "start length of the spring, beyond l1",
        NULL, NUMBER(START, METRE, -100, 100), NULL, {-0.5, 1.5, 0.05}},
    [KEY_STRETCH_RATE] = {FIELD(stretch_rate), "Stretch rate", "", "0",
        "how fast the spring lengthens at the start",
        NULL, NUMBER(START, SPEED, -1e4, 1e4), NULL, {-10, 10, 0.1}},
    [KEY_DRIVE_TORQUE] = {FIELD(drive_torque), "Drive torque", "τ", "0",
        "amplitude of a torque on the upper body",
        "drive", NUMBER(BODIES, TORQUE, -1e9, 1e9), NULL, {0, 20, 0.1}},
    [KEY_SHAKE_X] = {FIELD(shake_x), "Sideways shake", "", "0",
        "amplitude of the pivot's motion, sideways",
        NULL, NUMBER(BODIES, METRE, -100, 100), NULL, {0, 0.3, 0.005}},
    [KEY_SHAKE_Y] = {FIELD(shake_y), "Vertical shake", "", "0",
        "amplitude of the pivot's motion, up and down",
        NULL, NUMBER(BODIES, METRE, -100, 100), NULL, {0, 0.3, 0.005}},
    [KEY_DRIVE_FREQUENCY] = {FIELD(drive_frequency), "Frequency", "f", "1", "frequency of the drive",
        NULL, NUMBER(BODIES, HERTZ, 0.001, 1e4), NULL, {0.05, 50}},
    [KEY_DRIVE_PHASE] = {FIELD(drive_phase), "Phase", "φ₀", "0",
        "phase of the drive's cosine at the start",
        NULL, NUMBER(BODIES, DEGREE, -36000, 36000), NULL, {-180, 180, 5}},
    [KEY_THETA1] = {BODY_FIELD(theta, theta, 1), "Upper angle", "θ₁", "120",
        "upper start angle, from hanging",
        "start", NUMBER(START, DEGREE, -36000, 36000), NULL, {-180, 180, 1}},
    [KEY_THETA2] = {BODY_FIELD(theta, theta, 2), "Lower angle", "θ₂", "120",
        "lower start angle, from hanging",
        NULL, NUMBER(START, DEGREE, -36000, 36000), NULL, {-180, 180, 1}},
    LATER_BODIES(LATER_ROW, KEY_THETA1, theta, theta, "Angle", "θ", "120", "start angle of",
        NUMBER(START, DEGREE, -36000, 36000), NULL, {-180, 180, 1}),
    [KEY_OMEGA1] = {BODY_FIELD(omega, omega, 1), "Upper spin", "ω₁", "0", "upper start spin",
        NULL, NUMBER(START, SPIN, -36000, 36000), NULL, {-720, 720, 10}},
    [KEY_OMEGA2] = {BODY_FIELD(omega, omega, 2), "Lower spin", "ω₂", "0", "lower start spin",
        NULL, NUMBER(START, SPIN, -36000, 36000), NULL, {-720, 720, 10}},
    LATER_BODIES(LATER_ROW, KEY_OMEGA1, omega, omega, "Spin", "ω", "0", "start spin of",
        NUMBER(START, SPIN, -36000, 36000), NULL, {-720, 720, 10}),
    [KEY_DT] = {FIELD(dt), "Step", "dt", "auto", "time step of the simulation",
        "numerics", NUMBER(STEPPING, SECOND, 1e-8, 0.1), automatic, {1e-5, 0.1}},
    [KEY_METHOD] = {FIELD(method), "Method", "", "rk4", "how the motion is computed",
        NULL, OTHER(WORD, STEPPING), methods + 1},
    [KEY_TWIN] = {FIELD(twin), "Twin", "", "off", "a second pendulum, B",
        "twin", OTHER(WORD, TWIN_SHOWN), twins},
    [KEY_NUDGE_IN] = {FIELD(nudge_in), "Nudge what", "", "theta2", "the value in which B differs",
        NULL, OTHER(WORD, TWIN), nudged},
    [KEY_NUDGE] = {FIELD(nudge), "Nudge", "", "0.001", "added to that value for B, in its unit",
        NULL, NUMBER(TWIN, NONE, -INFINITY, INFINITY), NULL, {1e-12, 10, 0, true}},
    [KEY_TWIN_METHOD] = {FIELD(twin_method), "Method of B", "", "same", "how B is computed",
        NULL, OTHER(WORD, TWIN), methods},
    [KEY_CLOUD] = {FIELD(cloud), "Cloud", "", "0", "extra pendulums from almost the same start",
        NULL, WHOLE(CLOUD, 0, 1e6), NULL, {10, 1e6, 0, true}},
    [KEY_SPREAD] = {FIELD(spread), "Spread", "", "0.01", "range of the cloud's lower start angle",
        NULL, NUMBER(CLOUD, DEGREE, 0, 360), NULL, {1e-6, 360}},
    [KEY_VIEW] = {FIELD(view), "View", "", "swing", "what the window or picture shows",
        "display", OTHER(WORD, DISPLAY), views},
    [KEY_SPEED] = {FIELD(speed), "Speed", "", "1", "playback rate",
        NULL, NUMBER(DISPLAY, TIMES, 0.01, 16), NULL, {0.01, 16}},
    [KEY_TRAIL] = {FIELD(trail), "Trail", "", "3", "how long a trail lasts",
        NULL, NUMBER(DISPLAY, SECOND, 0, 600), NULL, {0.2, 600, 0, true}},
    [KEY_PLOTS] = {FIELD(plots), "Plots", "", "phase separation energy", "the live plots",
        NULL, LIST(SCENE_PLOTS), plots},
    [KEY_PHASE_X] = {FIELD(phase_x), "Across", "", "theta2", "horizontal axis of the phase plot",
        NULL, OTHER(WORD, DISPLAY), axes},
    [KEY_PHASE_Y] = {FIELD(phase_y), "Up", "", "omega2", "vertical axis of the phase plot",
        NULL, OTHER(WORD, DISPLAY), axes},
    [KEY_SHOW] = {FIELD(show), "On the stage", "", "none", "overlays on the pendulum",
        NULL, LIST(SCENE_LIST_ITEMS), overlays},
    [KEY_HIDE] = {FIELD(hide), "Hide", "", "none", "what the window and pictures keep secret",
        NULL, LIST(SCENE_LIST_ITEMS), hidden},
    [KEY_EQUATIONS] = {FIELD(equations), "Equations", "", "all", "the part of the Equations view",
        NULL, OTHER(WORD, DISPLAY), equations},
    [KEY_TERM] = {FIELD(term), "Term", "", "none", "the term that the Equations view explains",
        NULL, OTHER(WORD, DISPLAY), terms},
    [KEY_PICKED_LINK] = {FIELD(picked_link), "Link", "", "all",
        "the chain's link that is set and explained",
        NULL, WHOLE(DISPLAY, 1, SCENE_BODIES), all},
    [KEY_DURATION] = {FIELD(duration), "Duration", "", "auto",
        "how long a command or a map follows each pendulum",
        "instruments", NUMBER(DURATION, SECOND, 1e-300, INFINITY), automatic, {1, 2000}},
    [KEY_ORBITS] = {FIELD(orbits), "Orbits", "", "24", "orbits in a Poincaré section",
        NULL, WHOLE(SECTION, 1, 1000), NULL, {1, 100, 1}},
    [KEY_SWEEP] = {FIELD(sweep), "Sweep", "", "theta", "what the bifurcation diagram varies",
        NULL, OTHER(WORD, SWEEP), sweeps},
    [KEY_FROM] = {FIELD(from), "From", "", "auto", "first value of the sweep, in its unit",
        NULL, NUMBER(SWEEP, NONE, -INFINITY, INFINITY), automatic},
    [KEY_TO] = {FIELD(to), "To", "", "auto", "last value of the sweep, in its unit",
        NULL, NUMBER(SWEEP, NONE, -INFINITY, INFINITY), automatic},
    [KEY_SWEEP_COUNT] = {FIELD(count), "Values", "", "auto", "evenly spaced values in the sweep",
        NULL, WHOLE(SWEEP, 1, 8192), automatic, {20, 2000}},
    [KEY_SPIN_FROM] = {FIELD(spin_from), "Lowest spin", "", "auto",
        "lowest spin that a driven sweep shows",
        NULL, NUMBER(DISPLAY, SPIN, -1e7, 1e7), automatic},
    [KEY_SPIN_TO] = {FIELD(spin_to), "Highest spin", "", "auto",
        "highest spin that a driven sweep shows",
        NULL, NUMBER(DISPLAY, SPIN, -1e7, 1e7), automatic},
    [KEY_GRID] = {FIELD(grid), "Grid", "", "auto", "cells a side of the flip map",
        NULL, WHOLE(FLIP_MAP, 1, 8192), automatic, {32, 2048}},
    [KEY_REGION] = {FIELD(region), "Region", "", "-180:180:-180:180",
        "start angles of the flip map",
        NULL, TYPE_REGION, AFFECTS_FLIP_MAP, UNIT_DEGREE, .min = -36000, 36000},
    [KEY_ZOOM] = {FIELD(zoom), "Zoom", "", "auto", "the part of a driven section that is shown",
        NULL, TYPE_REGION, AFFECTS_SECTION, UNIT_DEGREE, .min = -1e7, 1e7, automatic},
    [KEY_RECORDING] = {"recording", offsetof(Scene, recording.file), "Recording", "", "",
        "a film or table to lay over the motion",
        "recording", RECORDING_TEXT(SCENE_LONG_TEXT)},
    [KEY_RECORDING_PIVOT] = {RECORDING_FIELD(pivot), "Pivot", "", "",
        "the pivot in the first frame used", NULL, RECORDING_TEXT(SCENE_POINT_TEXT)},
    [KEY_RECORDING_ELBOW] = {RECORDING_FIELD(elbow), "Elbow", "", "",
        "the elbow in that frame", NULL, RECORDING_TEXT(SCENE_POINT_TEXT)},
    [KEY_RECORDING_TIP] = {RECORDING_FIELD(tip), "Tip", "", "",
        "the tip in that frame", NULL, RECORDING_TEXT(SCENE_POINT_TEXT)},
    [KEY_RECORDING_START] = {RECORDING_FIELD(start), "Start", "", "auto",
        "where the part used begins",
        NULL, NUMBER(RECORDING, SECOND, -INFINITY, INFINITY), automatic},
    [KEY_RECORDING_END] = {RECORDING_FIELD(end), "End", "", "auto", "where the part used ends",
        NULL, NUMBER(RECORDING, SECOND, -INFINITY, INFINITY), automatic},
    [KEY_RECORDING_FPS] = {RECORDING_FIELD(fps), "True rate", "", "auto",
        "true frames or rows a second",
        NULL, NUMBER(RECORDING, NONE, 0.001, 10000), automatic},
    [KEY_RECORDING_COLUMNS] = {RECORDING_FIELD(columns), "Columns", "", "",
        "what a table's columns hold", NULL, RECORDING_TEXT(SCENE_COLUMNS_TEXT)},
    [KEY_RECORDING_DOWN] = {RECORDING_FIELD(down), "Down", "", "auto",
        "which way is down in a table", NULL, OTHER(WORD, RECORDING), downs},
    [KEY_RECORDING_LOWER] = {RECORDING_FIELD(lower), "Lower angle", "", "auto",
        "how a table measures the lower angle", NULL, OTHER(WORD, RECORDING), lower_angles},
    [KEY_RECORDING_ANGLES] = {RECORDING_FIELD(angles), "Angles", "", "auto",
        "the unit of a table's angles", NULL, OTHER(WORD, RECORDING), angle_units},
    [KEY_RECORDING_G] = {RECORDING_FIELD(g), "Local gravity", "", "auto",
        "gravity where it was recorded",
        NULL, NUMBER(RECORDING, GRAVITY, 0.001, 1000), automatic},
    [KEY_RECORDING_CORRECTIONS] = {RECORDING_FIELD(corrections), "Corrections", "", "",
        "joints put right by hand", NULL, OTHER(CORRECTIONS, RECORDING)},
    [KEY_RECORDING_RELEASE] = {RECORDING_FIELD(release), "Released at", "", "0",
        "the recording's time at the scene's start",
        NULL, NUMBER(START, SECOND, 0, 1e9)},
    [KEY_RECORDING_MODEL] = {RECORDING_FIELD(model), "Model", "", "scene",
        "where the pendulum and its start come from", NULL, OTHER(WORD, START), models},
};
// clang-format on

const KeyRow *key_row(Key key) {
    return &rows[key];
}
