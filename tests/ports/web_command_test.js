// pendula.command, and the same bits as on Linux.
'use strict';
const assert = require('node:assert/strict');
const {spawnSync} = require('node:child_process');
const path = require('node:path');
const {after, before, test} = require('node:test');
const {fileAddress, launchChromium, withTab} = require('./support/browser.js');
const {root, until} = require('./support/common.js');
const {checkPinned} = require('./support/pinned.js');

let browser;
before(async () => browser = await launchChromium());
after(() => browser.close());

function onLinux(words) {
    const {status, stdout, stderr} = spawnSync(path.join(root, 'build/pendula'), words, {encoding: 'utf8'});
    return {status, stdout, stderr};
}

test('the pinned hashes hold in the browser', () => withTab(browser, {}, async tab => {
    const lines = [];
    tab.page.on('console', line => lines.push(line.text()));
    await tab.page.addScriptTag({path: path.join(root, 'build-web/tests/pinned/print-pinned.js')});
    await until('the last line', () => lines.some(line => line.includes('lyapunov')));
    const printed = lines.join('\n');
    await tab.open(`${fileAddress}#paused`);
    await checkPinned(printed, words => tab.command(words));
}));

test('every scene runs and saves as on Linux', () => withTab(browser, {}, async tab => {
    await tab.open(`${fileAddress}#paused`);
    const list = await tab.command(['list']);
    assert.deepEqual(list, onLinux(['list']));
    const names = Array.from(list.stdout.matchAll(/^ *([a-z-]+)  /gm), match => match[1]);
    assert.ok(names.length > 30, list.stdout);
    for (const name of names) {
        for (const words of [['save', name], ['run', name, '--duration=20', '--every=5']]) {
            assert.deepEqual(await tab.command(words), onLinux(words), words.join(' '));
        }
    }
}));

test('the instruments measure chains, springs and drives as on Linux', () => withTab(browser, {}, async tab => {
    await tab.open(`${fileAddress}#paused`);
    const commands = [
        'modes rope', 'lyapunov triple --duration=10', 'lyapunov spring --duration=10',
        'poincare strange-attractor --duration=200', 'resonance resonant --count=8',
    ];
    for (const words of commands.map(line => line.split(' '))) {
        const outcome = await tab.command(words);
        assert.equal(outcome.status, 0, `${words}: ${outcome.stderr}`);
        assert.deepEqual(outcome, onLinux(words), words.join(' '));
    }
}));

test('a refusal has its message and its status', () => withTab(browser, {}, async tab => {
    await tab.open(`${fileAddress}#paused`);
    const words = ['run', '--m1', '−3 kg'];
    const outcome = await tab.command(words);
    assert.equal(outcome.status, 2);
    assert.deepEqual(outcome, onLinux(words));
    assert.match((await tab.command([])).stderr, /needs a command/);
}));

test('the page plays on while a command works', () => withTab(browser, {}, async tab => {
    await tab.open(fileAddress);
    await tab.page.evaluate(() => void pendula.command(['flipmap', '--grid=4096']));
    const {t_s} = await tab.stats();
    await tab.untilStats(stats => stats.t_s > t_s + 0.5);
}));
