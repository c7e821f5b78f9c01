#include "physics/flight.h"

#include <math.h>

Flight flight_at(Flight f, double g, double t) {
    const double dt = t - f.t;
    return (Flight){t,
                    {f.place.x + dt * f.velocity.x, f.place.y + dt * (f.velocity.y - 0.5 * g * dt)},
                    {f.velocity.x, f.velocity.y - g * dt}};
}

Flight flight_landing(Flight f, double g, double depth) {
    const double height = f.place.y + depth;
    if (height < 0) {
        return f;
    }
    const double fall_speed = sqrt(f.velocity.y * f.velocity.y + 2 * g * height);
    return flight_at(f, g, f.t + (f.velocity.y + fall_speed) / g);
}
