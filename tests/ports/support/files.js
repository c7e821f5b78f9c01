// What a user does to get files into the page and out of it.
'use strict';
const assert = require('node:assert/strict');
const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const {withTab} = require('./browser.js');
const {root, scratchFolder, until} = require('./common.js');

// The page's clock leaves out long waits, so that a notice outlasts a stall of the machine. Adding
// to `clockMs` moves it on.
function steadyClock() {
    const read = performance.now.bind(performance);
    let last = read();
    window.clockMs = last;
    performance.now = () => {
        const now = read();
        window.clockMs += Math.min(now - last, 200);
        last = now;
        return window.clockMs;
    };
}

const withSteadyTab = (browser, use) => withTab(browser, {}, async tab => {
    await tab.page.evaluateOnNewDocument(steadyClock);
    await use(tab);
});

// Clicks the control with exactly this label; of several, the one drawn last.
async function click(tab, label) {
    const {x, y} = await until(`the label '${label}'`,
                               async () => (await tab.texts()).findLast(line => line.text === label));
    await tab.page.mouse.click(x, y);
}

// All that is on show, with the lines of a paragraph joined.
const shownText = async tab => (await tab.texts()).map(line => line.text.trim()).join(' ');

// Waits for it, and checks that nothing on show speaks of a path or of the command line.
async function untilShown(tab, part) {
    const text = await until(`'${part}'`, async () => {
        const shown = await shownText(tab);
        return shown.includes(part) && shown;
    });
    assert.doesNotMatch(text, /\/(tmp|home|libsdl)\b|folder|'pendula | --\w/);
    return text;
}

const untilGone = (tab, part) =>
    until(`the end of '${part}'`, async () => !(await shownText(tab)).includes(part));

// The scene on show, as a file would have it.
async function sceneOf(tab) {
    const stats = await tab.page.evaluate(() => pendula.stats());
    return stats.slice(stats.indexOf('format = '));
}

// Returns its path, once it is complete.
async function untilDownloaded(tab, name) {
    const file = path.join(tab.downloads, name);
    await until(`the download ${name}`, () => fs.existsSync(file) && fs.statSync(file).size > 0 &&
                !fs.readdirSync(tab.downloads).some(other => other.endsWith('.crdownload')));
    return file;
}

function fileWith(name, content) {
    const file = path.join(scratchFolder(), name);
    fs.writeFileSync(file, content);
    return file;
}

async function drop(tab, file) {
    const session = await tab.page.createCDPSession();
    const data = {items: [], files: [file], dragOperationsMask: 1};
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
        await session.send('Input.dispatchDragEvent', {type, x: 300, y: 300, data});
    }
    await session.detach();
}

async function reload(tab) {
    await tab.page.reload();
    await tab.page.evaluate(() => pendula.ready);
}

// Makes `tab` read from its only frame, which lies at the page's top left.
async function enterFrame(tab, address) {
    await tab.page.goto(address);
    const frame = await (await tab.page.$('iframe')).contentFrame();
    await frame.evaluate(() => pendula.ready);
    tab.texts = () => frame.evaluate(() => pendula.texts());
    return frame;
}

const framed = attributes => `<link rel="icon" href="data:,"><body style="margin: 0">
    <iframe src="pendula.html#moon&paused" style="border: 0; width: 950px; height: 530px" ${attributes}>
    </iframe>`;

// What the Linux program prints.
const onDesktop = (...words) => execFileSync(path.join(root, 'build/pendula'), words, {encoding: 'utf8'});

// What the Linux program makes of a scene or lesson, as a saved file.
function savedOnDesktop(...words) {
    const file = path.join(scratchFolder(), 'saved.ini');
    onDesktop('save', ...words, '-o', file);
    return fs.readFileSync(file, 'utf8');
}

module.exports = {steadyClock, withSteadyTab, click, shownText, untilShown, untilGone, sceneOf,
    untilDownloaded, fileWith, drop, reload, enterFrame, framed, onDesktop, savedOnDesktop};
