// Where two hinged bodies are, and the forces on them.
#pragma once

#include "physics/motion.h"

typedef enum { TURN_UPPER, TURN_LOWER, TURN_COUNT } Turn;

// One angle grows while the other stays. Everything is per radian of that turn.
typedef struct {
    Planar shift[2]; // m, of each centre of mass
    double work[2];  // J, done by each weight
    double force;    // N·m, their sum: the generalized force
} VirtualWork;

Pose forces_pose(const Bodies *bodies, State state);

// `accelerations` are in rad/s².
Joints forces_tensions(const Bodies *bodies, State state, Joints accelerations);
Readings forces_read(const Bodies *bodies, State state, Joints accelerations);

VirtualWork forces_virtual_work(const Bodies *bodies, State state, Turn turn);
