// What the program asks of the operating system: the clock, priorities, files and folders.
//
// A platform implements the headers of this folder, less the two functions of os.c. Paths are
// UTF-8.
#pragma once

#include "base/error.h"
#include "base/path.h"

#include <stddef.h>
#include <stdint.h>

// The first call of main. Among other things it makes a file-size limit fail the write, where it
// would end the program.
void os_prepare_program(void);

// Seconds on the monotonic clock.
double os_clock(void);

// Lets other threads go before this one, without starving it on a busy machine.
void os_give_way(void);

bool os_stderr_is_terminal(void);

// Closes a terminal that was opened for this program alone, as Windows does on a double click.
// Returns whether standard error now leads nowhere.
bool os_close_own_terminal(void);

// Changes whenever the file is saved; 0 if there is no such file.
int64_t os_file_stamp(const char *path);

// The whole file with a NUL after it, for the caller to free. Reads at most `limit` + 1 bytes,
// so a `size` above `limit` means that the file is too large.
char *os_read(const char *path, size_t limit, size_t *size, Error *error);

// The folder for the user's scenes and exports: Pendula in the home folder, or on Windows in
// Documents. It may not exist.
Path os_user_folder(void);

// The page that came with this program; empty if there is none.
Path os_installed_page(void);

// Succeeds if it is there already.
bool os_make_folder(const char *path, Error *error);

// Calls `visit` with the path of each entry of the folder that is not hidden, in order of name.
typedef void OsVisit(void *context, const char *path);
void os_list(const char *folder, OsVisit *visit, void *context);
