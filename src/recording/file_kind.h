// Tells a film from a table from a scene.
#pragma once

// A lesson, and a picture that holds a scene, count as scenes. Tracker's projects count as tables.
typedef enum { FILE_KIND_SCENE, FILE_KIND_TABLE, FILE_KIND_FILM } FileKind;

// By the file's first bytes and its name. A pipe, or a file that cannot be read, goes by its name
// alone. What is nothing else is a scene, as the names of the built-in ones are.
FileKind file_kind(const char *path);
