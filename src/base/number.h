// Numbers as text. The program never sets a locale, so the decimal mark is always a point.
#pragma once

#include "base/text.h"

// For files: ASCII, short, and reads back to the same value. Empty if it is not finite.
Text number_exact(double value);

// For the screen, with a true minus sign and never "−0.0". A dash if it is not finite.
Text number_fixed(double value, int decimals);
// At most `digits` significant digits: "0.25", "1200", "2×10⁻⁹".
Text number_short(double value, int digits);
// "1", "10", "10²", "10⁻⁶".
Text number_power_of_ten(int exponent);

// The double nearest to `value` written with that many significant digits.
double number_rounded(double value, int digits);
