// Prints the bash completion, from the tables of commands, options, keys and scenes.
#include "cli/command.h"
#include "scene/scene_load.h"

#include <stdio.h>
#include <string.h>

static void print_assets(const AssetList *list) {
    for (int i = 0; i < list->count; i++) {
        printf(" %s", list->items[i].name);
    }
}

static void print_names(void) {
    printf("    local commands='");
    for (int i = 1; command_at(i); i++) {
        printf(" %s", command_at(i)->name);
    }
    printf("'\n    local scenes='");
    print_assets(&scene_assets);
    print_assets(&lesson_assets);
    printf("'\n    local keys='");
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (key_is_listed(key)) {
            printf(" --%s", key_option(key).s);
        }
    }
    puts("'");
}

// The extensions of the files that it opens.
static Text inputs_of(const Command *command) {
    return text_format(
        "%s%s%s", command->sceneless ? "" : ".ini .png",
        command_takes(command, OPTION_TIP) ? " .mp4 .MP4 .mov .MOV .m4v .webm .mkv .avi" : "",
        command_takes(command, OPTION_COLUMNS) ? " .csv .CSV .tsv .txt .dat .log .trk" : "");
}

static void print_command(const Command *command) {
    printf("    %s) options='", *command->name ? command->name : "*");
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (command_takes(command, option)) {
            printf(" --%s", option_row(option)->name);
        }
    }
    printf("' formats='%s' inputs='%s'%s ;;\n", format_names(command->formats).s,
           inputs_of(command).s, command->sceneless ? " keys= scenes=" : "");
}

// Empty for an option that takes a number.
static Text words_of(Option option) {
    Text words = {""};
    for (int i = 0; option == OPTION_ONLY && i < PART_CHOICES; i++) {
        text_append(words.s, sizeof words.s, " %s", part_name(part_choice(i)));
    }
    if (strchr(option_row(option)->value, '|')) {
        words = text_format("%s", option_row(option)->value);
        for (char *bar = strchr(words.s, '|'); bar; bar = strchr(bar, '|')) {
            *bar = ' ';
        }
    }
    return words;
}

// What may follow each option that takes a value.
static void print_values(void) {
    puts("    -o | --output) _pendula_files $formats ;;\n"
         "    --compare) words=$scenes; _pendula_files .ini .png ;;\n"
         "    --record) _pendula_files .csv ;;");
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (option_row(option)->value && option != OPTION_OUTPUT && option != OPTION_RECORD &&
            option != OPTION_COMPARE && option != OPTION_G) { // which is also a key
            printf("    --%s) words='%s' ;;\n", option_row(option)->name, words_of(option).s);
        }
    }
    for (Key key = 0; key < KEY_COUNT; key++) {
        printf("    --%s) [[ $keys ]] && words='", key_option(key).s);
        for (const Word *word = key_row(key)->words; word && word->name; word++) {
            printf(" %s", word->name);
        }
        puts("' ;;");
    }
}

int main(void) {
    puts("# bash completion for pendula\n"
         "\n"
         "# Offers the folders, and the files with one of these extensions.\n"
         "_pendula_files() {\n"
         "    local extension\n"
         "    compopt -o filenames 2>/dev/null\n"
         "    mapfile -t COMPREPLY < <(\n"
         "        compgen -d -- \"$current\"\n"
         "        for extension; do compgen -f -X \"!*$extension\" -- \"$current\"; done\n"
         "    )\n"
         "}\n"
         "\n"
         "_pendula() {\n"
         "    local current=$2 previous=$3 options formats inputs words=\n"
         "    COMPREPLY=()\n"
         "    # bash parts --name=value at the equals sign.\n"
         "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    [[ $current == = ]] && current=");
    print_names();
    puts("    case ${COMP_WORDS[1]} in");
    for (int i = 1; command_at(i); i++) {
        print_command(command_at(i));
    }
    print_command(&window_command);
    puts("    esac\n"
         "    case $previous in");
    print_values();
    puts("    *)\n"
         "        if [[ $current == -* ]]; then\n"
         "            words=\"$options $keys\"\n"
         "        else\n"
         "            words=$scenes\n"
         "            ((COMP_CWORD == 1)) && words+=$commands\n"
         "            [[ $inputs ]] && _pendula_files $inputs\n"
         "        fi\n"
         "        ;;\n"
         "    esac\n"
         "    mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
         "}\n"
         "\n"
         "complete -F _pendula pendula");
    return fflush(stdout) != 0;
}
