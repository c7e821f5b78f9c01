// Starts the program, and offers `pendula` to pages that embed this one and to tests.

// Returns the C program's Window. Throws an Error with the program's own message.
function openWindow(program, words) {
    const all = ['pendula', ...words];
    const list = program._malloc(4 * (all.length + 1));
    const pointers = [...all.map(word => program.allocateUTF8(word)), 0];
    program.HEAPU32.set(pointers, list / 4);
    const {result, stderr} = program.capture(() => program._page_open(all.length, list));
    if (!result) {
        throw new Error(stderr.trim().split('\n').at(-1));
    }
    return result;
}

async function start(module) {
    checkWebGl();
    const canvas = document.getElementById('canvas');
    const program = await instantiate(await module, canvas);
    const loop = openAtStart(program, words => openWindow(program, words));
    followTouch(canvas, loop);
    followContext(canvas, loop);
    followDensity();
    followUser(canvas, loop);
    canvas.addEventListener('contextmenu', event => event.preventDefault());
    addEventListener('pagehide', () => loop.call('autosave'));
    addEventListener('hashchange', () => location.reload());
    hideCover();
    return loop;
}

const compiled = followLoading().then(compileModule);
const started = start(compiled);
started.catch(error => showCover(error.message));
compiled.catch(() => {}); // `started` reports it

window.pendula = {
    ready: started.then(() => {}),
    stats: async () => (await started).printed('stats'),
    async texts() {
        const lines = (await started).printed('texts').matchAll(/^(\S+) (\S+) (.*)$/gm);
        return Array.from(lines, ([, x, y, text]) => ({text, x: Number(x), y: Number(y)}));
    },
    command: async words => runCommand(await compiled, words),
};
pendula.ready.catch(() => {}); // the cover says why
