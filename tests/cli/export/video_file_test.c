// Telling a whole file of ffmpeg's from one that a full disk has cut.
#include "export/video_file.h"

#include "support/check.h"
#include "support/subprocess.h"

#include <stdlib.h>

static bool passes(bool (*is_whole)(FILE *file), char *bytes, size_t size) {
    FILE *file = fmemopen(bytes, size, "rb");
    const bool whole = is_whole(file);
    fclose(file);
    return whole;
}

static void expect_only_all_of(const char *name, const char *frames, bool (*is_whole)(FILE *file)) {
    const Sandbox sandbox = sandbox_create();
    Outcome made = subprocess_run(
        &sandbox, (Launch){"ffmpeg", ARGS("-f", "lavfi", "-i", "testsrc=size=48x32", "-frames:v",
                                          frames, "-movflags", "+faststart", name)});
    assert_exit(&made, 0);
    size_t size = 0;
    char *bytes = sandbox_read(&sandbox, name, &size);
    assert_true(passes(is_whole, bytes, size));
    for (size_t cut = 1; cut < size; cut++) {
        assert_false(passes(is_whole, bytes, cut));
    }
    free(bytes);
    outcome_destroy(&made);
    sandbox_destroy(&sandbox);
}

TEST(a_file_that_is_cut_at_any_byte_is_not_whole) {
    expect_only_all_of("a.mp4", "5", video_file_is_whole_mp4);
    expect_only_all_of("a.gif", "5", video_file_is_whole_gif);
    expect_only_all_of("a.png", "1", video_file_is_whole_png);
}

TEST(an_mp4_may_give_the_size_of_its_frames_in_eight_bytes_as_one_over_4_gb_does) {
    char bytes[] = "\0\0\0\10moov"
                   "\0\0\0\1mdat\0\0\0\0\0\0\0\22xy";
    assert_true(passes(video_file_is_whole_mp4, bytes, sizeof bytes - 1));
    assert_false(passes(video_file_is_whole_mp4, bytes, sizeof bytes - 2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_is_cut_at_any_byte_is_not_whole),
        cmocka_unit_test(
            an_mp4_may_give_the_size_of_its_frames_in_eight_bytes_as_one_over_4_gb_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
