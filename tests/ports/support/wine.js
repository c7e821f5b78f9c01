// Windows programs under wine, on an X server and in a prefix of the tests' own.
'use strict';
const assert = require('node:assert/strict');
const {execFileSync, spawn, spawnSync} = require('node:child_process');
const {once} = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const {root, scratchFolder, until} = require('./common.js');
const {startXvfb} = require('./xvfb.js');

const program = path.join(root, 'dist/pendula.exe');
const standIn = path.join(root, 'build-ports/stand-in.exe');

// Making a prefix is slow, so the files of one run share it. Its user's name is not ASCII, but is
// Latin-1, which is all that wine keeps in a shortcut.
const home = path.join(root, 'build-ports/scratch/wine');
const user = 'Zoë Müller';
const profile = path.join(home, 'prefix/drive_c/users', user);

const windowsPath = file => `Z:${file.replaceAll('/', '\\')}`;

class Wine {
    static async start() {
        const wine = new Wine();
        wine.server = await startXvfb('1600x1000');
        wine.env = {
            PATH: process.env.PATH, HOME: home, USER: user, LC_ALL: 'C.UTF-8',
            DISPLAY: wine.server.display, WINEPREFIX: path.join(home, 'prefix'), WINEDEBUG: '-all',
            WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe,winedbg.exe=',
        };
        fs.mkdirSync(wine.env.WINEPREFIX, {recursive: true});
        // Without a window manager, wine would not move the focus as Windows does.
        fs.writeFileSync(path.join(home, 'jwmrc'),
                         '<JWM><FocusModel>click</FocusModel><StartupCommand>touch managed</StartupCommand></JWM>');
        fs.rmSync(path.join(home, 'managed'), {force: true});
        wine.manager = spawn('jwm', ['-f', 'jwmrc'], {cwd: home, env: wine.env, stdio: 'ignore'});
        await until('the window manager', () => fs.existsSync(path.join(home, 'managed')));
        wine.boot();
        return wine;
    }

    // Wine's own services start here, so that they inherit no test's pipes.
    boot() {
        execFileSync('wineserver', ['--persistent'], {env: this.env, stdio: 'ignore'});
        execFileSync('wine', ['wineboot'], {env: this.env, stdio: 'ignore'});
    }

    // Ends the programs of this prefix, and no others.
    shutDown() {
        spawnSync('wineserver', ['--kill'], {env: this.env});
        spawnSync('wineserver', ['--wait'], {env: this.env});
    }

    stop() {
        this.shutDown();
        this.manager.kill();
        this.server.stop();
    }

    // Standard error goes to a file: wine's helpers inherit it, and would keep a pipe open.
    prepare({cwd = home, env = {}} = {}) {
        const errors = path.join(scratchFolder(), 'stderr');
        return {
            options: {cwd, env: {...this.env, ...env}, stdio: ['pipe', 'pipe', fs.openSync(errors, 'a')]},
            stderr: () => fs.readFileSync(errors, 'utf8'),
        };
    }

    // `words` begins with the program, and `where` may give a `cwd` and more `env`.
    run(words, where) {
        const {options, stderr} = this.prepare(where);
        const {status, stdout} = spawnSync('wine', words, {...options, encoding: 'utf8', timeout: 300e3});
        return {status, stdout, stderr: stderr()};
    }

    runWell(words, where) {
        const outcome = this.run(words, where);
        assert.equal(outcome.status, 0, `${words.join(' ')}: ${outcome.stderr}`);
        return outcome.stdout;
    }

    // Gives the process, whose `ended` is a promise of what `run` gives.
    launch(words, where) {
        const {options, stderr} = this.prepare(where);
        const child = spawn('wine', words, {...options, timeout: 300e3, killSignal: 'SIGKILL'});
        let stdout = '';
        child.stdout.setEncoding('utf8').on('data', text => stdout += text);
        child.ended = once(child, 'close').then(([status]) => ({status, stdout, stderr: stderr()}));
        return child;
    }

