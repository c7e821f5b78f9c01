#include "physics/drive.h"

#include "base/util.h"
#include "physics/real.h"

double drive_period(const Drive *drive) {
    return 2 * PI / drive->rate;
}

double drive_phase(const Drive *drive, double t) {
    return drive->rate * t + (drive->phase + drive->shift);
}

void drive_carry_on(Drive *drive, const Drive *before, double t) {
    drive->shift = before->shift + (before->rate - drive->rate) * t;
}

static double cosine_at(const Drive *drive, double t) {
    return real_sincos(drive_phase(drive, t)).cosine;
}

Planar drive_pivot(const Drive *drive, double t) {
    const double cosine = cosine_at(drive, t);
    return (Planar){drive->shake.x * cosine, drive->shake.y * cosine};
}

Planar drive_pivot_velocity(const Drive *drive, double t) {
    return planar_scaled(drive->shake, -drive->rate * real_sincos(drive_phase(drive, t)).sine);
}

Planar drive_pivot_acceleration(const Drive *drive, double t) {
    return planar_scaled(drive_pivot(drive, t), -drive->rate * drive->rate);
}

Planar drive_gravity(const Drive *drive, double g, double t) {
    if (!drive_acts(drive)) {
        return (Planar){0, -g};
    }
    const Planar pivot = drive_pivot(drive, t);
    const double rate_squared = drive->rate * drive->rate;
    return (Planar){rate_squared * pivot.x, rate_squared * pivot.y - g};
}

double drive_torque(const Drive *drive, double t) {
    return drive->torque * cosine_at(drive, t);
}

double drive_shake_acceleration(const Drive *drive) {
    return drive->rate * drive->rate * sqrt(planar_dot(drive->shake, drive->shake));
}
