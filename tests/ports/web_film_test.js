// The page's reading of films, frame by frame. Its script runs here without the program.
'use strict';
const assert = require('node:assert/strict');
const {spawnSync} = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const {after, before, test} = require('node:test');
const {pathToFileURL} = require('node:url');
const puppeteer = require('puppeteer-core');
const {launchChromium} = require('./support/browser.js');
const {root, programOnPath, scratchFolder} = require('./support/common.js');
const {fileWith} = require('./support/files.js');
const {ffmpeg, h264, numberedFilm} = require('./support/film.js');

let browser;
let page;

async function pageIn(someBrowser) {
    const folder = path.join(root, 'packaging/web/script');
    const script = fs.readdirSync(folder).filter(name => name.startsWith('film')).sort()
        .map(name => fs.readFileSync(path.join(folder, name), 'utf8')).join('\n');
    const opened = await someBrowser.newPage();
    const html = `<meta charset="utf-8"><input type="file"><script>'use strict';\n${script}</script>`;
    await opened.goto(pathToFileURL(fileWith('films.html', html)).href);
    return opened;
}

before(async () => {
    browser = await launchChromium();
    page = await pageIn(browser);
});
after(() => browser.close());

// Runs in the browser. Draws the frames that are `wanted`, by default all, at half their size.
async function readInPage(wanted, mostFrames) {
    let wake;
    const film = new Film(document.querySelector('input').files[0], mostFrames, () => wake());
    const succeeds = async ask => {
        for (let state = ask(); ; state = ask()) {
            if (state !== 'waiting') {
                return state === 'ready';
            }
            await new Promise(resolve => wake = resolve);
        }
    };
    const numbers = [];
    let redCorner;
    if (await succeeds(() => film.scan()) && film.times) {
        const [width, height] = [film.facts.width / 2, film.facts.height / 2];
        const pixels = new Uint8Array(4 * width * height);
        const at = (x, y) => pixels.subarray(4 * (Math.floor(y * height) * width + Math.floor(x * width)));
        for (const frame of wanted ?? film.times.keys()) {
            const bit = i => at((i + 0.5) / 8, 0.75)[1] > 128 ? 2 ** i : 0;
            const isDrawn = await succeeds(() => film.draw(frame, width, height, pixels));
            numbers.push(isDrawn ? [0, 1, 2, 3, 4, 5, 6, 7].reduce((sum, i) => sum + bit(i), 0) : -1);
        }
        redCorner = [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]]
            .findIndex(corner => at(...corner)[0] > 200 && at(...corner)[1] < 60);
    }
    film.close();
    return {...film.facts, times: film.times, failure: film.failure, numbers, redCorner};
}

async function read(file, wanted, mostFrames = 1000) {
    await (await page.$('input')).uploadFile(file);
    return page.evaluate(readInPage, wanted, mostFrames);
}

function remade(file, name, before, after = []) {
    const other = path.join(path.dirname(file), name);
    ffmpeg([...before, '-i', file, '-c', 'copy', ...after, other]);
    return other;
}

// The film holds the numbered frames from `first` on, each once and at its time.
async function check(file, first = 0, timeOf = frame => frame / 30) {
    const film = await read(file);
    const expected = Array.from({length: 90 - first}, (_, i) => first + i);
    assert.equal(film.failure, '');
    assert.deepEqual(film.numbers, expected, file);
    for (const [i, frame] of expected.entries()) {
        assert.ok(Math.abs(film.times[i] - film.times[0] - (timeOf(frame) - timeOf(first))) < 1e-3, `${file}: ${i}`);
    }
    const places = [89, 49, 50, 60, 60, 59, 13];
    assert.deepEqual((await read(file, places.map(frame => frame - first))).numbers, places, file);
}

test('every frame comes once with its time, from each container and codec', async () => {
    const sound = ['-f', 'lavfi', '-i', 'sine=duration=3', '-map', '1', '-map', '0'];
    const film = numberedFilm('a.mov', [...sound, ...h264, '-timecode', '01:00:00:00']);
    await check(film);
    await check(remade(film, 'fragments.mp4', [], ['-movflags', 'frag_keyframe+empty_moov']));
    await check(remade(film, 'a.mkv', []));
    await check(numberedFilm('open.mp4', [...h264, '-x264-params', 'open-gop=1:b-adapt=0']));
    await check(numberedFilm('vp8.webm', [...sound, '-c:v', 'libvpx', '-g', '25', '-live', '1']));
    await check(numberedFilm('vp9.mp4', ['-c:v', 'libvpx-vp9', '-g', '25', '-pix_fmt', 'yuv420p10le']));
    await check(numberedFilm('av1.mp4', ['-c:v', 'libaom-av1', '-cpu-used', '8', '-g', '25', '-pix_fmt', 'yuv420p']));
});

