// Hashes of chaotic results, pinned from the program itself. If one changes, so do the
// demonstrations that people have prepared. CI runs this from gcc and clang, in debug and release.
#include "sim/workers/analyzer.h"
#include "support/check.h"
#include "support/cli.h"

#include <string.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

// FNV-1a.
static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

static uint64_t hash_of_output(const char *const *arguments) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome = cli_ok(&sandbox, arguments);
    const uint64_t hash = hash_bytes(HASH_START, outcome.out, strlen(outcome.out));
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
    return hash;
}

TEST(a_chaotic_minute_gives_one_table_from_every_build) {
    assert_int_equal(hash_of_output(ARGS("run", "--twin=side", "--duration=60", "--every=1")),
                     UINT64_C(0xa30b153f39504ceb));
}

TEST(a_flip_map_gives_one_table_from_every_build) {
    assert_int_equal(hash_of_output(ARGS("flipmap", "--grid=12", "--duration=30", "--dt=0.002",
                                         "--gyro=0.1", "-o", "-")),
                     UINT64_C(0xe5d615040694bc17));
}

TEST(a_section_gives_one_table_from_every_build) {
    assert_int_equal(
        hash_of_output(ARGS("poincare", "--orbits=5", "--duration=40", "--dt=0.001", "-o", "-")),
        UINT64_C(0x1f8a268c61ddb9a3));
}

TEST(a_sweep_gives_one_table_from_every_build) {
    assert_int_equal(
        hash_of_output(ARGS("bifurcation", "--count=7", "--duration=40", "--dt=0.001", "-o", "-")),
        UINT64_C(0x993c82132c4c6e29));
}

TEST(a_lyapunov_spectrum_gives_one_table_from_every_build) {
    assert_int_equal(hash_of_output(ARGS("lyapunov", "--duration=40", "-o", "-")),
                     UINT64_C(0x9d9f45d00774d934));
}

// No command prints a cloud, so this asks the workers for it.
TEST(a_cloud_ends_in_the_same_places_from_every_build) {
    const Scene scene = check_scene("cloud = 21");
    const Run run = run_start(&scene, false);
    Analyzer *analyzer = analyzer_create(2);
    analyzer_finish(analyzer, &scene, &run, 30);
    const CloudPicture *cloud = analyzer_cloud(analyzer);
    assert_int_equal(cloud->count, 21);
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < cloud->count; i++) {
        const CloudPoint *point = &cloud->points[i];
        hash = hash_bytes(hash, &point->x, sizeof point->x);
        hash = hash_bytes(hash, &point->y, sizeof point->y);
    }
    analyzer_destroy(analyzer);
    assert_int_equal(hash, UINT64_C(0xd67357184cf41656));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chaotic_minute_gives_one_table_from_every_build),
        cmocka_unit_test(a_flip_map_gives_one_table_from_every_build),
        cmocka_unit_test(a_section_gives_one_table_from_every_build),
        cmocka_unit_test(a_sweep_gives_one_table_from_every_build),
        cmocka_unit_test(a_lyapunov_spectrum_gives_one_table_from_every_build),
        cmocka_unit_test(a_cloud_ends_in_the_same_places_from_every_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
