// The page beside its browser: whose keys are whose, typing, full screen, the mouse and sound.
'use strict';
const assert = require('node:assert/strict');
const {after, before, test} = require('node:test');
const {fileAddress, launchChromium, resultsOf, serve, withTab} = require('./support/browser.js');
const {until} = require('./support/common.js');

const framePlace = {x: 40, y: 40};

let browser;
let server;
before(async () => {
    browser = await launchChromium();
    server = await serve({
        'course.html': `<link rel="icon" href="data:,"><body style="height: 3000px">
            <button id="before">Before</button>
            <iframe src="pendula.html#paused" width="700" height="420" sandbox="allow-scripts"
                style="position: absolute; left: ${framePlace.x}px; top: ${framePlace.y}px; border: 0">
            </iframe>
            <button id="after">After</button>`,
    });
});
after(async () => {
    await browser.close();
    server.close();
});

// Makes `tab` read from the frame of a page that embeds ours.
async function openCourse(tab) {
    await tab.page.goto(`${server.origin}/course.html`);
    const frame = await (await tab.page.$('iframe')).contentFrame();
    await frame.evaluate(() => pendula.ready);
    tab.stats = async () => resultsOf(await frame.evaluate(() => pendula.stats()));
    tab.texts = () => frame.evaluate(() => pendula.texts());
    return frame;
}

// Presses a chord such as 'Control+Shift+KeyZ'.
async function press(tab, chord) {
    const keys = chord.split('+');
    for (const key of keys) {
        await tab.page.keyboard.down(key);
    }
    for (const key of keys.reverse()) {
        await tab.page.keyboard.up(key);
    }
}

// Returns a function that does something, and tells whether the page kept the last event of that
// type from the browser.
async function watchEvents(tab, type) {
    await tab.page.evaluate(type => addEventListener(type, event => window.last = event, true), type);
    return async act => {
        await tab.page.evaluate(() => window.last = null);
        await act();
        await until(type, () => tab.page.evaluate(() => last !== null));
        return tab.page.evaluate(() => last.defaultPrevented);
    };
}

const shows = async (tab, text) => (await tab.texts()).some(line => line.text === text);
const untilControls = (tab, shown) =>
    until(`controls: ${shown}`, async () => await shows(tab, 'Lessons') === shown);
const untilFullscreen = (tab, on) => until(`full screen: ${on}`,
    async () => await tab.page.evaluate(() => Boolean(document.fullscreenElement)) === on);
const focused = page => page.evaluate(() => document.activeElement.id);
const fieldText = tab => tab.page.$eval('#field', field => field.value);

// Returns where the panel shows the upper bob's start angle.
async function openWithAngle(tab) {
    await tab.open(`${server.address}#paused&theta1=77`);
    return until('the angle', async () => (await tab.texts()).findLast(line => /^77(\.0*)?°$/.test(line.text)));
}

test('the browser keeps its own keys and its zoom', () => withTab(browser, {}, async tab => {
    await tab.open(`${fileAddress}#paused`);
    const {m2, view} = await tab.stats();
    const keeps = await watchEvents(tab, 'keydown');
    const withCommand = ['KeyR', 'Shift+KeyR', 'KeyT', 'KeyW', 'KeyL', 'KeyE', 'KeyF', 'KeyG', 'KeyD',
        'KeyP', 'KeyQ', 'Equal', 'Minus', 'Digit0', 'Digit2', 'BracketLeft', 'Tab', 'PageDown',
        'Shift+KeyI', 'Shift+KeyC'];
    const chords = ['F3', 'F5', 'F6', 'F11', 'F12', 'Alt+ArrowLeft', 'Alt+KeyD', 'Meta+Alt+KeyI',
        ...withCommand.flatMap(key => [`Control+${key}`, `Meta+${key}`])];
    for (const chord of chords) {
        assert.equal(await keeps(() => press(tab, chord)), false, chord);
    }
    const stats = await tab.stats();
    assert.deepEqual([stats.playing, stats.view], ['false', view]);

    const keepsWheel = await watchEvents(tab, 'wheel');
    const bob = await tab.lowerBob();
    await tab.page.mouse.move(bob.x, bob.y);
    await tab.page.keyboard.down('Control');
    assert.equal(await keepsWheel(() => tab.page.mouse.wheel({deltaY: 100})), false);
    await tab.page.keyboard.up('Control');
    assert.equal(await keepsWheel(() => tab.page.mouse.wheel({deltaY: -100})), true);
    await tab.untilStats(stats => stats.m2 > m2);

    for (const chord of ['Meta+KeyZ', 'Control+KeyO', 'Meta+KeyS', 'Escape', 'F1']) {
        assert.equal(await keeps(() => press(tab, chord)), true, chord);
    }
    assert.equal((await tab.stats()).m2, m2);
}));

