// The browser's own oscillators play the tones. SDL would compute samples between frames, and a
// slow frame would be heard as a crack.
#include "base/os/tones.h"

#include <emscripten.h>
#include <stddef.h>

// The page's script keeps the state.
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

// clang-format off
EM_JS(void, script_switch_tones, (bool on), {
    if (Module.host) {
        Module.host.tones.switchTo(Boolean(on));
    }
})

EM_JS(void, script_strike_tone, (int index, double frequency, double amplitude, double decay), {
    if (Module.host) {
        Module.host.tones.strike(index, frequency, amplitude, decay);
    }
})
// clang-format on

OsTones *os_tones_create(void) {
    return NULL;
}

void os_tones_destroy(OsTones *tones) {
    script_switch_tones(false);
}

void os_tones_switch(OsTones *tones, bool on) {
    script_switch_tones(on);
}

void os_tones_strike(OsTones *tones, int index, OsTone tone) {
    script_strike_tone(index, tone.frequency, tone.amplitude, tone.decay);
}
// NOLINTEND(misc-unused-parameters)
