// Rigid bodies hinged end to end: where they are, and the forces on them. Body 0 hangs from the
// pivot, and the angle of body i is coordinate i.
#pragma once

#include "physics/planar.h"
#include "physics/state.h"

enum { MAX_BODIES = MAX_COORDINATES };

typedef struct {
    double mass;    // kg
    double length;  // m, from its joint to its end
    double centre;  // m, from its joint to its centre of mass
    double inertia; // kg·m², about the centre of mass
} Body;

// Entries past `count` are zero.
typedef struct {
    int count;
    Body body[MAX_BODIES];
    double g;                    // m/s²
    double friction1, friction2; // N·m·s, at the pivot and at the other joints
    double gyro;                 // N·m·s, a coupling that does no work
} Bodies;

// The end of each body.
typedef struct {
    Planar place[MAX_BODIES];    // m
    Planar velocity[MAX_BODIES]; // m/s
} Pose;

// One angle grows while the others stay. Everything is per radian of that turn.
typedef struct {
    Planar shift[MAX_BODIES]; // m, of each centre of mass
    double work[MAX_BODIES];  // J, done by each weight
    double force;             // N·m, their sum: the generalized force
} VirtualWork;

// Whether all its mass is at its end.
bool body_is_point(const Body *body);

// About its joint, kg·m².
double body_joint_inertia(const Body *body);

double bodies_weight(const Bodies *bodies, int body); // N
double bodies_total_mass(const Bodies *bodies);       // kg
double bodies_total_length(const Bodies *bodies);     // m
bool bodies_have_friction(const Bodies *bodies);

// The farthest that any part gets from the pivot, m.
double bodies_reach(const Bodies *bodies);

// The total weight or, if that is more, about what whirling with `energy` (J) takes; N, above 0.
double bodies_typical_force(const Bodies *bodies, double energy);

// The speed (m/s) of the end with all the bodies in line, turning at these `spins` (rad/s).
double bodies_top_speed(const Bodies *bodies, const double *spins);

// Sets the entries of the bodies that there are, and no others.
void bodies_pose(const Bodies *bodies, const State *state, Pose *pose);

// Of each centre of mass (m/s²), from the angular `accelerations` (rad/s²).
void bodies_centre_accelerations(const Bodies *bodies, const State *state,
                                 const double *accelerations, Planar *centres);

// The force along each body at its joint (N, positive when it pulls), from the angular
// `accelerations` (rad/s²).
void bodies_tensions(const Bodies *bodies, const State *state, const double *accelerations,
                     double *tensions);

// The same where every mass feels `gravity` (m/s²), as it does on a shaken pivot.
void bodies_tensions_under(const Bodies *bodies, Planar gravity, const State *state,
                           const double *accelerations, double *tensions);

// For a turn of the body `turned`, counting the weights of the first `attached` bodies.
VirtualWork bodies_virtual_work(const Bodies *bodies, int attached, const State *state, int turned);

// For point masses on rods with these `tensions` (N): the work (J) that the rods do on one mass as
// it moves by `shift` (m).
double bodies_pull_work(const Bodies *bodies, const State *state, const double *tensions, int body,
                        Planar shift);
