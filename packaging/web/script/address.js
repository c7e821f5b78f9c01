// Reads the page's address, such as #moon&m2=3kg&paused, as the window's arguments.

const linkedFile = '/tmp/link.ini';

// Options that end the program or write its files have no meaning in a page.
const desktopOptions = ['help', 'version', 'record', 'quit-after', 'stats', 'size'];
const flags = ['paused', 'present', 'resume', 'fullscreen'];

function decoded(text) {
    try {
        return decodeURIComponent(text);
    } catch {
        throw new Error('it is cut short, or a % in it is not followed by its code');
    }
}

// Throws an Error that says what is wrong with the address.
function argumentsOfAddress(program, fragment) {
    const options = [];
    const scenes = [];
    for (const item of fragment.split('&').filter(Boolean)) {
        const [, written, value] = item.match(/^([^=]*)(?:=(.*))?$/s);
        const name = decoded(written).trim();
        const option = name.toLowerCase().replaceAll('_', '-');
        if (desktopOptions.includes(option)) {
            throw new Error(`'${name}' is only for the desktop program`);
        } else if (value === undefined && flags.includes(option)) {
            options.push(`--${option}`);
        } else if (value === undefined) {
            scenes.push(name);
        } else if (option === 'ini') {
            program.FS.writeFile(linkedFile, decoded(value));
            scenes.push(linkedFile);
        } else {
            options.push(`--${option}=${decoded(value)}`);
        }
    }
    return [...options, '--', ...scenes];
}
