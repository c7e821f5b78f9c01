// The page as a page: where it loads from, its size, its sleep, and what it survives.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const {after, before, test} = require('node:test');
const puppeteer = require('puppeteer-core');
const {pageFile, fileAddress, launchChromium, resultsOf, serve, withTab} = require('./support/browser.js');
const {programOnPath, scratchFolder, until} = require('./support/common.js');
const {startXvfb} = require('./support/xvfb.js');

let browser;
let server;
before(async () => {
    const page = fs.readFileSync(pageFile);
    browser = await launchChromium();
    server = await serve({
        'course.html': `<link rel="icon" href="data:,">
            <iframe src="pendula.html#moon" width="700" height="420" sandbox="allow-scripts"></iframe>`,
        'cut.html': page.subarray(0, Math.floor(0.7 * page.length)),
    });
});
after(async () => {
    await browser.close();
    server.close();
});

const coverText = page => page.$eval('#cover', cover => cover.hidden ? '' : cover.innerText);
const canvasSize = page => page.$eval('#canvas', canvas => [canvas.width, canvas.height]);
const picture = tab => tab.page.screenshot({encoding: 'base64'});

// Lets the browser offer that many frames.
const passFrames = (page, count) => page.evaluate(async count => {
    for (let i = 0; i < count; i++) {
        await new Promise(requestAnimationFrame);
    }
}, count);

// Returns the stats once ten of the browser's frames have passed with none of ours.
function untilAsleep(tab) {
    return until('sleep', async () => {
        const {frames} = await tab.stats();
        await passFrames(tab.page, 10);
        const stats = await tab.stats();
        return stats.frames === frames && stats;
    });
}

test('it plays from a file, offline, and asks for nothing', () => withTab(browser, {}, async tab => {
    const requests = [];
    tab.page.on('request', request => requests.push(request.url()));
    await tab.page.setOfflineMode(true);
    await tab.open(fileAddress);
    await tab.untilStats(stats => stats.t_s > 0.5);
    await tab.untilText('Drag a bob');
    assert.equal(await coverText(tab.page), '');
    assert.deepEqual(requests.filter(url => !/^(data|blob|about):/.test(url)), [fileAddress]);
}));

test('it plays from a host, in a sandboxed iframe', () => withTab(browser, {}, async tab => {
    server.requests.length = 0;
    await tab.page.goto(`${server.origin}/course.html`);
    const frame = await (await tab.page.$('iframe')).contentFrame();
    const stats = async () => resultsOf(await frame.evaluate(() => pendula.stats()));
    await until('motion', async () => (await stats()).t_s > 0.5);
    assert.equal((await stats()).g, 1.62);
    assert.deepEqual(await canvasSize(frame), [700, 420]);
    assert.deepEqual(server.requests, ['/course.html', '/pendula.html']);
}));

test('the address gives the scene and the options', () => withTab(browser, {}, async tab => {
    await tab.open(`${server.address}#moon&M2=3%20kg&paused`);
    const stats = await tab.stats();
    assert.deepEqual([stats.g, stats.m2, stats.playing], [1.62, 3, 'false']);
    await tab.open(`${server.address}#butterfly&step=2&present`);
    await tab.untilStats(stats => stats.step === 2 && stats.presenting === 'true');
    await tab.open(`${server.address}#ini=${encodeURIComponent('title = Åb & c\nl1 = 50 cm')}`);
    assert.equal((await tab.stats()).l1, 0.5);
    await tab.untilText('Åb & c');
}));

test('every view draws, and the instruments finish', () => withTab(browser, {}, async tab => {
    const views = {
        'view=divergence': 'chaotic',
        'view=poincare&orbits=4&duration=50': 'Poincaré section',
        'view=bifurcation&count=16&duration=50': 'Onset of chaos',
        'view=flipmap&grid=32': 'first flip',
        'view=modes': 'Mode',
    };
    for (const [fragment, text] of Object.entries(views)) {
        await tab.open(`${fileAddress}#${fragment}&paused`);
        await tab.untilText(text);
        if (!fragment.includes('modes')) { // which moves of its own
            await untilAsleep(tab);
        }
    }
}));

test('a large map and a large cloud leave it answering', () => withTab(browser, {}, async tab => {
    for (const fragment of ['view=flipmap&grid=4096', 'cloud&cloud=1000000']) {
        await tab.open(`${fileAddress}#${fragment}`);
        await tab.untilStats(stats => stats.frames > 20);
        await tab.page.keyboard.press('Space');
        await tab.untilStats(stats => stats.playing === 'false');
    }
}));

