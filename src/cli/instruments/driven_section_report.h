// What `pendula poincare` writes for a driven pendulum.
#pragma once

#include "cli/instruments/instrument_report.h"

extern const InstrumentReport driven_section_report;
