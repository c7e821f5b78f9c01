// The figures of the page and the installer, for scripts/bench.
'use strict';
const {spawnSync} = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const {setTimeout: sleep} = require('node:timers/promises');
const {pageFile, fileAddress, launchChromium, withTab} = require('./support/browser.js');
const {root} = require('./support/common.js');

const viewport = {width: 1280, height: 720};
const megabytes = bytes => bytes / 2 ** 20;

function printRow(figure, value, unit, aim = '') {
    console.log(`${figure.padEnd(62)} ${value.toPrecision(4).padStart(10)} ${unit.padEnd(6)} ${aim}`);
}

// In a browser that has just started, so that nothing is cached.
async function measureStart() {
    const browser = await launchChromium();
    await withTab(browser, viewport, async tab => {
        await tab.page.goto(fileAddress);
        const ms = await tab.page.evaluate(async () => {
            await pendula.ready;
            await new Promise(requestAnimationFrame);
            await new Promise(requestAnimationFrame); // by which the first has been shown
            return performance.now();
        });
        printRow('From opening the page to its first frame', ms / 1000, 's', '3 or less');
    });
    await browser.close();
}

// Times each frame's callback, together with the slice of other work that came just before it.
function watchFrames() {
    const frame = requestAnimationFrame;
    const handler = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage');
    const timed = (callback, take) => (...values) => {
        const start = performance.now();
        callback(...values);
        take(performance.now() - start);
    };
    let slice = 0;
    window.frameTimes = [];
    window.requestAnimationFrame = callback => frame(timed(callback, ms => {
        frameTimes.push(slice + ms);
        slice = 0;
    }));
    Object.defineProperty(MessagePort.prototype, 'onmessage', {set(callback) {
        handler.set.call(this, timed(callback, ms => slice = ms));
    }});
}

async function measureFrames(browser, what, fragment, aim) {
    await withTab(browser, viewport, async tab => {
        await tab.page.evaluateOnNewDocument(watchFrames);
        await tab.open(`${fileAddress}#${fragment}`);
        await sleep(15e3);
        const times = (await tab.page.evaluate(() => frameTimes)).sort((a, b) => a - b);
        const {frames, wall_s} = await tab.stats();
        printRow(`Our work in a frame, ${what}: median`, times[times.length >> 1], 'ms');
        printRow('  99th percentile', times[Math.floor(0.99 * (times.length - 1))], 'ms', aim);
        printRow('  frames a second', frames / wall_s, '');
    });
}

async function measureMemory(browser) {
    await withTab(browser, viewport, async tab => {
        await tab.open(`${fileAddress}#speed=16`);
        await tab.untilStats(stats => stats.t_s > 620);
        const {processInfo} = await (await browser.target().createCDPSession()).send('SystemInfo.getProcessInfo');
        const residentKb = ({id}) => +fs.readFileSync(`/proc/${id}/status`, 'utf8').match(/VmRSS:\s*(\d+)/)[1];
        const largest = Math.max(...processInfo.filter(({type}) => type === 'renderer').map(residentKb));
        printRow("Memory with a full history: the tab's process, resident", largest / 1024, 'MB',
                 '300 or less');
    });
}

async function measureMap(browser) {
    const words = ['flipmap', '--threads=1'];
    let page = Infinity;
    let native = Infinity;
    await withTab(browser, viewport, async tab => {
        await tab.open(`${fileAddress}#paused`);
        for (let i = 0; i < 3; i++) {
            const start = performance.now();
            const outcome = await tab.command(words);
            const middle = performance.now();
            const {stdout} = spawnSync(path.join(root, 'build/pendula'), words,
                                       {encoding: 'utf8', env: {...process.env, PENDULA_SIMD: 'sse2'}});
            native = Math.min(native, performance.now() - middle);
            page = Math.min(page, middle - start);
            if (outcome.status !== 0 || outcome.stdout !== stdout) {
                throw new Error(`the two maps differ:\n${outcome.stdout}${outcome.stderr}\n${stdout}`);
            }
        }
    });
    printRow('A map through pendula.command, against SSE2 on one thread', native / page, 'x', '0.8 or more');
}

async function main() {
    const installer = path.join(root, 'dist/pendula-setup.exe');
    printRow("The page's size", megabytes(fs.statSync(pageFile).size), 'MB', '6 or less');
    printRow("The installer's size", megabytes(fs.statSync(installer).size), 'MB', '6 or less');
    await measureStart();
    const browser = await launchChromium();
    try {
        await measureFrames(browser, 'twins', 'twins', '10 or less');
        await measureFrames(browser, 'while a map computes', 'view=flipmap&grid=1024', '33 or less');
        await measureMemory(browser);
        await measureMap(browser);
    } finally {
        await browser.close();
    }
}

main();
