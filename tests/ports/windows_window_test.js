// The installer and the window, under wine. The tests follow one user from installing to removing.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const {after, before, test} = require('node:test');
const {root, scratchFolder, until} = require('./support/common.js');
const {Wine, program, standIn, profile, windowsPath, standInFfmpeg, temporaryFolders, onLinux, sampleVideo} =
    require('./support/wine.js');

const installer = path.join(root, 'dist/pendula-setup.exe');
const installed = path.join(profile, 'AppData/Local/Programs/Pendula');
const windowed = path.join(installed, 'pendula-window.exe');
const shortcut = path.join(profile, 'AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Pendula.lnk');
const documents = path.join(profile, 'Documents/Pendula');
const appKey = 'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Pendula';
const small = ['--paused', '--size=800x600'];

let wine;
before(async () => wine = await Wine.start());
after(() => wine.stop());

const untilFile = file => until(file, () => fs.existsSync(file));
const untilClosed = () => until('the window to close', () => wine.windows('Pendula$').length === 0);
const valueOf = (text, name) => +text.match(new RegExp(`^${name} = (.*)$`, 'm'))[1];

// Runs `use` on the window, quits, and gives what --stats printed.
async function withWindow(words, use, options) {
    const running = wine.launch([windowed, ...words, '--stats'], options);
    await use(await wine.untilWindow('Pendula$'));
    wine.xdotool('key', 'ctrl+q');
    const {status, stdout, stderr} = await running.ended;
    assert.equal(status, 0, stderr);
    return stdout;
}

// The lower bob of a pendulum that hangs straight down is pulled out to the right.
async function checkDrag(expectedSize) {
    const words = ['chaos', '--theta1=0', '--theta2=0', ...small];
    const stats = await withWindow(words, window => assert.equal(wine.sizeOf(window), expectedSize));
    const [x, y, scale] = ['pivot_x_px', 'pivot_y_px', 'px_per_m'].map(name => valueOf(stats, name));
    const [upper, lower] = ['l1', 'l2'].map(name => scale * valueOf(stats, name));
    const dragged = await withWindow(words, async window => {
        const moveTo = (x, y) => ['mousemove', '--window', window, Math.round(x), Math.round(y)];
        wine.xdotool(...moveTo(x, y + upper + lower), 'mousedown', 1);
        wine.xdotool(...moveTo(x + lower, y + upper), 'mouseup', 1);
    });
    assert.equal(valueOf(dragged, 'theta1'), 0);
    assert.ok(Math.abs(valueOf(dragged, 'theta2') - 90) <= 1, dragged); // a pixel is under a degree
    return scale;
}

test('the installer needs no administrator, and brings all parts', () => {
    const bytes = fs.readFileSync(installer);
    assert.ok(bytes.length <= 6e6, `${bytes.length} bytes`);
    assert.ok(bytes.includes('level="asInvoker"'));
    wine.runWell([installer, '/S']);
    assert.deepEqual(fs.readdirSync(installed).sort(),
                     ['notices.txt', 'pendula-window.exe', 'pendula.exe', 'pendula.html', 'uninstall.exe']);
    assert.match(fs.readFileSync(path.join(installed, 'notices.txt'), 'utf8'), /SIL OPEN FONT[^]*mingw-w64/i);
    assert.match(wine.runWell(['reg', 'query', appKey]), /DisplayName\s+REG_SZ\s+Pendula/);
});

