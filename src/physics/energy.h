// The kinds of energy that a pendulum has, in J.
#pragma once

typedef struct {
    double kinetic;
    double potential; // zero when hanging
} Energy;

// What left and entered the motion during a step.
typedef struct {
    double heat; // made by friction
    double work; // put in by forces that depend on the time
} EnergyFlow;

typedef enum {
    ENERGY_POTENTIAL,
    ENERGY_ELASTIC,
    ENERGY_KINETIC,
    ENERGY_PROJECTILE,
    ENERGY_HEAT,
    ENERGY_KINDS
} EnergyKind;

typedef struct {
    const char *name;
    EnergyKind kind;
    double value;
} EnergyPart;

enum { ENERGY_PARTS = 4 }; // the most that one system has

// The whole energy by where it is. Heat is the last part.
typedef struct {
    int count;
    EnergyPart parts[ENERGY_PARTS];
    double lowest; // the least that the first part can be; below zero if it is top-heavy
} EnergyParts;
