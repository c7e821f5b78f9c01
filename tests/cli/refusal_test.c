// Bad options and files: exit code 2, one message, and nothing touched.
#include "support/check.h"
#include "support/cli.h"

typedef struct {
    const char *arguments[8];
    const char *parts[4];
} Case;

static void check_cases(const Case *cases, int count) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "bad.ini", "m1 = 2\n\nl1 = 2 kg\n");
    sandbox_write(&sandbox, "old.csv", "old");
    sandbox_make_folder(&sandbox, "folder.csv");
    for (int i = 0; i < count; i++) {
        cli_refuses(&sandbox, cases[i].arguments, 2, cases[i].parts);
    }
    sandbox_assert_text(&sandbox, "old.csv", "old");
    const int settings_folders = sandbox_has(&sandbox, ".local") ? 1 : 0;
    assert_int_equal(sandbox_count(&sandbox, "."), 3 + settings_folders);
    sandbox_destroy(&sandbox);
}

TEST(a_bad_option_is_named) {
    static const Case cases[] = {
        {{"run", "--tehta1=5"}, {"--tehta1", "--theta1"}},
        {{"run", "--dur=5"}, {"--dur"}},
        {{"run", "--summ"}, {"--summ"}},
        {{"run", "-x"}, {"-x"}},
        {{"run", "--m1"}, {"--m1"}},
        {{"run", "-o"}, {"-o"}},
        {{"run", "--summary=yes"}, {"--summary"}},
        {{"run", "--fullscreen"}, {"--fullscreen"}},
        {{"--summary"}, {"--summary"}},
        {{"run", "twins", "gentle"}, {"gentle"}},
        {{"list", "twins"}, {"twins"}},
        {{"rnu"}, {"rnu", "'run'"}},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(a_bad_value_is_named_with_what_is_allowed) {
    static const Case cases[] = {
        {{"run", "--m1=0", "-o", "old.csv"}, {"--m1", "0.001 to 100000 kg"}},
        {{"--m1=1,500"}, {"--m1", "ambiguous"}},
        {{"run", "--duration=inf"}, {"--duration", "above 0"}},
        {{"run", "--every=0"}, {"--every", "allowed"}},
        {{"run", "--every=nan"}, {"--every"}},
        {{"run", "twins", "--nudge-in=m1", "--nudge=-1"}, {"--nudge", "m1"}},
        {{"render", "--at=-1", "-o", "a.png"}, {"--at"}},
        {{"render", "--size=640", "-o", "a.png"}, {"--size"}},
        {{"render", "--size=0x0", "-o", "a.png"}, {"--size"}},
        {{"render", "--size=640x480x2", "-o", "a.png"}, {"--size"}},
        {{"render", "--theme=blue", "-o", "a.png"}, {"--theme", "dark", "light"}},
        {{"--quit-after=soon"}, {"--quit-after"}},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(a_bad_scene_is_named_even_with_no_display) {
    static const Case cases[] = {
        {{"run", "bad.ini", "-o", "old.csv"}, {"bad.ini:3: l1", "m, cm, mm"}},
        {{"bad.ini"}, {"bad.ini:3"}},
        {{"save", "missing.ini"}, {"missing.ini", "no such file"}},
        {{"twnis"}, {"did you mean 'twins'"}},
        {{"run", "folder.csv"}, {"folder.csv", "folder"}},
        {{"run", "old.csv"}, {"old.csv", "no rows of numbers"}},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(an_output_of_the_wrong_kind_is_refused) {
    static const Case cases[] = {
        {{"run", "-o", "old.csv", "-o", "a.txt"}, {"a.txt", ".csv"}},
        {{"run", "-o", "a"}, {".csv"}},
        {{"run", "-o", "a.mp4"}, {"a.mp4"}},
        {{"run", "-o", "folder.csv"}, {"folder.csv", "folder"}},
        {{"save", "-o", "old.csv"}, {"old.csv", ".ini"}},
        {{"render"}, {"-o"}},
        {{"--record", "a.png"}, {"--record", ".csv"}},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(work_past_a_limit_is_refused_before_it_starts) {
    static const Case cases[] = {
        {{"run", "--duration=1.1e7", "--dt=1ms", "-o", "old.csv"}, {"duration", "steps"}},
        {{"run", "--duration=1e300"}, {"duration", "steps"}},
        {{"render", "--at=1e9", "-o", "a.png"}, {"--at", "steps"}},
        {{"render", "--size=8193x600", "-o", "a.png"}, {"--size", "8192"}},
        {{"render", "--size=99999999999999999999x600", "-o", "a.png"}, {"--size", "8192"}},
        {{"run", "--m1=1g", "--m2=1e5", "--l1=1cm", "--omega2=36000"}, {"1e-8 s"}},
    };
    check_cases(cases, COUNT_OF(cases));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_option_is_named),
        cmocka_unit_test(a_bad_value_is_named_with_what_is_allowed),
        cmocka_unit_test(a_bad_scene_is_named_even_with_no_display),
        cmocka_unit_test(an_output_of_the_wrong_kind_is_refused),
        cmocka_unit_test(work_past_a_limit_is_refused_before_it_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
