// The functions of a SystemType that the systems of two hinged bodies share.
#pragma once

#include "physics/modes.h"
#include "physics/pendulum.h"
#include "physics/two_link/model.h"

// Gives the pendulum these equations, with one angle for each of its bodies.
void two_link_system_use(Pendulum *pendulum, TwoLinkModel model);

void two_link_system_prepare(Pendulum *pendulum);
void two_link_system_rates(const Pendulum *pendulum, const State *state, double t, Rates *rates);
EnergyFlow two_link_system_rk4(const Pendulum *pendulum, State *state, double t, double dt);
double two_link_system_auto_step(const Pendulum *pendulum, const State *state);
double two_link_system_energy_scale(const Pendulum *pendulum, const State *state);
Energy two_link_system_energy(const Pendulum *pendulum, const Motion *motion);
void two_link_system_pose(const Pendulum *pendulum, const Motion *motion, double t, Pose *pose);
void two_link_system_read(const Pendulum *pendulum, const Motion *motion, double t,
                          Readings *readings);
void two_link_system_modes(const Pendulum *pendulum, Modes *modes);

// The energy, momenta and forces of any two bodies that have these `accelerations` (rad/s²).
void two_link_system_read_with(const Bodies *bodies, const State *state, LinkPair accelerations,
                               Readings *readings);
