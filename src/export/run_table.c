#include "export/run_table.h"

#include "export/csv.h"

#include <string.h>

void run_table_header(FILE *stream, RunColumns columns) {
    fputs("t_s,theta1_rad,theta2_rad,omega1_rad_s,omega2_rad_s,x1_m,y1_m,x2_m,y2_m,"
          "kinetic_J,potential_J,heat_J",
          stream);
    if (columns.twin) {
        fputs(",twin_theta1_rad,twin_theta2_rad,twin_omega1_rad_s,twin_omega2_rad_s,separation",
              stream);
    }
    if (columns.forces) {
        fputs(",tension1_N,tension2_N,torque1_Nm,torque2_Nm,p1_Js,p2_Js", stream);
    }
    fputc('\n', stream);
}

static int append(double *row, int count, const double *values, int added) {
    memcpy(row + count, values, (size_t)added * sizeof *values);
    return count + added;
}

void run_table_row(FILE *stream, RunColumns columns, const Sample *sample) {
    const Motion *motions = sample->moment.motions;
    const State a = motions[ROLE_A].state;
    const State b = motions[ROLE_B].state;
    const Readings *r = &sample->readings[ROLE_A];
    const double own[] = {sample->moment.t,
                          a.theta1,
                          a.theta2,
                          a.omega1,
                          a.omega2,
                          r->pose.x1,
                          r->pose.y1,
                          r->pose.x2,
                          r->pose.y2,
                          r->energy.kinetic,
                          r->energy.potential,
                          motions[ROLE_A].heat};
    const double twin[] = {b.theta1, b.theta2, b.omega1, b.omega2, state_separation(a, b)};
    const double forces[] = {r->tensions.upper, r->tensions.lower, r->torques.upper,
                             r->torques.lower,  r->momenta.upper,  r->momenta.lower};
    double row[32];
    int count = append(row, 0, own, COUNT_OF(own));
    count = append(row, count, twin, columns.twin ? COUNT_OF(twin) : 0);
    count = append(row, count, forces, columns.forces ? COUNT_OF(forces) : 0);
    csv_row(stream, row, count);
}