test('the help names the keys that work here', () => withTab(browser, {}, async tab => {
    await tab.open(`${fileAddress}#paused`);
    const present = await tab.untilText('Present');
    await tab.page.mouse.move(present.x, present.y);
    await tab.untilText('Presenter mode  (V)');
    await press(tab, 'Shift+Slash');
    await tab.untilText('Mouse and keys');
    const texts = (await tab.texts()).map(line => line.text);
    assert.deepEqual(['E', 'V', 'F'].filter(key => !texts.includes(key)), []);
    assert.deepEqual(texts.filter(text => /F5|F11|Ctrl\+[EQ]|Quit/.test(text)), []);
    await press(tab, 'KeyE');
    await tab.untilText('PNG');
}));

test('shortcuts work on other layouts', () => withTab(browser, {}, async tab => {
    await tab.open(`${fileAddress}#paused`);
    const session = await tab.page.createCDPSession();
    const send = event => session.send('Input.dispatchKeyEvent', {type: 'keyDown', ...event});
    await send({key: 'ю', code: 'Period'});
    await tab.untilStats(stats => stats.t_s > 0);
    const ctrlAlt = 3; // AltGr, as Windows reports it
    await send({key: ']', code: 'Digit9', modifiers: ctrlAlt});
    await tab.untilStats(stats => stats.speed > 1);
    await send({key: 'м', code: 'KeyV'});
    await untilControls(tab, false);
}));

test('a remote walks a lesson, and the title follows', () => withTab(browser, {}, async tab => {
    await tab.open(`${fileAddress}#butterfly`);
    const {title} = await tab.stats();
    assert.equal(await tab.page.title(), `${title} – Pendula`);
    const keeps = await watchEvents(tab, 'keydown');
    assert.equal(await keeps(() => press(tab, 'Shift+F5')), true);
    await untilControls(tab, false);
    await until('the second step', async () => {
        await press(tab, 'PageDown');
        return (await tab.stats()).step >= 2;
    });
    await until('the first step', async () => {
        await press(tab, 'PageUp');
        return (await tab.stats()).step === 1;
    });
    await press(tab, 'Escape');
    await untilControls(tab, true);
    assert.equal(await keeps(() => press(tab, 'Control+F5')), false);
}));

test('the title follows the scene', () => withTab(browser, {}, async tab => {
    await tab.open(`${fileAddress}#moon&paused`);
    const first = await tab.page.title();
    await press(tab, 'Control+KeyO');
    const card = await tab.untilText('Gentle');
    await tab.page.mouse.click(card.x, card.y);
    await until('another title', async () => await tab.page.title() !== first);
    assert.equal(await tab.page.title(), `${card.text} – Pendula`);
}));

test('in an iframe, keys do not scroll the course and Tab leads out', () => withTab(browser, {}, async tab => {
    const frame = await openCourse(tab);
    await tab.page.focus('#before');
    await press(tab, 'Tab');
    await until('the focus', async () => await focused(frame) === 'canvas');
    let presses = 0;
    while (await frame.evaluate(() => document.hasFocus())) {
        assert.ok(presses++ < 100);
        await press(tab, 'Tab');
    }
    assert.ok(presses > 10);
    await until('the next button', async () => await focused(tab.page) === 'after');

    await tab.page.mouse.click(framePlace.x + 20, framePlace.y + 20);
    for (const key of ['PageDown', 'ArrowDown', 'Space']) {
        await press(tab, key);
    }
    await tab.untilStats(stats => stats.t_s > 0 && stats.playing === 'false');
    await press(tab, 'KeyF');
    await tab.untilText('does not allow full screen');
    await press(tab, 'KeyV');
    await tab.untilStats(stats => stats.presenting === 'true');
    assert.equal(await tab.page.evaluate(() => scrollY), 0);
    await press(tab, 'Shift+Tab');
    await until('the first button', async () => await focused(tab.page) === 'before');
}));

test('a drag goes on and ends beyond the iframe', () => withTab(browser, {}, async tab => {
    await openCourse(tab);
    await tab.untilStats(stats => stats.px_per_m > 0);
    const {pivot_x_px, pivot_y_px, px_per_m, l1, theta1_rad} = await tab.stats();
    const pivot = {x: framePlace.x + pivot_x_px, y: framePlace.y + pivot_y_px};
    const {mouse} = tab.page;
    await mouse.move(pivot.x + px_per_m * l1 * Math.sin(theta1_rad),
                     pivot.y + px_per_m * l1 * Math.cos(theta1_rad));
    await mouse.down();
    const reach = 500 - pivot.y; // below the frame
    await mouse.move(pivot.x + reach, pivot.y + reach, {steps: 3});
    await mouse.up();
    await tab.untilStats(stats => stats.theta1 === 45);
    await mouse.move(pivot.x - 50, pivot.y);
    await press(tab, 'Space'); // time would stand in a drag
    assert.equal((await tab.untilStats(stats => stats.t_s > 0.1)).theta1, 45);
}));

