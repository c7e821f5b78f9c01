// Files that are no whole film, and films that must not lead ffmpeg to any other file.
#include "numbered.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define H264 "-c:v", "libx264", "-pix_fmt", "yuv420p"

static Error refusal_of(const char *path) {
    Error error = {0};
    FilmFacts facts;
    Film *film = film_open(path, &error);
    if (film) {
        assert_int_equal(film_facts(film, 120, &facts, &error), FILM_FAILED);
    }
    film_close(film);
    return error;
}

static void assert_refused(const Sandbox *sandbox, const char *name, const char *words) {
    const Error error = refusal_of(sandbox_path(sandbox, name).s);
    assert_contains(error.message, name);
    assert_contains(error.message, words);
    assert_int_equal(error.kind, ERROR_INPUT);
}

TEST(what_is_no_film_is_named_as_such) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "words.avi", "These are only words.\n");
    sandbox_write(&sandbox, "nothing.mp4", "");
    sandbox_make_folder(&sandbox, "folder.mp4");
    assert_int_equal(mkfifo(sandbox_path(&sandbox, "pipe.mp4").s, 0600), 0);
    numbered_make(&sandbox, ARGS("-frames:v", "1", H264, "one.mp4"));
    numbered_ffmpeg(&sandbox, ARGS("-f", "lavfi", "-i", "sine=duration=0.2", "sound.mp4"));

    assert_refused(&sandbox, "words.avi", "is not a film");
    assert_refused(&sandbox, "nothing.mp4", "is empty");
    assert_refused(&sandbox, "missing.mp4", "No such file");
    assert_refused(&sandbox, "folder.mp4", "not a folder or a pipe");
    assert_refused(&sandbox, "pipe.mp4", "not a folder or a pipe");
    assert_refused(&sandbox, "one.mp4", "only one picture");
    assert_refused(&sandbox, "sound.mp4", "no video track");
    sandbox_destroy(&sandbox);
}

TEST(a_film_that_is_cut_short_is_refused) {
    const Sandbox sandbox = sandbox_create();
    numbered_make(&sandbox, ARGS(H264, "index-last.mp4", H264, "-movflags", "faststart",
                                 "index-first.mp4", H264, "a.mkv"));
    const char *const names[] = {"index-last.mp4", "index-first.mp4", "a.mkv"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        size_t size = 0;
        char *bytes = sandbox_read(&sandbox, names[i], &size);
        sandbox_write_bytes(&sandbox, names[i], bytes, i == 0 ? size / 2 : size * 7 / 8);
        free(bytes);
        assert_refused(&sandbox, names[i], "cut short");
    }
    sandbox_destroy(&sandbox);
}

TEST(damage_stops_the_frames_and_the_rest_can_be_used) {
    const Sandbox sandbox = sandbox_create();
    numbered_make(&sandbox, ARGS(H264, "-g", "10", "a.mp4"));
    size_t size = 0;
    char *bytes = sandbox_read(&sandbox, "a.mp4", &size);
    memset(bytes + size * 2 / 5, 0xFF, 200);
    sandbox_write_bytes(&sandbox, "a.mp4", bytes, size);
    free(bytes);

    FilmFacts facts;
    FilmFrame frame;
    Error error = {0};
    Film *film = numbered_open(sandbox_path(&sandbox, "a.mp4").s, &facts);
    film_seek(film, NAN, NAN, 1000);
    for (int i = 0; numbered_await(film, &frame, &error) == FILM_READY; i++) {
        assert_int_equal(numbered_read(&frame), i);
    }
    assert_contains(error.message, "a.mp4 is damaged at about");
    film_seek(film, 2.8, NAN, 1000);
    frame = numbered_next(film);
    assert_int_equal(numbered_read(&frame), 84);
    film_close(film);
    sandbox_destroy(&sandbox);
}

TEST(films_beyond_the_limits_are_refused) {
    const Sandbox sandbox = sandbox_create();
    numbered_make(&sandbox, ARGS("-vf", "setpts=N*60/TB", H264, "long.mkv", "-vf",
                                 "scale=8200:16,setsar=1", "-frames:v", "2", H264, "wide.mp4"));
    sandbox_write(&sandbox, "large.mp4", "all holes");
    assert_int_equal(truncate(sandbox_path(&sandbox, "large.mp4").s, 17000000000), 0);
    assert_refused(&sandbox, "long.mkv", "60 minutes");
    assert_refused(&sandbox, "wide.mp4", "8200×16 pixels");
    assert_refused(&sandbox, "large.mp4", "16 GB");
    sandbox_destroy(&sandbox);
}

TEST(lists_of_other_files_are_not_followed) {
    const Sandbox sandbox = sandbox_create();
    numbered_make(&sandbox, ARGS(H264, "other.ts", "-frames:v", "3", "other%d.png"));
    sandbox_write(&sandbox, "script.mp4", "ffconcat version 1.0\nfile other.ts\n");
    sandbox_write(&sandbox, "list.m3u8",
                  "#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\nother.ts\n#EXT-X-ENDLIST\n");
    sandbox_write(&sandbox, "other%d.png", "a pattern");
    const char *const names[] = {"script.mp4", "list.m3u8", "other%d.png"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        numbered_ffmpeg(&sandbox, ARGS("-i", names[i], "-f", "null", "-")); // unguarded, it does
        assert_refused(&sandbox, names[i], "is not a film");
    }
    sandbox_destroy(&sandbox);
}

