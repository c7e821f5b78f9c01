// Links, and pages with a lesson inside.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const {after, before, test} = require('node:test');
const {pathToFileURL} = require('node:url');
const {pageFile, fileAddress, launchChromium, serve} = require('./support/browser.js');
const {root, until} = require('./support/common.js');
const {withSteadyTab, click, shownText, untilShown, sceneOf, untilDownloaded, fileWith, drop, reload,
    enterFrame, framed, savedOnDesktop} = require('./support/files.js');

let browser;
let server;
before(async () => {
    browser = await launchChromium();
    server = await serve({'course.html': framed('sandbox="allow-scripts"')});
});
after(async () => {
    await browser.close();
    server.close();
});

const markup = '</script><!-- <img src=x onerror=ran=1> $& @NOTICES@';
const lessonWithMarkup = `title = "<b>Å</b><script>ran=1</script>"
[step 1]
caption = First
paused = true
[step 2]
caption = "${markup}"
m2 = 0.30000000000000004
paused = true
`;

const allowClipboard = tab => tab.context.overridePermissions(
    server.origin, ['clipboard-read', 'clipboard-sanitized-write']);
const clipboardOf = tab => tab.page.evaluate(() => navigator.clipboard.readText());

async function copyLink(tab) {
    await allowClipboard(tab);
    await click(tab, 'Share');
    await click(tab, 'Copy link');
    await untilShown(tab, 'The link is copied.');
    return clipboardOf(tab);
}

async function downloadShared(tab, label, name) {
    await click(tab, 'Share');
    await click(tab, label);
    await untilShown(tab, 'Downloaded');
    return untilDownloaded(tab, name);
}

// Page Down plays a step that waits, shows its answer, and then moves on.
async function walkTo(tab, step) {
    await until(`step ${step}`, async () => {
        await tab.page.keyboard.press('PageDown');
        return (await tab.stats()).step === step;
    });
    await tab.untilText(`${step} / `);
}

async function assertMarkupIsText(tab) {
    await untilShown(tab, markup);
    assert.equal((await tab.stats()).m2, 0.30000000000000004);
    assert.deepEqual(await tab.page.evaluate(() => [window.ran, document.images.length]), [null, 0]);
}

test('a copied link opens exactly this scene in another browser', async () => {
    let link;
    let scene;
    await withSteadyTab(browser, async tab => {
        await tab.open(`${server.address}#trebuchet&g=9.123456789012345&title=%C3%85%20%26%20%23b&paused`);
        const {speed} = await tab.stats();
        await tab.page.keyboard.press('BracketRight');
        await tab.untilStats(stats => stats.speed > speed);
        scene = await sceneOf(tab);
        link = await copyLink(tab);
    });
    assert.equal(link.split('#')[0], server.address);
    assert.match(link, /#shared=[\w-]{1,400}$/);
    await withSteadyTab(browser, async tab => {
        await tab.open(`${link}&paused`);
        assert.equal(await sceneOf(tab), scene);
        assert.equal((await tab.stats()).playing, 'false');
    });
});

test('a lesson is walked, and its link opens at that step', () => withSteadyTab(browser, async tab => {
    await tab.open(`${server.address}#butterfly`);
    await walkTo(tab, 2);
    await walkTo(tab, 3);
    await tab.open(await copyLink(tab));
    await tab.untilText('3 / ');
    await untilShown(tab, savedOnDesktop('butterfly').match(/\[step 3\][^]*?^caption = "?([^"\n]{20})/m)[1]);
    const file = await downloadShared(tab, 'Download as text', 'The butterfly effect.ini');
    assert.equal(fs.readFileSync(file, 'utf8'), savedOnDesktop('butterfly'));
}));

test('a cut link gets a message over the default scene', () => withSteadyTab(browser, async tab => {
    await tab.open(`${server.address}#moon&paused`);
    const link = await copyLink(tab);
    await tab.open(link.slice(0, -9));
    await untilShown(tab, 'This link cannot be opened: it is cut short');
    assert.equal((await tab.stats()).g, 9.81);

    // A load takes seconds, so every other cut goes straight to the page's reader of addresses.
    const script = ['program', 'packing', 'address']
        .map(name => fs.readFileSync(path.join(root, `packaging/web/script/${name}.js`), 'utf8'));
    const reader = await tab.page.evaluateHandle(`(async () => {${script.join('')}
        const program = await instantiate(await compileModule());
        return fragment => readAddress(program, fragment).scene.text;
    })()`);
    const read = fragments => reader.evaluate((read, fragments) => fragments.map(fragment => {
        try {
            return read(fragment);
        } catch (error) {
            return error.message;
        }
    }), fragments);
    const whole = link.split('#')[1];
    const places = Array.from(whole, (_, i) => i);
    const cuts = places.slice(1).map(i => whole.slice(0, i));
    const gaps = places.slice('shared='.length).map(i => whole.slice(0, i) + whole.slice(i + 1));
    const ends = ['Z', '.'].flatMap(end => cuts.slice('shared'.length, -1).map(cut => cut + end));
    for (const outcome of await read([...cuts, ...gaps, ...ends])) {
        assert.match(outcome, /^it is cut short/);
    }
    for (const outcome of await read([whole, `${whole}).`])) {
        assert.match(outcome, /^g = 1.62$/m);
    }
}));

