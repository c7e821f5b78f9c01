// The C program's messages, for a user who has neither folders nor a command line.

const linkedName = 'the link'; // of the file that an address brings

const rewordings = [
    [/ \('pendula --help' lists [a-z ]+\)|; see 'pendula --help'/, ''],
    [/no such command or scene; did you mean '\w+'\?/, 'no such scene or lesson'],
    [/no such file or built-in scene/, 'no such scene or lesson'],
    [/'pendula list' names the built-in ones/, 'the gallery shows them all'],
    [new RegExp(`^${linkedName}:(\\d+):`), 'line $1:'],
    [new RegExp(`^${linkedName}: `), ''],
    [/^no font here has (.*)$/, 'The page\'s font lacks $1. The desktop program has more fonts.'],
];

function pageWording(message) {
    const withoutFolders =
        Object.values(folders).reduce((text, folder) => text.replaceAll(folder, ''), message);
    return rewordings.reduce((text, [from, to]) => text.replace(from, to), withoutFolders);
}

// An address has its options without the dashes.
function linkWording(message) {
    return pageWording(message).replace(/(^|option |did you mean )--/g, '$1');
}
