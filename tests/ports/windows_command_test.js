// The commands of pendula.exe, under wine.
'use strict';
const assert = require('node:assert/strict');
const {execFileSync} = require('node:child_process');
const {once} = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const {after, before, test} = require('node:test');
const {root, scratchFolder, until} = require('./support/common.js');
const {checkPinned} = require('./support/pinned.js');
const {Wine, program, standIn, windowsPath, standInFfmpeg, temporaryFolders, onLinux, sampleVideo} =
    require('./support/wine.js');

let wine;
before(async () => wine = await Wine.start());
after(() => wine.stop());

const pendula = (words, options) => wine.run([program, ...words], options);
const succeed = (words, options) => wine.runWell([program, ...words], options);
const textOf = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');

test('the pinned hashes hold on Windows', () => checkPinned(
    wine.runWell([path.join(root, 'build-windows/tests/pinned/print-pinned.exe')]), pendula));

test('every command prints the same bytes as on Linux', () => {
    const commands = [
        'list', '--help', '--version', 'save butterfly', 'run --duration=20 --every=1', 'modes',
        'run bell --duration=5', 'run trebuchet --duration=1', 'ring bell', 'throw trebuchet',
        'divergence', 'lyapunov --duration=20', 'poincare --duration=20',
        'bifurcation --count=8 --duration=20', 'flipmap --grid=24', 'frequencies gentle --duration=50',
        'run triple --duration=10 --every=1', 'run spring --duration=10 --every=1', 'modes rope',
        'run kapitza --duration=2 --every=0.5', 'lyapunov triple --duration=10',
        'poincare strange-attractor --duration=200', 'resonance resonant --count=8',
    ];
    for (const words of commands.map(line => line.split(' '))) {
        const outcome = pendula(words);
        assert.equal(outcome.status, 0, `${words}: ${outcome.stderr}`);
        assert.deepEqual(outcome, onLinux(words), words.join(' '));
    }
    for (const words of [['run', '--m1', '−3 kg'], ['run', '--thet1=3'], ['run', '-o'], ['run', '-x']]) {
        assert.deepEqual(pendula(words), onLinux(words), words.join(' '));
    }
});

test('each instruction set gives the same map', () => {
    const words = ['flipmap', '--grid=16', '-o', '-'];
    for (const PENDULA_SIMD of ['scalar', 'sse2', 'avx2', 'avx512']) {
        assert.equal(succeed(words, {env: {PENDULA_SIMD}}), onLinux(words).stdout, PENDULA_SIMD);
    }
});

test('paths may be in any script, with a drive and either slash', () => {
    const cwd = scratchFolder();
    const folder = path.join(cwd, 'Física 物理 🎢');
    fs.mkdirSync(folder);
    const scene = ['moon', '--title=Маятник "θ" \\'];
    succeed(['save', ...scene, '-o', windowsPath(path.join(folder, 'маятник.ini'))], {cwd});
    const saved = onLinux(['save', ...scene]).stdout;
    assert.equal(textOf(folder, 'маятник.ini'), saved);

    const outputs = ['png', 'svg', 'pdf'].flatMap(type => ['-o', `Física 物理 🎢\\ü.${type}`]);
    succeed(['render', 'Física 物理 🎢/маятник.ini', '--size=640x360', ...outputs], {cwd});
    assert.equal(succeed(['save', 'Z:ü.png'], {cwd: folder}), saved);
    execFileSync('xmllint', ['--noout', path.join(folder, 'ü.svg')]);
    assert.match(execFileSync('pdftotext', [path.join(folder, 'ü.pdf'), '-'], {encoding: 'utf8'}), /Маятник/);
    assert.deepEqual(fs.readdirSync(folder).sort(), ['ü.pdf', 'ü.png', 'ü.svg', 'маятник.ini']);
});

