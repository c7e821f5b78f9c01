// The table of methods: the ways to move two freely hinged bodies.
#pragma once

#include "physics/motion.h"

typedef struct {
    const char *name;
    bool keeps_energy;
    void (*step)(const Pendulum *pendulum, Motion *motion, double t);
    // For a method with coordinates of its own; else NULL.
    void (*begin)(const Pendulum *pendulum, Motion *motion, double t);
    Joints (*tensions)(const Pendulum *pendulum, const Motion *motion);
} MethodRow;

const MethodRow *method_row(Method method);

void method_begin(const Pendulum *pendulum, Motion *motion, double t);
void method_step(const Pendulum *pendulum, Motion *motion, double t);
Readings method_read(const Pendulum *pendulum, const Motion *motion, double t);
