// Tables and films in the Windows program.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const {after, before, test} = require('node:test');
const {resultsOf} = require('./support/browser.js');
const {scratchFolder} = require('./support/common.js');
const {swingFilm, swingTable} = require('./support/film.js');
const {Wine, program, runWithFfmpeg, onLinux} = require('./support/wine.js');

let wine;
before(async () => wine = await Wine.start());
after(() => wine.stop());

test('a table is fitted as on Linux', () => {
    const cwd = scratchFolder();
    fs.writeFileSync(path.join(cwd, 'mesures é.csv'), swingTable().replaceAll('\n', '\r\n'));
    const here = resultsOf(wine.runWell([program, 'fit', 'mesures é.csv', '-o', 'fitted.ini'], {cwd}));
    const there = resultsOf(onLinux(['fit', 'mesures é.csv'], cwd).stdout);
    assert.equal(here.frames, there.frames);
    assert.ok(Math.abs(here.l1_m / 0.25 - 1) < 1e-3, `l1 = ${here.l1_m}`);
    assert.ok(Math.abs(here.l1_m - there.l1_m) < 1e-5);
    assert.match(fs.readFileSync(path.join(cwd, 'fitted.ini'), 'utf8'), /^l1 = /m);
});

test('frames stream from ffmpeg, and are tracked as on Linux', async () => {
    const film = swingFilm('vidéo 100%.mp4');
    const cwd = path.dirname(film.file);
    const marks = ['pivot', 'elbow', 'tip'].map((name, i) => `--${name}=${film.marks[i].x}:${film.marks[i].y}`);
    const words = ['track', path.basename(film.file), ...marks, '--end=1.5', '-o'];
    const {status, stdout, stderr} = await runWithFfmpeg(wine, [...words, 'here.csv'], cwd);
    assert.equal(status, 0, stderr);
    assert.equal(stdout, onLinux([...words, 'there.csv'], cwd).stdout);

    const [here, there] = ['here.csv', 'there.csv'].map(name =>
        fs.readFileSync(path.join(cwd, name), 'utf8').match(/^\d.*$/gm).flatMap(row => row.split(',').map(Number)));
    assert.equal(here.length, 3 * 91);
    assert.ok(here.every((value, i) => Math.abs(value - there[i]) < 1e-4));
});

test('a film without ffmpeg is explained', () => {
    const cwd = scratchFolder();
    fs.writeFileSync(path.join(cwd, 'a.mp4'), 'never read');
    const {status, stderr} = wine.run([program, 'fit', 'a.mp4', '--tip=1:1'], {cwd});
    assert.equal(status, 1);
    assert.match(stderr, /ffmpeg program, which was not found/);
});
