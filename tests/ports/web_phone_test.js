// The page's layout on phones and dense screens, and under zoom.
'use strict';
const assert = require('node:assert/strict');
const {after, before, test} = require('node:test');
const {fileAddress, launchChromium, withTab} = require('./support/browser.js');
const {until} = require('./support/common.js');

let browser;
before(async () => {
    browser = await launchChromium();
});
after(() => browser.close());

const phone = {width: 390, height: 844, deviceScaleFactor: 2, isMobile: true, hasTouch: true};

const untilLine = (tab, text) =>
    until(`the line '${text}'`, async () => (await tab.texts()).findLast(line => line.text === text));

// The press and the release bear times of our own, so that a busy machine makes no long press.
async function tap(tab, {x, y}) {
    const session = await tab.page.createCDPSession();
    const now = Date.now() / 1000;
    await session.send('Input.dispatchTouchEvent',
                       {type: 'touchStart', touchPoints: [{x, y}], timestamp: now});
    await session.send('Input.dispatchTouchEvent',
                       {type: 'touchEnd', touchPoints: [], timestamp: now + 0.05});
}

test('a phone shows the stage and one plot, and has the rest within reach', () =>
    withTab(browser, phone, async tab => {
        await tab.open(`${fileAddress}#twins&paused`);
        const plot = await untilLine(tab, 'Phase space');
        const {pivot_y_px, px_per_m} = await tab.stats();
        assert.ok(pivot_y_px < plot.y && px_per_m > 40);
        assert.ok((await tab.texts()).every(line => !line.text.includes('Energy of A')));
        await tap(tab, await untilLine(tab, 'Energy'));
        await tab.untilText('Energy of A');

        await tap(tab, await untilLine(tab, 'Values'));
        const lower = await untilLine(tab, '120.0°');
        assert.ok(lower.y > phone.height / 2);
        await tap(tab, lower);
        const done = await untilLine(tab, 'Done');
        assert.ok(done.y < 60);
        await tab.page.keyboard.type('45');
        await untilLine(tab, '45');
        await tap(tab, done);
        await tab.untilStats(stats => stats.theta2 === 45);

        await tab.page.setViewport({...phone, width: phone.height, height: phone.width});
        await until('the drawer at the side', async () => (await untilLine(tab, 'START')).x > 500);
    }));

// In device pixels, from two labels whose distance depends on the size of type alone.
async function rowPitch(tab, width, height, deviceScaleFactor) {
    await tab.page.setViewport({width, height, deviceScaleFactor});
    await tab.open(`${fileAddress}#chaos&paused`);
    const upper = await tab.untilText('Upper angle');
    const lower = await tab.untilText('Lower angle');
    return (lower.y - upper.y) * deviceScaleFactor;
}

test('density keeps the size of things, and zoom enlarges them', () => withTab(browser, {}, async tab => {
    const plain = await rowPitch(tab, 1024, 600, 1);
    assert.ok(Math.abs(await rowPitch(tab, 1024, 600, 2) - 2 * plain) <= 2);
    // A window of the same pixels, at 100% and at 125%.
    assert.ok(await rowPitch(tab, 1280, 720, 1.25) > 1.08 * await rowPitch(tab, 1600, 900, 1));
}));