test('it fills its window at any size and density', () => withTab(browser, {}, async tab => {
    await tab.open(`${fileAddress}#paused`);
    for (const [width, height, deviceScaleFactor] of [[1100, 600, 1], [1100, 600, 2], [880, 640, 1.25]]) {
        await tab.page.setViewport({width, height, deviceScaleFactor});
        await picture(tab); // until it paints, Chromium tells nobody of an emulated density
        const pixels = String([width * deviceScaleFactor, height * deviceScaleFactor]);
        await until(pixels, async () => String(await canvasSize(tab.page)) === pixels);
        await untilAsleep(tab);
        const [corner] = (await tab.texts()).sort((a, b) => b.x + b.y - a.x - a.y);
        assert.ok(corner.x > 0.7 * width && corner.x < width && corner.y < height, corner.text);
    }
}));

test('paused, it asks for no frames and sets no timers', () => withTab(browser, {}, async tab => {
    await tab.open(`${fileAddress}#paused`);
    await untilAsleep(tab);
    await tab.page.evaluate(() => {
        window.wakings = 0;
        for (const name of ['requestAnimationFrame', 'setTimeout']) {
            const original = window[name];
            window[name] = (...values) => {
                window.wakings++;
                return original(...values);
            };
        }
    });
    await until('a second without waking', () => tab.page.evaluate(() => new Promise(resolve => {
        window.wakings = 0;
        const timer = setInterval(() => {
            clearInterval(timer);
            resolve(window.wakings === 0);
        }, 1000);
    })));
    await tab.page.keyboard.press('Space');
    await tab.untilStats(stats => stats.t_s > 0);
}));

test('hidden, its time stands', () => withTab(browser, {}, async tab => {
    await tab.open(fileAddress);
    await tab.untilStats(stats => stats.t_s > 0.2);
    const setHidden = hidden => tab.page.evaluate(hidden => {
        Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
        document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
    await setHidden(true);
    const {t_s} = await untilAsleep(tab);
    await passFrames(tab.page, 10);
    assert.equal((await tab.stats()).t_s, t_s);
    await setHidden(false);
    await tab.untilStats(stats => stats.t_s > t_s + 0.2);
}));

test('a lost context comes back with the same picture', () => withTab(browser, {}, async tab => {
    await tab.open(`${fileAddress}#view=flipmap&grid=32&paused`);
    await untilAsleep(tab);
    const before = await picture(tab);
    await tab.page.evaluate(() => {
        const context = document.getElementById('canvas').getContext('webgl2');
        window.loser = context.getExtension('WEBGL_lose_context');
        loser.loseContext();
    });
    await until('the message', async () => /stopped the graphics/.test(await coverText(tab.page)));
    await tab.page.evaluate(() => loser.restoreContext());
    await until('the same picture', async () => await picture(tab) === before);
}));

test('it shows progress while it loads', () => withTab(browser, {}, async tab => {
    await tab.page.emulateNetworkConditions({download: 1e6, upload: 1e6, latency: 0});
    await tab.page.evaluateOnNewDocument(() => {
        window.shares = new Set();
        new MutationObserver(changes => changes.forEach(({target}) => shares.add(target.value)))
            .observe(document, {subtree: true, attributeFilter: ['value']});
    });
    await tab.open(server.address);
    const shares = await tab.page.evaluate(() => [...shares]);
    assert.ok(shares.some(share => share > 0 && share < 1) && shares.at(-1) === 1, String(shares));
}));

test('a file that is cut short says so', () => withTab(browser, {}, async tab => {
    await tab.page.goto(`${server.origin}/cut.html`);
    await until('the message', async () => /cut short/.test(await coverText(tab.page)));
}));

test('without WebGL 2 it says so plainly', async () => {
    const plain = await launchChromium(['--disable-webgl2']);
    try {
        await withTab(plain, {}, async tab => {
            await tab.page.goto(fileAddress);
            await until('the message', async () => /needs WebGL 2/.test(await coverText(tab.page)));
        });
    } finally {
        await plain.close();
    }
});

// Firefox has WebGL only with a display.
test('it plays in Firefox, to the same bits', async () => {
    const xvfb = await startXvfb();
    let firefox;
    try {
        firefox = await puppeteer.launch({
            browser: 'firefox', executablePath: programOnPath('firefox-esr'), headless: false,
            userDataDir: scratchFolder(), timeout: 300e3,
            env: {...process.env, DISPLAY: xvfb.display, HOME: scratchFolder()},
            extraPrefsFirefox: {'webgl.force-enabled': true},
        });
        const page = await firefox.newPage();
        await page.goto(fileAddress);
        await page.evaluate(() => pendula.ready);
        await until('motion', async () => resultsOf(await page.evaluate(() => pendula.stats())).t_s > 0.5);
        const words = ['run', '--duration=60', '--every=60'];
        const inFirefox = await page.evaluate(words => pendula.command(words), words);
        await withTab(browser, {}, async tab => {
            await tab.open(`${fileAddress}#paused`);
            assert.deepEqual(inFirefox, await tab.command(words));
        });
    } finally {
        await firefox?.close();
        xvfb.stop();
    }
});
