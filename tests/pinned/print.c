// Prints the pinned hashes for the tests of the ports: "result NAME PINNED COMPUTED" for those that
// it computes, and "command PINNED ARGUMENT..." for those that the program itself is to print.
#include "pinned.h"

#include <inttypes.h>
#include <stdio.h>

int main(void) {
    for (int i = 0; i < PINNED_RESULTS; i++) {
        const PinnedResult *result = &pinned_results[i];
        printf("result %s %" PRIx64 " %" PRIx64 "\n", result->name, result->hash,
               result->compute());
    }
    for (int i = 0; i < PINNED_COMMANDS; i++) {
        printf("command %" PRIx64, pinned_commands[i].hash);
        for (const char *const *word = pinned_commands[i].arguments; *word; word++) {
            printf(" %s", *word);
        }
        putchar('\n');
    }
    return 0;
}