test('a PNG looks as it does on Linux', () => {
    const cwd = scratchFolder();
    const words = ['render', 'twins', '--at=3', '--size=640x360', '-o'];
    succeed([...words, 'windows.png'], {cwd});
    onLinux([...words, 'linux.png'], cwd);
    const pixels = name => execFileSync(
        'ffmpeg', ['-loglevel', 'error', '-i', name, '-f', 'rawvideo', '-pix_fmt', 'rgb24', '-'], {cwd});
    assert.ok(pixels('windows.png').equals(pixels('linux.png')));
});

test('a handout and the equations have the same text as on Linux', () => {
    const cwd = scratchFolder();
    const pdfText = name => execFileSync('pdftotext', ['-raw', name, '-'], {cwd, encoding: 'utf8'});
    for (const words of [['handout', 'energy', '--answers'], ['render', 'gentle', '--view=equations']]) {
        succeed([...words, '-o', `${words[0]} windows.pdf`], {cwd});
        assert.equal(onLinux([...words, '-o', `${words[0]} linux.pdf`], cwd).status, 0);
        assert.equal(pdfText(`${words[0]} windows.pdf`), pdfText(`${words[0]} linux.pdf`));
    }
    assert.match(pdfText('render windows.pdf'), /Lagrange/);
});

test('installed fonts serve other scripts, whose lines break without spaces', () => {
    const cwd = scratchFolder();
    // Unicode's rules let no line begin with a comma, so each must begin with 双.
    fs.writeFileSync(path.join(cwd, 'a.ini'), `title = שלום สวัสดี\n[step 1]\ncaption = ${'双、、、'.repeat(24)}\n`);
    const outcome = pendula(['render', 'a.ini', '-o', 'a.pdf'], {cwd});
    assert.deepEqual(outcome, {status: 0, stdout: '', stderr: ''});
    const text = execFileSync('pdftotext', ['-raw', 'a.pdf', '-'], {cwd, encoding: 'utf8'});
    const lines = text.split('\n').filter(line => line.includes('、'));
    assert.ok(lines.length > 1 && lines.every(line => line.startsWith('双')), text);
});

test('a file with bytes that are not UTF-8 is refused as on Linux', () => {
    const cwd = scratchFolder();
    for (const bytes of ['e9', 'eda080', 'c0af']) {
        fs.writeFileSync(path.join(cwd, 'a.ini'),
                         Buffer.concat([Buffer.from('m1 = 2\r\ntitle = θ🎢'), Buffer.from(`${bytes}0d0a`, 'hex')]));
        assert.deepEqual(pendula(['save', 'a.ini'], {cwd}), onLinux(['save', 'a.ini'], cwd), bytes);
    }
});

test('a name that Windows forbids or reserves is refused', () => {
    const cwd = scratchFolder();
    const cases = [['10:30.csv', /this has a “:”/], ['why?.csv', /this has a “\?”/], ['.\\CON.csv', /keeps the name CON/],
        ['nul .x.csv', /keeps the name nul/], ['Com1.csv', /keeps the name Com1/], ['a.csv.', /no extension/]];
    for (const [name, message] of cases) {
        const {status, stderr} = pendula(['run', '--duration=1', '-o', name], {cwd});
        assert.equal(status, 2, name);
        assert.match(stderr, message);
    }
    succeed(['run', '--duration=1', '-o', 'console.csv', '-o', 'com10.csv'], {cwd});
    assert.deepEqual(fs.readdirSync(cwd).sort(), ['com10.csv', 'console.csv']);
});