    setRegistry(key, name, type, value) {
        this.runWell(['reg', 'add', key, ...(name ? ['/v', name] : ['/ve']), '/t', type, '/d', value, '/f']);
    }

    xdotool(...words) {
        return spawnSync('xdotool', words.map(String), {env: this.env, encoding: 'utf8'}).stdout.trim();
    }

    // The X ids of the windows on the screen whose titles match.
    windows(title) {
        return this.xdotool('search', '--onlyvisible', '--name', title).split('\n').filter(Boolean);
    }

    // Waits until such a window has the keyboard, and gives its id.
    untilWindow(title) {
        return until(`the window '${title}'`, () => {
            const focused = this.xdotool('getwindowfocus');
            return this.windows(title).find(id => id === focused);
        });
    }

    sizeOf(window) {
        return this.xdotool('getwindowgeometry', window).match(/Geometry: (\S+)/)[1];
    }

    // A line break is Enter.
    type(text) {
        this.xdotool('type', '--', text.replaceAll('\n', '\r'));
    }
}

// Puts the stand-in on the path as ffmpeg.exe, with `video` as what it makes. Its `calls()` gives
// the arguments of each, and last the bytes that it was fed.
function standInFfmpeg(video) {
    const folder = path.join(scratchFolder(), 'my tööls');
    const log = path.join(folder, 'log');
    fs.mkdirSync(folder);
    fs.copyFileSync(standIn, path.join(folder, 'ffmpeg.exe'));
    fs.writeFileSync(log, '');
    return {
        folder,
        env: {WINEPATH: windowsPath(folder), STAND_IN_LOG: windowsPath(log), STAND_IN_VIDEO: windowsPath(video)},
        calls: () => fs.readFileSync(log, 'utf8').split('\n').filter(Boolean).map(line => line.split('\t')),
    };
}

// Runs Pendula with the stand-in as ffmpeg.exe, and answers each call with the ffmpeg of Linux.
async function runWithFfmpeg(wine, words, cwd) {
    const {folder, env} = standInFfmpeg('');
    const answer = call => {
        const name = path.join(folder, path.basename(call, '.call'));
        const options = fs.readFileSync(`${name}.call`, 'utf8').split('\t').slice(0, -1)
            .map(word => word.startsWith('file:Z:') ? word.replace('Z:', '').replaceAll('\\', '/') : word);
        const {stdout, stderr} = spawnSync('ffmpeg', options, {cwd, maxBuffer: 1 << 30});
        for (const [ending, bytes] of [['out', stdout], ['err', stderr]]) {
            fs.writeFileSync(name, bytes);
            fs.renameSync(name, `${name}.${ending}`);
        }
        fs.rmSync(`${name}.call`);
    };
    const timer = setInterval(() => fs.readdirSync(folder).filter(name => name.endsWith('.call')).forEach(answer), 50);
    const {ended} = wine.launch([program, ...words], {cwd, env: {...env, STAND_IN_RELAY: windowsPath(folder)}});
    return ended.finally(() => clearInterval(timer));
}

// Pendula's folders among the user's temporary files.
function temporaryFolders() {
    return fs.readdirSync(path.join(profile, 'Temp')).filter(name => name.startsWith('pendula'));
}

function onLinux(words, cwd) {
    const {status, stdout, stderr} =
        spawnSync(path.join(root, 'build/pendula'), words, {cwd, encoding: 'utf8', maxBuffer: 1 << 26});
    return {status, stdout, stderr};
}

// A real MP4, for the stand-in to hand back.
function sampleVideo() {
    const file = path.join(scratchFolder(), 'sample.mp4');
    assert.equal(onLinux(['render', '--size=160x90', '--length=0.05', '-o', file]).status, 0);
    return file;
}

module.exports = {
    Wine, program, standIn, profile, windowsPath, standInFfmpeg, runWithFfmpeg, temporaryFolders, onLinux,
    sampleVideo,
};
