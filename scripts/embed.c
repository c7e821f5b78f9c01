// Build tool: `embed OUTPUT.c SYMBOL FILE...` writes the files as one AssetList (base/asset.h).
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_FILE = 3, BYTES_PER_LINE = 32 };

static bool write_bytes(FILE *out, const char *path, int index) {
    FILE *in = fopen(path, "rb");
    if (!in) {
        perror(path);
        return false;
    }
    fprintf(out, "static const unsigned char file%d[] = {", index);
    int count = 0;
    for (int byte = fgetc(in); byte != EOF; byte = fgetc(in)) {
        count++;
        fprintf(out, "%d,%s", byte, count % BYTES_PER_LINE == 0 ? "\n" : "");
    }
    fputs("0};\n", out);
    return fclose(in) == 0;
}

int main(int argc, char **argv) {
    FILE *out = argc > FIRST_FILE ? fopen(argv[1], "w") : NULL;
    if (!out) {
        fputs("usage: embed OUTPUT.c SYMBOL FILE...\n", stderr);
        return 1;
    }
    bool ok = true;
    fputs("#include \"base/asset.h\"\n", out);
    for (int i = FIRST_FILE; i < argc; i++) {
        ok = ok && write_bytes(out, argv[i], i);
    }
    fputs("static const Asset files[] = {\n", out);
    for (int i = FIRST_FILE; i < argc; i++) {
        const char *slash = strrchr(argv[i], '/');
        const char *name = slash ? slash + 1 : argv[i];
        fprintf(out, "{\"%.*s\", (const char *)file%d, sizeof file%d - 1},\n",
                (int)strcspn(name, "."), name, i, i);
    }
    fprintf(out, "};\nconst AssetList %s = {files, %d};\n", argv[2], argc - FIRST_FILE);
    return fclose(out) == 0 && ok ? 0 : 1;
}
