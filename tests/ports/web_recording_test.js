// Films and tables in the page, from the drop to the fit.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const {after, before, test} = require('node:test');
const {fileAddress, launchChromium} = require('./support/browser.js');
const {withSteadyTab, click, untilShown, fileWith, drop, reload} = require('./support/files.js');
const {numberedFilm, swingFilm, swingTable} = require('./support/film.js');

let browser;
before(async () => {
    browser = await launchChromium();
});
after(() => browser.close());

const withPage = use => withSteadyTab(browser, async tab => {
    await tab.open(`${fileAddress}#paused`);
    await use(tab);
});

async function untilFitted(tab, l1) {
    const stats = await tab.untilStats(({measurement}) => ['fitted', 'refused', 'asking'].includes(measurement));
    assert.equal(stats.measurement, 'fitted', JSON.stringify(await tab.texts()));
    assert.ok(Math.abs(stats.fit_l1_m / l1 - 1) < 0.02, `l1 = ${stats.fit_l1_m}`);
}

const storedLength = tab => tab.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]).length);

test('three clicks take a dropped film to the race, and the film is stored nowhere', () => withPage(async tab => {
    const film = swingFilm('my desk é.mp4');
    await drop(tab, film.file);
    const {film_x_px, film_y_px, film_scale} =
        await tab.untilStats(stats => stats.measurement === 'marking' && stats.film_scale > 0);
    for (const [i, place] of ['pivot', 'elbow', 'tip'].entries()) {
        await tab.untilText(`Click the ${place}`);
        await tab.page.mouse.click(film_x_px + film_scale * film.marks[i].x, film_y_px + film_scale * film.marks[i].y);
    }
    await untilFitted(tab, film.l1);
    await tab.untilStats(stats => stats.racing === 'true' && stats.race_t_s > 0.5 && stats.film_scale > 0);

    await reload(tab);
    assert.ok(await storedLength(tab) < Math.min(5000, fs.statSync(film.file).size / 4));
    await untilShown(tab, 'my desk é.mp4');
}));

test('a picked table is fitted', () => withPage(async tab => {
    await tab.page.keyboard.press('8');
    const [picker] = await Promise.all([tab.page.waitForFileChooser(), click(tab, 'Choose a file')]);
    await picker.accept([fileWith('angles.csv', swingTable())]);
    await untilFitted(tab, 0.25);
}));

test('a film that the browser cannot decode is refused in plain words', () => withPage(async tab => {
    await drop(tab, numberedFilm('a.mov', ['-c:v', 'prores']));
    await untilShown(tab, 'which this browser cannot decode');
    await drop(tab, numberedFilm('one.mp4', ['-frames:v', '1', '-pix_fmt', 'yuv420p']));
    await untilShown(tab, 'it has only one picture');
}));