test('a mistake in a link is told in the words of a link', () => withSteadyTab(browser, async tab => {
    const messages = {
        'mooon': 'mooon: no such scene or lesson; did you mean \'moon\'?',
        '/dev/tty': '/dev/tty: no such scene or lesson',
        'moon&thetta1=3': 'unknown option thetta1; did you mean theta1?',
        'ini=g%3D2%0Am1%3D-1': 'line 2: m1: ',
    };
    for (const [fragment, message] of Object.entries(messages)) {
        await tab.open(`${fileAddress}#${fragment}`);
        await untilShown(tab, `This link cannot be opened: ${message}`);
        assert.equal((await tab.stats()).g, 9.81);
    }
}));

test('where the clipboard is refused, the link is shown', () => withSteadyTab(browser, async tab => {
    const frame = await enterFrame(tab, `${server.origin}/course.html`);
    await click(tab, 'Share');
    await click(tab, 'Copy link');
    await frame.waitForSelector('#link-dialog[open]');
    const link = await frame.$eval('#link-text', ({value, selectionStart, selectionEnd}) =>
        value.slice(selectionStart, selectionEnd));
    await frame.click('#link-copy');
    await untilShown(tab, 'The link is copied.');
    await allowClipboard(tab);
    await tab.open(`${link}&paused`);
    assert.equal((await tab.stats()).g, 1.62);
    assert.equal(await clipboardOf(tab), link);
}));

test('markup in a link stays text', () => withSteadyTab(browser, async tab => {
    await tab.open(`${server.address}#ini=${encodeURIComponent(lessonWithMarkup)}&step=2`);
    await assertMarkupIsText(tab);
    await tab.open(await copyLink(tab));
    await assertMarkupIsText(tab);
}));

test('from a file it offers a page, which opens on the lesson and makes another', async () => {
    const name = '_b_Å_-b__script_ran=1_-script_.html'; // Chromium puts _ for < and >
    let first;
    await withSteadyTab(browser, async tab => {
        await tab.open(`${fileAddress}#paused`);
        await drop(tab, fileWith('own.ini', lessonWithMarkup));
        await tab.untilText('1 / 2');
        await walkTo(tab, 2);
        await click(tab, 'Share');
        await untilShown(tab, 'a link to it would be of no use to others');
        assert.doesNotMatch(await shownText(tab), /Copy link/);
        await tab.page.evaluate(() => document.body.append('added by an extension'));
        await click(tab, 'Download as a page');
        first = await untilDownloaded(tab, name);
    });
    const withoutLesson = fs.readFileSync(first, 'utf8').replace(/(id="carried">)[\w-]+/, '$1');
    assert.ok(withoutLesson === fs.readFileSync(pageFile, 'utf8'), 'it is the page as it was built');

    await withSteadyTab(browser, async tab => {
        await tab.page.setOfflineMode(true);
        await tab.open(pathToFileURL(first).href);
        await assertMarkupIsText(tab);
        await tab.page.keyboard.press('PageUp');
        await tab.untilText('1 / 2');
        const second = await downloadShared(tab, 'Download as a page', name);
        await tab.open(pathToFileURL(second).href);
        await tab.untilText('1 / 2');
        await tab.open(`${pathToFileURL(second).href}#step=2`);
        await assertMarkupIsText(tab);
    });
});

test('a hosted page with a lesson gives way to a link', () => withSteadyTab(browser, async tab => {
    await tab.open(`${server.address}#butterfly&step=2`);
    const file = await downloadShared(tab, 'Download as a page', 'The butterfly effect.html');
    const host = await serve({'pendula.html': fs.readFileSync(file)});
    try {
        await tab.open(`${host.address}#moon&paused`);
        assert.equal((await tab.stats()).g, 1.62);
        await tab.open(`${host.address}#shared=eJw`);
        await untilShown(tab, 'cut short');
        await tab.untilText('2 / ');
    } finally {
        host.close();
    }
}));

test('a reload resumes, and a link starts afresh', () => withSteadyTab(browser, async tab => {
    await tab.open(`${server.address}#butterfly`);
    await walkTo(tab, 2);
    await reload(tab);
    await tab.untilText('2 / ');
    await tab.open(`${server.address}#butterfly`);
    await tab.untilText('1 / ');

    const loaded = new Promise(resolve => tab.page.once('load', resolve));
    await tab.page.evaluate(() => location.hash = 'moon&paused');
    await loaded;
    await until('the new scene', async () => (await tab.stats()).g === 1.62);
}));