test('the Start menu opens the window, which saves and exports to Documents', async () => {
    wine.launch(['start', '/unix', shortcut]);
    await wine.untilWindow('Pendula$');
    wine.xdotool('key', 'space', 'r');
    wine.type('m\n2.5\n');
    wine.xdotool('key', 'ctrl+s');
    wine.type('aux\n'); // is refused, and the sheet stays
    wine.xdotool('key', 'Escape', 'ctrl+s');
    wine.type('my scene\n');
    await wine.untilWindow('^my scene .* Pendula$');
    assert.equal(valueOf(fs.readFileSync(path.join(documents, 'my scene.ini'), 'utf8'), 'm1'), 2.5);

    const names = ['my scene.ini'];
    for (const [typed, name] of [['a.png', 'a.png'], ['a.png', 'a 2.png'], ['a.svg', 'a.svg'], ['a.pdf', 'a.pdf'],
        ['a.csv', 'a.csv']]) {
        wine.xdotool('key', 'ctrl+e');
        wine.type(`${typed}\n`);
        await untilFile(path.join(documents, name));
        names.push(name);
    }
    wine.xdotool('key', 'ctrl+q');
    await untilClosed();
    assert.deepEqual(fs.readdirSync(documents).sort(), names.sort());
    assert.equal(valueOf(onLinux(['save', path.join(documents, 'a.png')]).stdout, 'm1'), 2.5);
});

test('the last scene is resumed, and an open file is followed', async () => {
    assert.equal(valueOf(await withWindow(['--resume', ...small], () => {}), 'm1'), 2.5);
    const file = path.join(scratchFolder(), 'урок.ini');
    fs.writeFileSync(file, 'title = Before\r\n');
    await withWindow([windowsPath(file), ...small], async () => {
        fs.writeFileSync(file, 'title = Afterwards\r\n');
        await wine.untilWindow('^Afterwards');
    });
});

test('a lesson is presented, with an answer, a kept run, the pen and a blank screen', async () => {
    const file = path.join(scratchFolder(), 'quiz.ini');
    fs.writeFileSync(file, '[step 1]\nquestion = Why?\nanswer = Gravity.\npaused = true\n[step 2]\npaused = true\n');
    const words = [windowsPath(file), ...small];
    // With the motion begun by Space, the first arrow shows the answer and the second goes on.
    for (const [arrows, step] of [[['Right'], 1], [['Right', 'Down'], 2]]) {
        const stats = await withWindow(words, () => wine.xdotool('key', 'F5', 'space', ...arrows));
        assert.equal(valueOf(stats, 'step'), step);
    }

    const hanging = ['chaos', '--theta1=0', '--theta2=0', '--present', ...small];
    const places = await withWindow(hanging, () => {});
    const [x, y, scale] = ['pivot_x_px', 'pivot_y_px', 'px_per_m'].map(name => valueOf(places, name));
    const bob = y + scale * valueOf(places, 'l1');
    const stats = await withWindow(hanging, window => {
        const moveTo = (x, y) => ['mousemove', '--window', window, Math.round(x), Math.round(y)];
        wine.xdotool('key', 'p');
        wine.xdotool(...moveTo(x, bob), 'mousedown', 1);
        wine.xdotool(...moveTo(x + 80, bob), 'mouseup', 1);
        wine.xdotool('key', 'shift+period', 'k', '7', 'b');
    });
    assert.deepEqual(['theta1', 't_s', 'kept_runs'].map(name => valueOf(stats, name)), [0, 0.02, 1]);
    assert.match(stats, /^presenting = true\nblank = true$[^]*^view = equations$/m);
});

test('a title that cannot be a file name is offered as one that can', async () => {
    await withWindow(['--title=Why? Part 1: "chaos"', ...small], async () => {
        wine.xdotool('key', 'ctrl+e', 'Return');
        await untilFile(path.join(documents, 'Why Part 1, chaos.png'));
    });
});

test('a video is exported, and one that is under way at quitting leaves nothing', async () => {
    const ffmpeg = standInFfmpeg(sampleVideo());
    const earlier = fs.readdirSync(documents);
    await withWindow(small, async () => {
        wine.xdotool('key', 'ctrl+e');
        wine.type('short one.mp4\t\t\t160\t90\t\t0.25\t\n');
        await untilFile(path.join(documents, 'short one.mp4'));
        assert.equal(+ffmpeg.calls().at(-1).at(-1), 160 * 90 * 4 * 15);
        const count = ffmpeg.calls().length;
        wine.xdotool('key', 'ctrl+e');
        wine.type('long\t\t\t\t\t\t1000\t\n');
        await until('the trial of the encoder', () => ffmpeg.calls().length > count);
    }, {env: ffmpeg.env});
    assert.deepEqual(fs.readdirSync(documents).sort(), [...earlier, 'short one.mp4'].sort());
    assert.deepEqual(temporaryFolders(), []);
});

