#include "views/common/drag_angle.h"

double drag_angle_snap(double angle, double grain) {
    // Dividing by 10 gives the double that 47.3 reads as, where multiplying by 0.1 may not.
    const double parts = round(1 / grain);
    return round(degrees(wrapped(radians(angle))) * parts) / parts + 0.0; // never −0
}

double drag_angle_toward(Point joint, Point point, double otherwise) {
    if (point_distance(joint, point) <= 1e-9) {
        return otherwise;
    }
    return degrees(atan2(point.x - joint.x, joint.y - point.y));
}
