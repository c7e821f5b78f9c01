// Files that come into the page, leave it and stay in the browser.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const {after, before, test} = require('node:test');
const {fileAddress, launchChromium, serve} = require('./support/browser.js');
const {scratchFolder, until} = require('./support/common.js');
const {steadyClock, withSteadyTab, click, shownText, untilShown, untilGone, sceneOf, untilDownloaded,
    fileWith, drop, reload, enterFrame, framed, onDesktop, savedOnDesktop} = require('./support/files.js');

let browser;
let server;
before(async () => {
    browser = await launchChromium();
    server = await serve({'course.html': framed('sandbox="allow-scripts allow-downloads"'),
        'own-course.html': framed('')});
});
after(async () => {
    await browser.close();
    server.close();
});

const places = {'a file': () => fileAddress, 'a host': () => server.address};

function testInBothPlaces(name, use) {
    for (const [place, address] of Object.entries(places)) {
        test(`${name}, from ${place}`, () => withSteadyTab(browser, tab => use(tab, address())));
    }
}

async function openGallery(tab) {
    await click(tab, 'Lessons');
    await click(tab, 'Yours');
    await untilGone(tab, 'The butterfly effect');
}

async function pick(tab, file) {
    await click(tab, 'Lessons');
    const [chooser] = await Promise.all([tab.page.waitForFileChooser(), click(tab, 'Open a file…')]);
    await chooser.accept([file]);
}

async function saveAs(tab, name) {
    await click(tab, 'Save');
    await untilShown(tab, 'It is downloaded');
    await tab.page.keyboard.type(name);
    await tab.page.keyboard.press('Enter');
}

async function openExport(tab, format) {
    await click(tab, 'Share');
    await click(tab, 'Export…');
    await untilShown(tab, 'Format');
    await click(tab, format);
    await untilShown(tab, `.${format.toLowerCase()}`);
}

async function exportAs(tab, format) {
    const name = `Mine.${format.toLowerCase()}`;
    await openExport(tab, format);
    await click(tab, 'Export');
    await untilShown(tab, `Downloaded ${name}`);
    return untilDownloaded(tab, name);
}

async function raiseGravity(tab) {
    const {g} = await tab.stats();
    await tab.page.keyboard.press('KeyG');
    await tab.page.keyboard.press('ArrowUp');
    return (await tab.untilStats(stats => stats.g > g)).g;
}

const storedItem = (tab, key) => tab.page.evaluate(key => localStorage.getItem(key), key);

// Another tab of the same browser, which shares the first one's storage and its list of errors.
async function secondTab(tab) {
    const page = await tab.context.newPage();
    page.on('pageerror', error => tab.errors.push(error.message));
    await page.evaluateOnNewDocument(steadyClock);
    await page.setViewport(tab.page.viewport());
    return Object.assign(Object.create(tab), {page});
}

testInBothPlaces('files open by the picker and by a drop', async (tab, address) => {
    await tab.open(`${address}#paused`);
    await pick(tab, fileWith('Übung 1.ini', 'g = 3.5\n'));
    await tab.untilStats(stats => stats.g === 3.5);
    await untilGone(tab, 'Open a file…');
    await pick(tab, fileWith('Übung 1.ini', '[step 1]\ncaption = Picked\npaused = true\n'));
    await untilShown(tab, 'Picked');
    await drop(tab, fileWith('dropped.ini', 'g = 4.5\n[step 1]\npaused = true\n[step 2]\n'));
    await tab.untilText('1 / 2');
    assert.equal((await tab.stats()).g, 4.5);
});

test('a bad file changes nothing, and is named', () => withSteadyTab(browser, async tab => {
    await tab.open(`${fileAddress}#moon&paused`);
    const scene = await sceneOf(tab);
    const folder = path.join(scratchFolder(), 'Homework');
    fs.mkdirSync(folder);
    const messages = [
        [fileWith('<b>typo.ini', 'g = 2\nmas1 = 3\n'), '<b>typo.ini:2: unknown key \'mas1\''],
        [fileWith('empty.ini', ''), 'empty.ini: the file has no keys'],
        [fileWith('photo.png', 'no picture'), 'photo.png: this is not a sound PNG'],
        [fileWith('long.ini', ';'.repeat(3e6)), 'long.ini: the file is too large'],
        [folder, 'cannot read Homework'],
    ];
    for (const [file, message] of messages) {
        await tab.page.evaluate(() => window.clockMs += 60e3); // the user looks for the file
        await drop(tab, file);
        await untilShown(tab, message);
        assert.equal(await sceneOf(tab), scene);
    }
}));