test('a file is replaced whole, or not at all', async () => {
    const cwd = scratchFolder();
    const words = ['run', '--duration=1'];
    fs.writeFileSync(path.join(cwd, 'a.csv'), 'old');
    fs.mkdirSync(path.join(cwd, 'folder.csv'));
    assert.match(pendula([...words, '-o', 'a.csv', '-o', 'folder.csv'], {cwd}).stderr, /it is a folder/);
    assert.match(pendula([...words, '-o', 'a.csv', '-o', 'absent\\b.csv'], {cwd}).stderr, /No such file/);

    const spreadsheet = wine.launch([standIn, 'hold', 'a.csv'], {cwd});
    await once(spreadsheet.stdout, 'data');
    const refusal = pendula([...words, '-o', 'b.csv', '-o', 'a.csv'], {cwd});
    spreadsheet.stdin.end();
    await spreadsheet.ended;
    assert.equal(refusal.status, 1);
    assert.match(refusal.stderr, /a\.csv: another program has it open/);
    assert.equal(textOf(cwd, 'a.csv'), 'old');

    succeed([...words, '-o', 'a.csv'], {cwd});
    assert.equal(textOf(cwd, 'a.csv'), onLinux(words).stdout);
    assert.deepEqual(fs.readdirSync(cwd).sort(), ['a.csv', 'folder.csv']);
});

test('saving over comments keeps a copy under a free name', () => {
    const cwd = scratchFolder();
    fs.writeFileSync(path.join(cwd, 'é.ini'), '; mine\r\nm1 = 2\r\n');
    fs.writeFileSync(path.join(cwd, 'é.ini.bak'), 'older');
    succeed(['save', 'moon', '-o', 'é.ini'], {cwd});
    assert.equal(textOf(cwd, 'é.ini.bak'), 'older');
    assert.equal(textOf(cwd, 'é.ini 2.bak'), '; mine\r\nm1 = 2\r\n');
});

test('a video goes through the ffmpeg on the path', () => {
    const cwd = scratchFolder();
    const video = sampleVideo();
    const ffmpeg = standInFfmpeg(video);
    succeed(['render', '--size=640x360', '--length=0.2', '--fps=30', '-o', 'vidéo.mp4'], {cwd, env: ffmpeg.env});
    const call = ffmpeg.calls().at(-1);
    assert.equal(+call.at(-1), 640 * 360 * 4 * 6);
    assert.match(call.at(-2), /^file:C:\\users\\Zoë Müller\\.*\\video\.mp4$/);
    assert.deepEqual(fs.readFileSync(path.join(cwd, 'vidéo.mp4')), fs.readFileSync(video));

    const env = {...ffmpeg.env, STAND_IN_VIDEO: 'absent'};
    const failure = pendula(['render', '--size=160x90', '--length=0.1', '-o', 'b.mp4'], {cwd, env});
    assert.match(failure.stderr, /ffmpeg failed in .*: no video to copy\n$/);
    assert.deepEqual([fs.readdirSync(cwd), temporaryFolders()], [['vidéo.mp4'], []]);
});

test('an ffmpeg in the current folder is not run', () => {
    const ffmpeg = standInFfmpeg(sampleVideo());
    const {status, stderr} = pendula(['render', '--size=160x90', '--length=0.1', '-o', 'a.mp4'],
                                     {cwd: ffmpeg.folder, env: {...ffmpeg.env, WINEPATH: '.;;'}});
    assert.equal(status, 1);
    assert.match(stderr, /ffmpeg program, which was not found/);
    assert.deepEqual(ffmpeg.calls(), []);
});

test('Ctrl-C during a video leaves the old file and nothing else', async () => {
    const cwd = scratchFolder();
    const ffmpeg = standInFfmpeg(sampleVideo());
    fs.writeFileSync(path.join(cwd, 'a.mp4'), 'old');
    const render = wine.launch([program, 'render', '--size=160x90', '--length=1000', '-o', 'a.mp4'],
                               {cwd, env: ffmpeg.env});
    await until('the trial of the encoder', () => ffmpeg.calls().length > 0);
    render.kill('SIGINT');
    assert.notEqual((await render.ended).status, 0);
    assert.deepEqual([fs.readdirSync(cwd), textOf(cwd, 'a.mp4'), temporaryFolders()], [['a.mp4'], 'old', []]);
});