test('a tap focuses a real field, for any keyboard', () => withTab(browser, {hasTouch: true}, async tab => {
    const angle = await openWithAngle(tab);
    // Safari raises its keyboard only for a focus that is given while it handles the tap.
    await tab.page.$eval('#field', field =>
        field.addEventListener('focus', () => window.focusedIn ??= window.tap?.eventPhase));
    await tab.page.evaluate(() => addEventListener('touchend', event => window.tap = event, true));
    await tab.page.touchscreen.tap(angle.x, angle.y);
    assert.equal(await focused(tab.page), 'field');
    assert.ok(await tab.page.evaluate(() => focusedIn > Event.NONE));
    await tab.page.keyboard.sendCharacter('−12,5');
    await tab.untilText('−12,5');
    await press(tab, 'Enter');
    await tab.untilStats(stats => stats.theta1 === -12.5);
    assert.equal(await focused(tab.page), 'canvas');

    await tab.page.touchscreen.tap(angle.x, angle.y);
    await tab.page.keyboard.sendCharacter('30');
    await tab.page.$eval('#field', field => field.blur()); // as when the keyboard is put away
    await tab.untilStats(stats => stats.theta1 === 30);
}));

test('a field copies and pastes, and takes letters as text', () => withTab(browser, {}, async tab => {
    const angle = await openWithAngle(tab);
    await tab.page.mouse.click(angle.x, angle.y);
    await tab.page.keyboard.type('1');
    for (const chord of ['Control+KeyA', 'Control+KeyC', 'End', 'Control+KeyV', 'Home', 'Minus', 'End']) {
        await press(tab, chord);
    }
    await tab.page.keyboard.type(' deg');
    await tab.page.keyboard.sendCharacter('x'.repeat(5000));
    await until('the long text to be refused', async () => await fieldText(tab) === '-11 deg');
    await press(tab, 'Tab');
    await tab.untilStats(stats => stats.theta1 === -11);

    await tab.page.mouse.click(angle.x, angle.y);
    await tab.page.keyboard.type('5');
    await press(tab, 'Escape');
    assert.equal(await focused(tab.page), 'canvas');
    assert.equal((await tab.stats()).theta1, -11);
}));

test('an input method spells a name', () => withTab(browser, {}, async tab => {
    await tab.open(`${fileAddress}#paused`);
    await press(tab, 'Control+KeyS');
    assert.equal(await focused(tab.page), 'field');
    const session = await tab.page.createCDPSession();
    await session.send('Input.imeSetComposition', {text: 'ma', selectionStart: 2, selectionEnd: 2});
    await until('the unfinished word', () => shows(tab, 'ma'));
    await session.send('Input.dispatchKeyEvent',
                       {type: 'rawKeyDown', key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229});
    await session.send('Input.insertText', {text: 'Маятник'});
    await until('the word', () => shows(tab, 'Маятник'));
    await press(tab, 'Enter');
    await until('the title', async () => await tab.page.title() === 'Маятник – Pendula');
}));

test('full screen waits for a gesture, and stays in step', () => withTab(browser, {}, async tab => {
    await tab.open(`${fileAddress}#paused&present&fullscreen`);
    await untilFullscreen(tab, false);
    await press(tab, 'KeyR');
    await untilFullscreen(tab, true);
    await tab.page.evaluate(() => new Promise(resolve => {
        document.addEventListener('fullscreenchange', () => document.fullscreenElement || resolve());
        document.exitFullscreen(); // as the browser does for Esc
    }));
    await untilControls(tab, false);
    for (const on of [true, false]) {
        await tab.page.evaluate(() => {
            window.changed = new Promise(resolve => document.onfullscreenchange = () => resolve());
        });
        await press(tab, 'KeyF');
        await tab.page.evaluate(() => changed);
        await untilFullscreen(tab, on);
    }
}));

test('presenting holds off the screensaver', () => withTab(browser, {}, async tab => {
    await tab.page.evaluateOnNewDocument(() => {
        window.locks = 0;
        const request = async () => (locks++, {release: () => locks--});
        Object.defineProperty(navigator, 'wakeLock', {value: {request}});
    });
    await tab.open(`${fileAddress}#paused&present`);
    await until('a lock', () => tab.page.evaluate(() => locks === 1));
    await press(tab, 'F5');
    await until('no lock', () => tab.page.evaluate(() => locks === 0));
}));

test('the bell sounds after a gesture, and not before', () => withTab(browser, {}, async tab => {
    await tab.page.evaluateOnNewDocument(() => {
        const connect = AudioNode.prototype.connect;
        AudioNode.prototype.connect = function(target) {
            if (target instanceof AudioDestinationNode) {
                window.listener = connect.call(this, new AnalyserNode(this.context, {fftSize: 32768}));
            }
            return connect.call(this, target);
        };
    });
    await tab.open(`${fileAddress}#bell`);
    await tab.untilStats(stats => stats.t_s > 1.5);
    assert.equal(await tab.page.evaluate(() => 'listener' in window), false);
    await press(tab, 'KeyR');
    await until('a sound', () => tab.page.evaluate(() => {
        const samples = new Float32Array(32768);
        window.listener?.getFloatTimeDomainData(samples);
        return samples.some(sample => sample > 0.02);
    }));
    await press(tab, 'KeyS');
    await until('silence', () => tab.page.evaluate(() => listener.context.state === 'suspended'));
}));