test('text that the font lacks gives a warning', () => withSteadyTab(browser, async tab => {
    await tab.open(`${fileAddress}#paused`);
    await drop(tab, fileWith('title.ini', 'title = 摆\n'));
    await untilShown(tab, 'The page\'s font lacks 摆 (U+6446)');
}));

testInBothPlaces('each format is a download', async (tab, address) => {
    await tab.open(`${address}#moon&m2=3&title=Mine&paused`);
    const scene = await sceneOf(tab);
    for (let i = 0; i < 3; i++) {
        await tab.page.keyboard.press('Period');
    }
    await tab.untilStats(stats => stats.t_s > 0.05);

    await saveAs(tab, 'Mine');
    await untilShown(tab, 'Downloaded Mine.ini');
    const saved = await untilDownloaded(tab, 'Mine.ini');
    assert.equal(fs.readFileSync(saved, 'utf8'), scene);

    const table = fs.readFileSync(await exportAs(tab, 'CSV'), 'utf8');
    assert.equal(table, onDesktop('run', saved, '--duration=0.06', '--every=0.01', '-o', '-'));
    const drawing = fs.readFileSync(await exportAs(tab, 'SVG'), 'utf8');
    assert.match(drawing, /<svg [^>]*viewBox="0 0 1280 720".*<path .*<\/svg>\s*$/s);
    const paper = fs.readFileSync(await exportAs(tab, 'PDF'), 'latin1');
    assert.match(paper, /^%PDF-.*%%EOF\s*$/s);
    assert.match(paper, /Inter/);

    const picture = await exportAs(tab, 'PNG');
    const bytes = fs.readFileSync(picture);
    assert.deepEqual([bytes.readUInt32BE(16), bytes.readUInt32BE(20)], [1920, 1080]);
    assert.ok(bytes.length > 30e3, 'a blank picture would be smaller');
    assert.equal(savedOnDesktop(picture), scene);
    await drop(tab, fileWith('other.ini', 'g = 2\n'));
    await tab.untilStats(stats => stats.g === 2);
    await drop(tab, picture);
    await until('the picture\'s scene', async () => await sceneOf(tab) === scene);
});

test('a lesson is downloaded as its answer key', () => withSteadyTab(browser, async tab => {
    const lesson = 'title = Mine\n[step 1]\nview = flipmap\ngrid = 32\n[step 2]\ncloud = 500\npause_at = 2\n';
    await tab.open(`${fileAddress}#ini=${encodeURIComponent(lesson)}&paused`);
    await openExport(tab, 'PDF');
    await click(tab, 'Answer key');
    await click(tab, 'Export');
    const key = fs.readFileSync(await untilDownloaded(tab, 'Mine answers.pdf'), 'latin1');
    assert.match(key, /^%PDF-.*%%EOF\s*$/s);
}));

test('for video it points to the desktop program', () => withSteadyTab(browser, async tab => {
    await tab.open(`${fileAddress}#paused`);
    await openExport(tab, 'MP4');
    await untilShown(tab, 'Video needs Pendula\'s desktop program');
    await click(tab, 'Save the scene');
    await untilShown(tab, 'It is downloaded');
}));

testInBothPlaces('work, settings and saved scenes last', async (tab, address) => {
    await tab.open(`${address}#moon&paused`);
    await saveAs(tab, 'Kept');
    await untilShown(tab, 'The gallery lists it under Yours.');
    await tab.page.keyboard.press('KeyD');
    const g = await raiseGravity(tab);
    const scene = await sceneOf(tab);
    await reload(tab);
    assert.equal(await sceneOf(tab), scene);
    assert.equal((await tab.stats()).playing, 'false');

    await tab.open(`${address}#resume&paused`);
    assert.equal(await sceneOf(tab), scene);
    const corner = {clip: {x: 0, y: 0, width: 2, height: 2}, encoding: 'base64'};
    const keptTheme = await tab.page.screenshot(corner);
    await tab.open(`${address}#paused&theme=light`);
    assert.equal(await tab.page.screenshot(corner), keptTheme);

    await openGallery(tab);
    await click(tab, 'Where you left off');
    await tab.untilStats(stats => stats.g === g);
    await openGallery(tab);
    await click(tab, 'A scene of your own.');
    await tab.untilStats(stats => stats.g === 1.62 && stats.title === 'Kept');
});

