// Any text as a typed value or an option. The first byte picks the key.
#include "fuzz/invariant.h"

#include "scene/scene_check.h"
#include "scene/value.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    const Key key = (Key)(data[0] % KEY_COUNT);
    char *text = strndup((const char *)data + 1, size - 1);
    const Scene before = scene_defaults();
    Scene scene = before;
    Error error = {0};
    Key blamed = 0;
    if (!value_parse(&scene, key, text, &error)) {
        invariant_clear_refusal(&error);
        invariant_require(keys_compare(&before, &scene) == EFFECT_NONE,
                          "a refusal changes nothing");
    } else if (scene_check(&scene, &blamed, &error)) {
        invariant_round_trip(&scene);
    }
    free(text);
    return 0;
}
