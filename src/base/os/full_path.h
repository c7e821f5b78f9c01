// Paths that do not depend on the working folder.
#pragma once

#include "base/path.h"

// The folder's absolute path, free of "." and "..". An empty name is the working folder. One that
// cannot be followed comes back as it is.
Path os_full_folder(const char *folder);
