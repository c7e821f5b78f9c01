// Encoded films for the tests to open.
'use strict';
const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const {root, scratchFolder} = require('./common.js');

function ffmpeg(words) {
    execFileSync('ffmpeg', ['-loglevel', 'error', '-y', ...words], {stdio: 'pipe'});
}

// `colourAt(frame, x, y)` gives [r, g, b]. Returns the path of the film.
function encode(name, {width, height, fps, count, colourAt}, options) {
    const frames = Buffer.alloc(3 * width * height * count);
    for (let i = 0; i < width * height * count; i++) {
        const row = Math.floor(i / width);
        frames.set(colourAt(Math.floor(row / height), i % width, row % height), 3 * i);
    }
    const file = path.join(scratchFolder(), name);
    const raw = path.join(path.dirname(file), 'frames.rgb');
    fs.writeFileSync(raw, frames);
    ffmpeg(['-f', 'rawvideo', '-pix_fmt', 'rgb24', '-s', `${width}x${height}`, '-r', String(fps), '-i', raw,
        ...options, file]);
    fs.rmSync(raw);
    return file;
}

const h264 = ['-c:v', 'libx264', '-pix_fmt', 'yuv420p', '-g', '25', '-sc_threshold', '0'];
const [black, white, red] = [[0, 0, 0], [255, 255, 255], [255, 0, 0]];

// 90 frames. Each shows its number's bits as eight bars in the lower half, and is red at the top left.
function numberedFilm(name, options) {
    const colourAt = (frame, x, y) => {
        const upper = x < 32 ? red : black;
        const lower = frame >> (x >> 4) & 1 ? white : black;
        return y < 32 ? upper : lower;
    };
    return encode(name, {width: 128, height: 64, fps: 30, count: 90, colourAt}, options);
}

const swing = {l1: 0.25, l2: 0.2, options: ['--theta1=70deg', '--theta2=-20deg', '--m1=0.2', '--m2=0.1']};

// What the Linux program's `run` prints for that swing, at 60 rows a second.
function swingTable() {
    const words = ['run', `--l1=${swing.l1}`, `--l2=${swing.l2}`, ...swing.options, '--dt=0.000833333333333333333',
        '--duration=6', '--every=0.016666666666666666'];
    return execFileSync(path.join(root, 'build/pendula'), words, {encoding: 'utf8'});
}

// The swing with a coloured disc on each joint. Returns {file, width, height, marks, l1}.
function swingFilm(name) {
    const [width, height, pixelsPerMetre] = [320, 240, 330];
    const [header, ...rows] = swingTable().trim().split('\n').filter(line => line[0] !== '#').map(line => line.split(','));
    const joints = rows.map(row => {
        const end = (from, length, column) => {
            const angle = Number(row[header.indexOf(column)]);
            return {x: from.x + pixelsPerMetre * length * Math.sin(angle),
                    y: from.y + pixelsPerMetre * length * Math.cos(angle)};
        };
        const pivot = {x: 160, y: 70};
        const elbow = end(pivot, swing.l1, 'theta1_rad');
        return [pivot, elbow, end(elbow, swing.l2, 'theta2_rad')];
    });
    const colours = [[40, 40, 40], [220, 40, 40], [30, 90, 220]];
    const wall = [215, 210, 200];
    const colourAt = (frame, x, y) =>
        colours[joints[frame].findIndex(joint => (x + 0.5 - joint.x) ** 2 + (y + 0.5 - joint.y) ** 2 < 49)] ?? wall;
    const file = encode(name, {width, height, fps: 60, count: joints.length, colourAt}, [...h264, '-preset', 'veryfast']);
    return {file, width, height, marks: joints[0], l1: swing.l1};
}

module.exports = {ffmpeg, h264, numberedFilm, swingTable, swingFilm};