test('a double click on the console program leaves no console', async () => {
    wine.launch(['start', '/unix', program, ...small]);
    await until('the window alone', () => wine.windows('Pendula$').length === 1 && wine.windows('\\.exe').length === 0);
    await wine.untilWindow('Pendula$');
    wine.xdotool('key', 'ctrl+q');
    await untilClosed();
});

test('a bad file that is opened with the program gets a box', async () => {
    wine.launch(['start', '/unix', windowed, 'absent.ini']);
    await wine.untilWindow('^Pendula has stopped$');
    wine.xdotool('key', 'Return');
    await until('the box to close', () => wine.windows('^Pendula').length === 0);
});

test('without OpenGL 3.3 a box offers the page', async () => {
    const log = path.join(scratchFolder(), 'log');
    const env = {MESA_GL_VERSION_OVERRIDE: '2.1', STAND_IN_LOG: windowsPath(log)};
    wine.setRegistry('HKCR\\.html', '', 'REG_SZ', 'StandIn');
    wine.setRegistry('HKCR\\StandIn\\shell\\open\\command', '', 'REG_SZ', `"${windowsPath(standIn)}" "%1"`);
    for (const key of ['Escape', 'Return']) {
        assert.ok(!fs.existsSync(log));
        const running = wine.launch([windowed], {env});
        await wine.untilWindow('^Pendula cannot open its window$');
        wine.xdotool('key', key);
        assert.equal((await running.ended).status, 1);
    }
    const opened = await until('the browser', () => fs.existsSync(log) && fs.readFileSync(log, 'utf8'));
    assert.equal(opened, 'C:\\users\\Zoë Müller\\AppData\\Local\\Programs\\Pendula\\pendula.html\t0\n');
    assert.match(wine.run([program, 'render', '-o', 'a.png'], {env}).stderr, /needs OpenGL 3\.3/);
});

test('Ctrl-C and the end of the session both complete a recording', async () => {
    const endings = [running => running.kill('SIGINT'), () => wine.run(['wineboot', '--end-session'])];
    for (const end of endings) {
        const cwd = scratchFolder();
        const running = wine.launch([program, ...small, '--record=a.csv'], {cwd});
        await wine.untilWindow('Pendula$');
        end(running);
        assert.equal((await running.ended).status, 0);
        assert.match(fs.readFileSync(path.join(cwd, 'a.csv'), 'utf8'), /^t_s,/);
    }
});

test('at 150% the window has as many more pixels, and a bob is where the mouse is', async () => {
    const setDpi = dpi => {
        wine.setRegistry('HKCU\\Control Panel\\Desktop', 'LogPixels', 'REG_DWORD', dpi);
        wine.shutDown();
        wine.boot();
    };
    const scale = await checkDrag('800x600');
    setDpi('144');
    try {
        assert.ok(await checkDrag('1200x900') > 1.2 * scale);
    } finally {
        setDpi('96');
    }
});

test("the uninstaller leaves the user's files", async () => {
    const uninstaller = path.join(installed, 'uninstall.exe');
    const files = fs.readdirSync(documents);
    fs.writeFileSync(path.join(installed, 'mine.ini'), 'm1 = 2');
    wine.runWell([uninstaller, '/S']); // which goes on as a copy of itself
    await until('the entry to go', () => wine.run(['reg', 'query', appKey]).status !== 0);
    assert.deepEqual(fs.readdirSync(installed), ['mine.ini']);
    assert.ok(!fs.existsSync(shortcut));
    assert.ok(files.length > 0);
    assert.deepEqual(fs.readdirSync(documents), files);
    assert.ok(fs.existsSync(path.join(profile, 'AppData/Roaming/pendula/last.ini')));
});
