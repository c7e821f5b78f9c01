// The mouse and fingers on the page, from a file and from a host.
'use strict';
const assert = require('node:assert/strict');
const {after, before, test} = require('node:test');
const {fileAddress, launchChromium, serve, withTab} = require('./support/browser.js');
const {until} = require('./support/common.js');

let browser;
let server;
before(async () => {
    browser = await launchChromium();
    server = await serve();
});
after(async () => {
    await browser.close();
    server.close();
});

// Each event bears a time of our own, so that a gesture means the same on a busy machine.
class Hand {
    static async on(tab) {
        return Object.assign(new Hand(), {session: await tab.page.createCDPSession()});
    }

    send(type, points, seconds) {
        this.time += seconds;
        const touchPoints = points.map(({x, y}, id) => ({x, y, id}));
        return this.session.send('Input.dispatchTouchEvent', {type, touchPoints, timestamp: this.time});
    }

    down(...points) {
        this.time = Date.now() / 1000;
        return this.send('touchStart', points, 0);
    }

    move(seconds, ...points) {
        return this.send('touchMove', points, seconds);
    }

    lift(seconds) {
        return this.send('touchEnd', [], seconds);
    }

    async tap(point) {
        await this.down(point);
        await this.lift(0.05);
    }

    // It comes to rest before it lifts.
    async drag(from, to) {
        await this.down(from);
        await this.move(0.1, to);
        await this.lift(0.3);
    }
}

const moved = ({x, y}, dx, dy) => ({x: x + dx, y: y + dy});

// Where the lower bob would be at this angle, in degrees.
async function lowerBobAt(tab, angle) {
    const {pivot_x_px, pivot_y_px, px_per_m, l1, l2, theta1_rad} = await tab.stats();
    const turn = angle * Math.PI / 180;
    return {x: pivot_x_px + px_per_m * (l1 * Math.sin(theta1_rad) + l2 * Math.sin(turn)),
            y: pivot_y_px + px_per_m * (l1 * Math.cos(theta1_rad) + l2 * Math.cos(turn))};
}

// A pixel is nearly a degree here.
const untilAngle = (tab, angle) =>
    tab.untilStats(stats => Math.abs(stats.theta2_rad * 180 / Math.PI - angle) < 1.5);

// Runs `use` on a paused page with a touch screen, from each of the two places.
function testBoth(name, fragment, use) {
    for (const place of ['a file', 'a host']) {
        const viewport = {hasTouch: true, deviceScaleFactor: place === 'a file' ? 1 : 1.5};
        test(`${name}, from ${place}`, () => withTab(browser, viewport, async tab => {
            await tab.open(`${place === 'a file' ? fileAddress : server.address}#${fragment}`);
            await use(tab, await Hand.on(tab));
        }));
    }
}

testBoth('a bob is dragged, thrown and let go of', 'twins&paused', async (tab, hand) => {
    const {mouse} = tab.page;
    const [from, to] = [await tab.lowerBob(), await lowerBobAt(tab, 90)];
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y);
    await mouse.up();
    await untilAngle(tab, 90);

    await tab.page.evaluate(() => {
        window.mouseEvents = [];
        for (const name of ['mousedown', 'mouseup', 'click']) {
            addEventListener(name, () => mouseEvents.push(name), {capture: true});
        }
    });
    await hand.drag(await tab.lowerBob(), await lowerBobAt(tab, 30));
    assert.equal((await untilAngle(tab, 30)).omega2, 0);

    // Had this counted, the bob would not be there for the throw.
    const bob = await tab.lowerBob();
    await hand.down(bob);
    await hand.move(0.05, await lowerBobAt(tab, 170));
    await hand.send('touchCancel', [], 0);

    // 45° in the last 0.1 s is 450°/s.
    const [before, end] = [await lowerBobAt(tab, 0), await lowerBobAt(tab, -45)];
    await hand.down(bob);
    await hand.move(0.3, before);
    await hand.move(0.11, end);
    await hand.lift(0);
    const {omega2} = await untilAngle(tab, -45);
    assert.ok(Math.abs(omega2 + 450) < 30, `a spin of ${omega2}°/s`);

    await hand.tap(await tab.untilText('Step'));
    assert.equal((await tab.untilStats(stats => stats.t_s > 0)).t_s, 0.02);
    assert.deepEqual(await tab.page.evaluate(() => mouseEvents), []);
});

// The instrument's controls make the panel too long for the window.
testBoth('a slider moves, and a vertical drag on it scrolls', 'twins&paused&view=flipmap&grid=8',
         async (tab, hand) => {
    const label = await tab.untilText('Gravity');
    const track = moved(label, 30, 17);
    await hand.drag(track, moved(track, 90, 0));
    const {g} = await tab.untilStats(stats => stats.g > 10);

    await hand.drag(track, moved(track, 0, -40));
    await until('scrolling', async () => (await tab.untilText('Gravity')).y < label.y - 38);
    assert.equal((await tab.stats()).g, g);
});

testBoth('a pinch zooms the map, and a tap starts from it', 'twins&paused&view=flipmap&grid=8',
         async (tab, hand) => {
    const middle = moved(await tab.untilText('Time to the first flip'), 120, 200);
    await hand.down(moved(middle, -20, 0), moved(middle, 20, 0));
    await hand.move(0.1, moved(middle, -80, 0), moved(middle, 80, 0));
    await hand.lift(0.1);
    const reset = await tab.untilText('Whole map');
    await tab.untilText('Pinch to zoom');
    assert.deepEqual(await tab.page.evaluate(() => [visualViewport.scale, scrollX, scrollY]), [1, 0, 0]);

    const {theta1_rad} = await tab.stats();
    await hand.tap(middle);
    await tab.untilStats(stats => stats.theta1_rad !== theta1_rad);
    await hand.tap(reset);
    await until('the whole map', async () => !(await tab.texts()).some(line => line.text === 'Whole map'));
});