test('uneven frames keep their times, and an edit list hides the start', async () => {
    const uneven = numberedFilm('a.mkv', ['-vf', 'settb=1/1000,setpts=N*20+floor(N/3)*17', '-r', '1000', ...h264]);
    const timeOf = frame => (frame * 20 + Math.floor(frame / 3) * 17) / 1000;
    await check(uneven, 0, timeOf);
    await check(remade(uneven, 'a.mp4', [], ['-use_editlist', '0']), 0, timeOf);
    await check(remade(numberedFilm('whole.mp4', h264), 'trimmed.mp4', ['-ss', '0.4']), 12);
});

test('a turned film with wide pixels is as a player shows it', async () => {
    const bytes = fs.readFileSync(numberedFilm('a.mp4', ['-vf', 'setsar=3/2', ...h264]));
    for (const [turns, [cos, sin]] of [[1, 0], [0, 1], [-1, 0], [0, -1]].entries()) {
        [cos, sin, 0, -sin, cos].forEach(
            (value, i) => bytes.writeInt32BE(value * 65536, bytes.lastIndexOf('tkhd') + 44 + 4 * i));
        const {width, height, redCorner} = await read(fileWith(`turned-${turns}.mp4`, bytes), [0]);
        assert.deepEqual([width, height, redCorner], [...turns % 2 ? [64, 192] : [192, 64], turns]);
    }
});

test('slow motion gives the rate of the camera', async () => {
    const tags = ['-movflags', 'use_metadata_tags', '-metadata', 'com.android.capture.fps=240.000000'];
    assert.equal((await read(numberedFilm('slow.mp4', [...h264, ...tags]), [])).shotAt, 240);
});

test('what cannot be read is explained', async () => {
    const film = numberedFilm('a.mp4', h264);
    const cut = (file, share) => {
        const bytes = fs.readFileSync(file);
        return fileWith(path.basename(file), bytes.subarray(0, share * bytes.length));
    };
    const sound = path.join(path.dirname(film), 'sound.mp4');
    ffmpeg(['-f', 'lavfi', '-i', 'sine=duration=0.2', sound]);
    const messages = [
        [fileWith('words.mp4', 'These are only words.'), /^words\.mp4 is not a film that the page can open/],
        [sound, /no video track/],
        [cut(film, 0.5), /cut short/],
        [cut(remade(film, 'first.mp4', [], ['-movflags', 'faststart']), 0.9), /cut short/],
        [cut(remade(film, 'a.mkv', []), 0.8), /cut short/],
        [numberedFilm('a.mov', ['-c:v', 'prores']), /encoded as 'ap..', which this browser cannot decode/],
    ];
    for (const [file, message] of messages) {
        assert.match((await read(file)).failure, message);
    }
    assert.equal((await read(film, [], 10)).frames, 11); // past the limit, it stops counting
});

// A browser has it only where the machine does.
test('HEVC is decoded, or refused by name', async () => {
    const file = numberedFilm('a.mov', ['-c:v', 'libx265', '-pix_fmt', 'yuv420p10le', '-tag:v', 'hvc1']);
    const {supported} = await page.evaluate(() => VideoDecoder.isConfigSupported({codec: 'hvc1.2.4.L30.90'}));
    if (supported) {
        await check(file);
    } else {
        assert.match((await read(file)).failure, /HEVC \(H\.265\), which this browser cannot decode/);
    }
});

test('damage fails its own frames, and the rest can be used', async () => {
    const bytes = fs.readFileSync(numberedFilm('a.mp4', [...h264, '-g', '10']));
    const middle = Math.round(0.4 * bytes.length);
    const {numbers, failure} = await read(fileWith('a.mp4', bytes.fill(255, middle, middle + 200)));
    assert.match(failure, /^a\.mp4 cannot be decoded at about/);
    assert.ok(numbers.every((number, i) => number === i || number === -1), String(numbers));
    assert.deepEqual([numbers[0], numbers[89]], [0, 89]);
});

// As Apple's encoder does, it leaves out the part of its header that says how frames are reordered.
function filmOfUnstatedOrder() {
    const file = numberedFilm('a.mov', [...h264, '-bf', '3', '-b_strategy', '0']);
    const trace = spawnSync('ffmpeg', ['-i', file, '-c', 'copy', '-bsf:v', 'trace_headers', '-f', 'null', '-']);
    const bit = Number(String(trace.stderr).match(/(\d+) +vui_parameters_present_flag/)[1]);
    const bytes = fs.readFileSync(file);
    bytes[bytes.lastIndexOf('avcC') + 12 + (bit >> 3)] &= ~(128 >> bit % 8);
    return fileWith('unstated.mov', bytes);
}

test('Firefox gives every frame too, of a film that does not state their order', async () => {
    const firefox = await puppeteer.launch({
        browser: 'firefox', executablePath: programOnPath('firefox-esr'), userDataDir: scratchFolder(),
        timeout: 300e3, env: {...process.env, HOME: scratchFolder()},
    });
    try {
        page = await pageIn(firefox);
        await check(filmOfUnstatedOrder());
    } finally {
        await firefox.close();
    }
});
