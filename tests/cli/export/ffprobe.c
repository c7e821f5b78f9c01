#include "cli/export/ffprobe.h"

#include "support/check.h"

Outcome ffprobe_expect(const Sandbox *sandbox, const char *name, VideoFacts expected) {
    const Outcome outcome = subprocess_run(
        sandbox, (Launch){"ffprobe", ARGS("-v", "error", "-count_frames", "-show_streams",
                                          text_format("file:%s", name).s)});
    assert_exit(&outcome, 0);
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, text_format("\ncodec_name=%s\n", expected.codec).s);
    assert_contains(outcome.out,
                    text_format("\nwidth=%d\nheight=%d\n", expected.width, expected.height).s);
    assert_contains(outcome.out, text_format("\nnb_read_frames=%d\n", expected.frames).s);
    assert_contains(outcome.out, text_format("\nduration=%f\n", expected.length).s);
    return outcome;
}
