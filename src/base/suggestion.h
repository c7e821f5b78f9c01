// Finds the name that a mistyped one was meant to be, if any is near enough.
#pragma once

// Begin with `typed` alone.
typedef struct {
    const char *typed;
    const char *name; // the nearest so far; NULL while none is near
    int slips;        // between the two
} Suggestion;

// Of names that are equally near, the first wins. `name` must outlive the suggestion.
void suggestion_consider(Suggestion *suggestion, const char *name);

// Likewise for a name that people also know by `alias`.
void suggestion_consider_alias(Suggestion *suggestion, const char *name, const char *alias);
