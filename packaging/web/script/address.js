// Reads the page's address, such as #moon&m2=3kg&paused, as the window's arguments.

const sharedName = 'shared'; // of what "Copy link" puts in the address

// Options that end the program or write its files have no meaning in a page.
const desktopOptions = ['help', 'version', 'record', 'quit-after', 'stats', 'size', 'output'];
const flags = ['paused', 'present', 'resume', 'fullscreen'];
// These choose how any scene is shown, and not which.
const windowOptions = /^--(paused|present|fullscreen|theme)\b/;

function decoded(text) {
    try {
        return decodeURIComponent(text);
    } catch {
        throw new Error('it is cut short, or a % in it is not followed by its code');
    }
}

function sceneNamed(program, name) {
    if (sharedName.startsWith(name)) {
        throw cutLinkError();
    }
    // The program would take these for a path or a command.
    if (/[/.]/.test(name) || program.ccall('page_is_command', 'number', ['string'], [name])) {
        throw new Error(`${name}: no such scene or lesson; a link can name only a built-in one`);
    }
    return {name};
}

// Returns {scene, options}. The scene is {name} for a built-in, {text, step} for a file, or
// undefined. Throws an Error that says what is wrong with the address.
function readAddress(program, fragment) {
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
            scenes.push(sceneNamed(program, name));
        } else if (option === 'ini') {
            scenes.push({text: decoded(value), step: 0});
        } else if (option === sharedName) {
            scenes.push(unpack(program, decoded(value)));
        } else {
            options.push(`--${option}=${decoded(value)}`);
        }
    }
    if (scenes.length + options.includes('--resume') > 1) {
        throw new Error('it asks for more than one scene. Give one, and values after it, as in ' +
                        '#moon&m2=3kg&paused');
    }
    return {scene: scenes[0], options};
}

// A step among the options wins over the scene's own.
function argumentsOf(program, {scene, options}) {
    if (scene?.text === undefined) {
        return [...options, '--', ...(scene ? [scene.name] : [])];
    }
    const path = `${folders.opened}${linkedName}`;
    program.FS.writeFile(path, scene.text);
    return [...(scene.step ? [`--step=${scene.step}`] : []), ...options, '--', path];
}