test('two tabs keep each other\'s scenes', () => withSteadyTab(browser, async one => {
    await one.open(`${server.address}#moon&paused`);
    const two = await secondTab(one);
    await two.open(`${server.address}#g=5&paused`);
    await saveAs(two, 'Second');
    await untilShown(two, 'Downloaded Second.ini');

    await one.page.bringToFront();
    await saveAs(one, 'Second');
    await untilShown(one, 'A scene of that name is there already.');
    await click(one, 'Cancel');
    await untilGone(one, 'Save the scene');
    await saveAs(one, 'First');
    await untilShown(one, 'Downloaded First.ini');
    await one.page.close();

    await two.page.bringToFront();
    await openGallery(two);
    assert.match(await untilShown(two, 'First'), /First A scene.*Second A scene/);
    assert.match(await storedItem(two, 'pendula/scenes/Second.ini'), /^g = 5$/m);
    assert.match(await storedItem(two, 'pendula/scenes/First.ini'), /^g = 1.62$/m);
}));

test('a saved scene can be removed', () => withSteadyTab(browser, async tab => {
    await tab.open(`${server.address}#paused`);
    await saveAs(tab, 'Old');
    await untilShown(tab, 'Downloaded Old.ini');
    await openGallery(tab);
    await untilShown(tab, 'A scene of your own.');
    const key = 'pendula/scenes/Old.ini';
    for (const name of ['PageUp', 'PageDown', 'Tab', 'Enter']) { // by way of the first tile
        await tab.page.keyboard.press(name);
    }
    await untilShown(tab, 'Keep');
    assert.ok(await storedItem(tab, key));
    await click(tab, 'Remove');
    await untilGone(tab, 'A scene of your own.');
    assert.equal(await storedItem(tab, key), null);
}));

test('in a frame, it resumes when the page around it is reloaded', () => withSteadyTab(browser, async tab => {
    await enterFrame(tab, `${server.origin}/own-course.html`);
    await drop(tab, fileWith('other.ini', 'title = Other\n'));
    await untilShown(tab, 'Other');
    await tab.page.reload();
    assert.match(await tab.page.evaluate(() => frames[0].pendula.stats()), /^title = Other$/m);
}));

test('in a sandbox, without storage, it still saves', () => withSteadyTab(browser, async tab => {
    await enterFrame(tab, `${server.origin}/course.html`);
    await saveAs(tab, 'Framed');
    await untilShown(tab, 'The browser keeps nothing for this page');
    assert.match(fs.readFileSync(await untilDownloaded(tab, 'Framed.ini'), 'utf8'), /^g = 1.62$/m);
    await openGallery(tab);
    await untilShown(tab, 'A scene of your own.');
}));

test('with storage blocked, it works and does not complain', () => withSteadyTab(browser, async tab => {
    await tab.page.evaluateOnNewDocument(() => {
        for (const name of ['localStorage', 'sessionStorage']) {
            Object.defineProperty(window, name, {get() {
                throw new DOMException('Access is denied for this document.', 'SecurityError');
            }});
        }
    });
    await tab.open(`${server.address}#moon&paused`);
    await raiseGravity(tab);
    await tab.page.evaluate(() => dispatchEvent(new Event('pagehide')));
    await raiseGravity(tab);
    assert.doesNotMatch(await shownText(tab), /kept|storage/);
    await reload(tab);
    assert.equal((await tab.stats()).g, 1.62);
}));

test('with storage full, it says so and loses nothing', () => withSteadyTab(browser, async tab => {
    await tab.open(`${server.address}#moon&paused`);
    await saveAs(tab, 'Early');
    await untilShown(tab, 'The gallery lists it');
    await tab.page.evaluate(() => {
        for (let size = 1 << 23, i = 0; size >= 1; i++) {
            try {
                localStorage.setItem(i, 'x'.repeat(size));
            } catch {
                size >>= 1;
            }
        }
    });
    const g = await raiseGravity(tab);
    await untilShown(tab, 'Your work is no longer being kept: the browser\'s storage is full');
    await saveAs(tab, 'Late');
    await untilShown(tab, 'storage is full, so keep that file.');
    assert.ok(fs.readFileSync(await untilDownloaded(tab, 'Late.ini'), 'utf8').includes(`\ng = ${g}\n`));
    await reload(tab);
    assert.equal((await tab.stats()).g, g);
    await openGallery(tab);
    await untilShown(tab, 'Early');
}));
