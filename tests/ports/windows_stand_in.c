// Plays the other Windows programs that Pendula meets.
//
//   stand-in hold FILE   a spreadsheet: keeps the file open until its own input ends
//   stand-in ARGUMENT... ffmpeg or a browser: adds its arguments and the size of its input to the
//                        file STAND_IN_LOG, and copies STAND_IN_VIDEO to a last argument
//                        "file:PATH"
//   stand-in ... pipe:1  ffmpeg on a film: writes its arguments to NAME.call in the folder
//                        STAND_IN_RELAY, and prints what the test then puts in NAME.err and
//                        NAME.out
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static unsigned long read_all_input(void) {
    char block[1 << 16];
    unsigned long total = 0;
    DWORD size = 0;
    while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), block, sizeof block, &size, NULL) && size > 0) {
        total += size;
    }
    return total;
}

static int hold(const wchar_t *path) {
    if (CreateFileW(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL) ==
        INVALID_HANDLE_VALUE) {
        return EXIT_FAILURE;
    }
    puts("held");
    fflush(stdout);
    read_all_input();
    return EXIT_SUCCESS;
}

// One line, with tabs between the words.
static void log_call(const wchar_t *path, int count, wchar_t **words, unsigned long input_size) {
    FILE *log = _wfopen(path, L"ab");
    for (int i = 1; i < count; i++) {
        char word[8192] = "";
        WideCharToMultiByte(CP_UTF8, 0, words[i], -1, word, sizeof word, NULL, NULL);
        fprintf(log, "%s\t", word);
    }
    fprintf(log, "%lu\n", input_size);
    fclose(log);
}

// Waits for the file to appear.
static void print_file(const wchar_t *name, const wchar_t *ending, FILE *output) {
    wchar_t path[MAX_PATH];
    swprintf(path, MAX_PATH, L"%ls.%ls", name, ending);
    FILE *file = NULL;
    while (!(file = _wfopen(path, L"rb"))) {
        Sleep(20);
    }
    _setmode(_fileno(output), _O_BINARY);
    char block[1 << 16];
    size_t size = 0;
    while ((size = fread(block, 1, sizeof block, file)) > 0) {
        fwrite(block, 1, size, output);
    }
    fflush(output);
    fclose(file);
}

static int relay(int count, wchar_t **words) {
    wchar_t name[MAX_PATH];
    wchar_t call[MAX_PATH];
    swprintf(name, MAX_PATH, L"%ls\\%lu-%lu", _wgetenv(L"STAND_IN_RELAY"), GetCurrentProcessId(),
             GetTickCount());
    swprintf(call, MAX_PATH, L"%ls.call", name);
    log_call(name, count, words, 0);
    MoveFileW(name, call);
    print_file(name, L"err", stderr);
    print_file(name, L"out", stdout);
    return EXIT_SUCCESS;
}

int wmain(int count, wchar_t **words);

int wmain(int count, wchar_t **words) {
    if (count == 3 && wcscmp(words[1], L"hold") == 0) {
        return hold(words[2]);
    }
    if (wcscmp(words[count - 1], L"pipe:1") == 0) {
        return relay(count, words);
    }
    const int is_browser = count == 2;
    log_call(_wgetenv(L"STAND_IN_LOG"), count, words, is_browser ? 0 : read_all_input());
    const wchar_t *last = words[count - 1];
    if (!is_browser && wcsncmp(last, L"file:", wcslen(L"file:")) == 0 &&
        !CopyFileW(_wgetenv(L"STAND_IN_VIDEO"), last + wcslen(L"file:"), FALSE)) {
        fputs("no video to copy\n", stderr);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
