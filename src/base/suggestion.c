#include "base/suggestion.h"

#include "base/text.h"

#include <string.h>

enum { SHORTEST_START = 3 }; // letters that may stand for a longer name

// Any two short words are only a few slips apart.
static int slips_allowed(const char *typed, const char *name) {
    const size_t longer = strlen(typed) > strlen(name) ? strlen(typed) : strlen(name);
    if (longer >= 7) {
        return 2;
    }
    return longer >= 3 ? 1 : 0;
}

static void keep_if_nearer(Suggestion *suggestion, const char *name, int slips) {
    if (!suggestion->name || slips < suggestion->slips) {
        suggestion->name = name;
        suggestion->slips = slips;
    }
}

void suggestion_consider(Suggestion *suggestion, const char *name) {
    const char *typed = suggestion->typed;
    const int slips = text_distance(typed, name);
    const bool completes = strlen(typed) >= SHORTEST_START && text_starts(name, typed);
    if (completes || slips <= slips_allowed(typed, name)) {
        keep_if_nearer(suggestion, name, slips);
    }
}

void suggestion_consider_alias(Suggestion *suggestion, const char *name, const char *alias) {
    suggestion_consider(suggestion, name);
    if (text_same(suggestion->typed, alias)) {
        keep_if_nearer(suggestion, name, 0);
    }
}