static size_t last_place_of(const char *bytes, size_t size, const char *box) {
    size_t place = size - 4;
    while (memcmp(bytes + place, box, 4) != 0) {
        place--;
    }
    return place;
}

// Of a box whose name is at `name`. None here reaches 64 kB.
static void grow_box(char *name, int bytes) {
    const int size = 256 * (uint8_t)name[-2] + (uint8_t)name[-1] + bytes;
    name[-2] = (char)(size / 256);
    name[-1] = (char)(size % 256);
}

// A copy of other.mov whose own frames are blank, and whose track has a QuickTime alias to that
// file.
static void write_reference_film(const Sandbox *sandbox, const char *name) {
    enum { LEVELS_AT = 130, PATH_AT = 150, ALIAS_BYTES = 168 };
    char alias[ALIAS_BYTES] = {[LEVELS_AT + 1] = 1, [LEVELS_AT + 3] = 1};
    memcpy(alias + PATH_AT, "\0\2\0\x0A:other.mov\xFF\xFF\0", ALIAS_BYTES - PATH_AT);

    size_t size = 0;
    char *bytes = realloc(sandbox_read(sandbox, "other.mov", &size), 1 << 16);
    assert_true(size + ALIAS_BYTES < 1 << 16);
    const size_t frames = last_place_of(bytes, size, "mdat") + 4;
    memset(bytes + frames, 0, last_place_of(bytes, size, "moov") - 4 - frames);
    char *entry = bytes + last_place_of(bytes, size, "url ");
    const char *const boxes[] = {"moov", "trak", "mdia", "minf", "dinf", "dref", "url "};
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        grow_box(bytes + last_place_of(bytes, size, boxes[i]), ALIAS_BYTES);
    }
    memcpy(entry, "alis\0\0\0", 8);
    memmove(entry + 8 + ALIAS_BYTES, entry + 8, (size_t)(bytes + size - entry) - 8);
    memcpy(entry + 8, alias, ALIAS_BYTES);
    sandbox_write_bytes(sandbox, name, bytes, size + ALIAS_BYTES);
    free(bytes);
}

TEST(a_reference_to_another_film_is_not_followed) {
    const Sandbox sandbox = sandbox_create();
    numbered_make(&sandbox, ARGS(H264, "other.mov"));
    write_reference_film(&sandbox, "reference.mov");
    // Told to, it does.
    numbered_ffmpeg(
        &sandbox, ARGS("-xerror", "-enable_drefs", "1", "-i", "reference.mov", "-f", "null", "-"));
    assert_refused(&sandbox, "reference.mov", "is not a film");
    sandbox_destroy(&sandbox);
}

TEST(odd_names_stay_names) {
    const Sandbox sandbox = sandbox_create();
    numbered_make(&sandbox, ARGS(H264, "a.mp4", "-vf", "reverse", H264, "other.ts"));
    const char *const names[] = {"-i", "concat:other.ts", "file:other.ts", "10:30 'é', 100%d.mp4"};
    Path before;
    assert_non_null(getcwd(before.s, sizeof before.s));
    assert_int_equal(chdir(sandbox.home.s), 0);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(link("a.mp4", names[i]), 0);
        FilmFacts facts;
        Film *film = numbered_open(names[i], &facts);
        film_seek(film, 1, 1, 1000);
        const FilmFrame frame = numbered_next(film);
        assert_int_equal(numbered_read(&frame), NUMBERED_FPS);
        film_close(film);
    }
    assert_int_equal(chdir(before.s), 0);
    sandbox_destroy(&sandbox);
}

TEST(a_missing_ffmpeg_is_explained) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "a.mp4", "never read");
    Path programs = {0};
    text_append(programs.s, sizeof programs.s, "%s", getenv("PATH"));
    setenv("PATH", sandbox.home.s, 1);
    const Error error = refusal_of(sandbox_path(&sandbox, "a.mp4").s);
    setenv("PATH", programs.s, 1);
    assert_contains(error.message, "the ffmpeg program, which was not found");
    assert_int_equal(error.kind, ERROR_FAILED);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_no_film_is_named_as_such),
        cmocka_unit_test(a_film_that_is_cut_short_is_refused),
        cmocka_unit_test(damage_stops_the_frames_and_the_rest_can_be_used),
        cmocka_unit_test(films_beyond_the_limits_are_refused),
        cmocka_unit_test(lists_of_other_files_are_not_followed),
        cmocka_unit_test(a_reference_to_another_film_is_not_followed),
        cmocka_unit_test(odd_names_stay_names),
        cmocka_unit_test(a_missing_ffmpeg_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
