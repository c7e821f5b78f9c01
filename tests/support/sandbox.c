#include "support/sandbox.h"

#include "support/check.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

Sandbox sandbox_create(void) {
    Sandbox sandbox = {.root = {BUILD_DIR "/sandbox-XXXXXX"}};
    assert_non_null(mkdtemp(sandbox.root.s));
    sandbox.home = path_join(sandbox.root.s, "home");
    assert_int_equal(mkdir(sandbox.home.s, 0777), 0);
    return sandbox;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

void sandbox_destroy(const Sandbox *sandbox) {
    assert_int_equal(nftw(sandbox->root.s, remove_entry, 16, FTW_DEPTH | FTW_PHYS), 0);
}

Path sandbox_path(const Sandbox *sandbox, const char *name) {
    return path_join(sandbox->home.s, name);
}

bool sandbox_has(const Sandbox *sandbox, const char *name) {
    return os_file_stamp(sandbox_path(sandbox, name).s) != 0;
}

void sandbox_make_folder(const Sandbox *sandbox, const char *name) {
    assert_int_equal(mkdir(sandbox_path(sandbox, name).s, 0777), 0);
}

void sandbox_write_bytes(const Sandbox *sandbox, const char *name, const void *bytes, size_t size) {
    FILE *file = fopen(sandbox_path(sandbox, name).s, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void sandbox_write(const Sandbox *sandbox, const char *name, const char *text) {
    sandbox_write_bytes(sandbox, name, text, strlen(text));
}

char *sandbox_read(const Sandbox *sandbox, const char *name, size_t *size) {
    const Path path = sandbox_path(sandbox, name);
    struct stat status;
    const size_t limit = stat(path.s, &status) == 0 ? (size_t)status.st_size : 0;
    Error error;
    size_t length = 0;
    char *bytes = os_read(path.s, limit, &length, &error);
    if (!bytes) {
        fail_msg("%s", error.message);
    }
    if (size) {
        *size = length;
    }
    return bytes;
}

void sandbox_assert_text(const Sandbox *sandbox, const char *name, const char *expected) {
    char *text = sandbox_read(sandbox, name, NULL);
    assert_string_equal(text, expected);
    free(text);
}

int sandbox_count(const Sandbox *sandbox, const char *folder) {
    DIR *entries = opendir(sandbox_path(sandbox, folder).s);
    if (!entries) {
        fail_msg("no folder %s", folder);
        return 0;
    }
    int count = -2; // "." and ".."
    while (readdir(entries)) {
        count++;
    }
    closedir(entries);
    return count;
}
