// A scratch folder in the build tree: the home and working folder of the programs a test starts.
// A failed test leaves it behind to be looked at.
#pragma once

#include "base/os/os.h"

typedef struct {
    Path root; // the harness keeps its own files here
    Path home; // starts empty
} Sandbox;

Sandbox sandbox_create(void);
void sandbox_destroy(const Sandbox *sandbox);

// Names are relative to the home folder.
Path sandbox_path(const Sandbox *sandbox, const char *name);
bool sandbox_has(const Sandbox *sandbox, const char *name);
void sandbox_make_folder(const Sandbox *sandbox, const char *name);
void sandbox_write(const Sandbox *sandbox, const char *name, const char *text);
void sandbox_write_bytes(const Sandbox *sandbox, const char *name, const void *bytes, size_t size);

// The whole file with a NUL after it, for the caller to free. `size` may be NULL.
char *sandbox_read(const Sandbox *sandbox, const char *name, size_t *size);
void sandbox_assert_text(const Sandbox *sandbox, const char *name, const char *expected);

// The entries of a folder, hidden ones too; "." is the home folder.
int sandbox_count(const Sandbox *sandbox, const char *folder);
