#include "views/chrome/pace_note.h"

#include <math.h>

Text pace_note(const Status *status) {
    if (!status->playing || status->pace >= 0.95) {
        return (Text){""};
    }
    return text_format("slowed to %.0f%%", 100 * fmax(0, status->pace));
}
