#include "recording/file_kind.h"
#include "scene/recording_file.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <sys/stat.h>

TEST(files_are_told_apart_by_name_and_start) {
    const struct {
        const char *name, *start;
        FileKind kind;
    } cases[] = {
        {"IMG_0042.MOV", "damaged", FILE_KIND_FILM},
        {"download", "....ftypisom", FILE_KIND_FILM},
        {"misnamed.csv", "\x1A\x45\xDF\xA3", FILE_KIND_FILM},
        {"Angles.CSV", "g = 9.8\n", FILE_KIND_TABLE},
        {"export.txt", "mass A\nt\tx\ty\n0,0\t1\t2\n", FILE_KIND_TABLE},
        {"log", "rate = 100\r\n\"0\";1\r\n-.1;2\r\n", FILE_KIND_TABLE},
        {"project", "<?xml?>\n<object class=\"org.opensourcephysics.x\">", FILE_KIND_TABLE},
        {"scene.txt", "\xEF\xBB\xBF# 1 rod\nm2 = 3\n", FILE_KIND_SCENE},
        {"scene.ini", "1\n2\n3\n", FILE_KIND_SCENE},
        {"scene", "g = 1.62\n", FILE_KIND_SCENE},
        {"picture", "\x89PNG\r\n1\n2\n", FILE_KIND_SCENE},
        {"empty", "", FILE_KIND_SCENE},
    };
    const Sandbox sandbox = sandbox_create();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sandbox_write(&sandbox, cases[i].name, cases[i].start);
        if (file_kind(sandbox_path(&sandbox, cases[i].name).s) != cases[i].kind) {
            fail_msg("%s", cases[i].name);
        }
    }
    sandbox_destroy(&sandbox);
}

TEST(what_cannot_be_read_goes_by_its_name) {
    assert_int_equal(file_kind("moon"), FILE_KIND_SCENE);
    assert_int_equal(file_kind("missing.mp4"), FILE_KIND_FILM);
    assert_int_equal(file_kind("missing.csv"), FILE_KIND_TABLE);
    assert_int_equal(file_kind(RECORDING_SAMPLE), FILE_KIND_FILM);

    // To open it would wait for a writer.
    const Sandbox sandbox = sandbox_create();
    assert_int_equal(mkfifo(sandbox_path(&sandbox, "pipe").s, 0600), 0);
    assert_int_equal(file_kind(sandbox_path(&sandbox, "pipe").s), FILE_KIND_SCENE);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_are_told_apart_by_name_and_start),
        cmocka_unit_test(what_cannot_be_read_goes_by_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
