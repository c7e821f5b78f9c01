// The teaching tools in the page.
'use strict';
const assert = require('node:assert/strict');
const {execFileSync} = require('node:child_process');
const {after, before, test} = require('node:test');
const {fileAddress, launchChromium} = require('./support/browser.js');
const {until} = require('./support/common.js');
const {withSteadyTab, click, shownText, untilShown, untilDownloaded, onDesktop} = require('./support/files.js');

let browser;
before(async () => browser = await launchChromium());
after(() => browser.close());

const lesson = `title = Quiz
theta1 = 20
theta2 = 20
[step 1]
question = Will it swing?
choice = Yes
choice = No
answer = Gravity pulls it back.
paused = true
pause_at = 0.3
[step 2]
caption = The end.
paused = true
`;
const lessonAddress = `${fileAddress}#ini=${encodeURIComponent(lesson)}`;

async function pressWithShift(tab, key) {
    await tab.page.keyboard.down('Shift');
    await tab.page.keyboard.press(key);
    await tab.page.keyboard.up('Shift');
}

test('runs are kept and dropped, and the tools have their keys', () => withSteadyTab(browser, async tab => {
    await tab.open(`${fileAddress}#gentle`);
    await tab.untilStats(stats => stats.t_s > 0.1);
    await tab.page.keyboard.press('KeyK');
    await tab.untilStats(stats => stats.kept_runs === 1);
    await pressWithShift(tab, 'KeyK');
    await tab.untilStats(stats => stats.kept_runs === 0);
    await tab.page.keyboard.press('KeyW');
    await tab.untilText('Start');
    await tab.page.keyboard.press('Digit7');
    await tab.untilStats(stats => stats.view === 'equations');
    await tab.untilText('Lagrange');
}));

test('the pen draws over a bob and leaves it', () => withSteadyTab(browser, async tab => {
    await tab.open(`${fileAddress}#gentle&paused&present`);
    const {theta2} = await tab.stats();
    const {mouse} = tab.page;
    await tab.page.keyboard.press('KeyP');
    await tab.untilText('Rub out');
    const bob = await tab.lowerBob();
    const clip = {x: Math.round(bob.x) + 60, y: Math.round(bob.y) - 10, width: 20, height: 20};
    const picture = () => tab.page.screenshot({clip, encoding: 'base64', captureBeyondViewport: false});
    const bare = await picture();
    await mouse.move(bob.x, bob.y);
    await mouse.down();
    await mouse.move(bob.x + 100, bob.y, {steps: 4});
    await mouse.up();
    await until('the stroke', async () => await picture() !== bare);
    assert.equal((await tab.stats()).theta2, theta2);
}));

test('a remote starts, blanks, gets the answer and leaves', () => withSteadyTab(browser, async tab => {
    const press = key => tab.page.keyboard.press(key);
    await tab.open(lessonAddress);
    await press('F5');
    await tab.untilStats(stats => stats.presenting === 'true');
    for (const key of ['KeyB', 'Period']) {
        await press(key);
        await tab.untilStats(stats => stats.blank === 'true');
        await press('ArrowRight');
        assert.equal((await tab.untilStats(stats => stats.blank === 'false')).playing, 'false');
    }
    await pressWithShift(tab, 'Period');
    await tab.untilStats(stats => stats.t_s === 0.02);
    assert.ok(!(await shownText(tab)).includes('Gravity pulls'));
    await press('ArrowRight');
    await untilShown(tab, 'Gravity pulls it back.');
    await tab.untilStats(stats => stats.playing === 'false');
    await press('ArrowDown');
    await tab.untilStats(stats => stats.step === 2);
    await press('Escape');
    await tab.untilStats(stats => stats.presenting === 'false');
}));

test('F5 presents a scene again, once it has been presented', () => withSteadyTab(browser, async tab => {
    await tab.open(`${fileAddress}#gentle&paused&present`);
    await tab.page.keyboard.press('Escape');
    await tab.untilStats(stats => stats.presenting === 'false');
    await tab.page.evaluate(() => addEventListener('keydown', event => window.last = event, true));
    await tab.page.keyboard.press('F5');
    await tab.untilStats(stats => stats.presenting === 'true');
    assert.ok(await tab.page.evaluate(() => last.defaultPrevented));
}));

test('frequencies prints what it does on Linux', () => withSteadyTab(browser, async tab => {
    await tab.open(`${fileAddress}#paused`);
    const words = ['frequencies', 'gentle', '--duration=50'];
    const {status, stdout} = await tab.command(words);
    assert.equal(status, 0);
    assert.match(stdout, /^peak1_hz = /m);
    assert.equal(stdout, onDesktop(...words));
}));

test('a worksheet is downloaded, without its answers', () => withSteadyTab(browser, async tab => {
    await tab.open(lessonAddress);
    await tab.page.keyboard.press('KeyE');
    await click(tab, 'Worksheet');
    await untilShown(tab, '.pdf');
    await click(tab, 'Export');
    const file = await untilDownloaded(tab, 'Quiz worksheet.pdf');
    const text = execFileSync('pdftotext', [file, '-'], {encoding: 'utf8'});
    assert.match(text, /Will it swing\?/);
    assert.doesNotMatch(text, /Gravity pulls/);
}));
