// The page in a real browser, driven as a user would.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const {pathToFileURL} = require('node:url');
const puppeteer = require('puppeteer-core');
const {root, programOnPath, scratchFolder, until} = require('./common.js');

const pageFile = path.join(root, 'dist/pendula.html');
const fileAddress = pathToFileURL(pageFile).href;

function launchChromium(more = []) {
    const asRoot = process.getuid() === 0 ? ['--no-sandbox'] : [];
    return puppeteer.launch({
        executablePath: programOnPath('chromium'),
        userDataDir: scratchFolder(),
        protocolTimeout: 600e3,
        args: [...asRoot, '--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic',
            '--disable-component-update', ...more],
    });
}

// Serves the page and `others`, a map from names to HTML, on this machine. It keeps `requests`.
async function serve(others = {}) {
    const files = {'pendula.html': fs.readFileSync(pageFile), ...others};
    const requests = [];
    const server = http.createServer((request, response) => {
        const body = files[request.url.slice(1)];
        requests.push(request.url);
        response.writeHead(body ? 200 : 404, {'Content-Type': 'text/html'}).end(body);
    });
    await new Promise(resolve => server.listen(0, '127.0.0.1', resolve));
    const origin = `http://127.0.0.1:${server.address().port}`;
    const close = () => {
        server.closeAllConnections();
        server.close();
    };
    return {origin, address: `${origin}/pendula.html`, requests, close};
}

// The `name = value` lines of a command's output, with numbers as numbers.
function resultsOf(text) {
    const pairs = Array.from(text.matchAll(/^(\w+) = (.*)$/gm), match => match.slice(1));
    return Object.fromEntries(pairs.map(([name, value]) => [name, isNaN(value) ? value : +value]));
}

// A tab with storage of its own. Closing it fails the test if the console has shown an error.
class Tab {
    static async create(browser, viewport = {}) {
        const tab = new Tab();
        tab.downloads = scratchFolder();
        tab.errors = [];
        tab.context = await browser.createBrowserContext(
            {downloadBehavior: {policy: 'allow', downloadPath: tab.downloads}});
        tab.page = await tab.context.newPage();
        tab.page.setDefaultTimeout(120e3);
        tab.page.on('pageerror', error => tab.errors.push(error.message));
        tab.page.on('console', line => line.type() === 'error' && tab.errors.push(line.text()));
        await tab.page.setViewport({width: 960, height: 540, ...viewport});
        return tab;
    }

    async open(address) {
        await this.page.goto('about:blank'); // or a change of fragment alone would not load
        await this.page.goto(address);
        await this.page.evaluate(() => pendula.ready);
    }

    async stats() {
        return resultsOf(await this.page.evaluate(() => pendula.stats()));
    }

    // Returns the stats that `holds` for.
    untilStats(holds) {
        return until(`stats with ${holds}`, async () => {
            const stats = await this.stats();
            return holds(stats) && stats;
        });
    }

    command(words) {
        return this.page.evaluate(words => pendula.command(words), words);
    }

    // Where the lower bob of pendulum A is, in CSS pixels.
    async lowerBob() {
        const {pivot_x_px, pivot_y_px, px_per_m, l1, l2, theta1_rad, theta2_rad} = await this.stats();
        return {x: pivot_x_px + px_per_m * (l1 * Math.sin(theta1_rad) + l2 * Math.sin(theta2_rad)),
                y: pivot_y_px + px_per_m * (l1 * Math.cos(theta1_rad) + l2 * Math.cos(theta2_rad))};
    }

    // The lines of text in the last frame: {text, x, y} with their middles in CSS pixels.
    texts() {
        return this.page.evaluate(() => pendula.texts());
    }

    // Waits for a line that contains `part`, and returns the one drawn last.
    untilText(part) {
        return until(`the text '${part}'`,
                     async () => (await this.texts()).findLast(line => line.text.includes(part)));
    }

    async close() {
        await this.context.close();
        assert.deepEqual(this.errors, []);
    }
}

// Runs `use` on a new tab, and closes that.
async function withTab(browser, viewport, use) {
    const tab = await Tab.create(browser, viewport);
    try {
        await use(tab);
    } finally {
        await tab.close();
    }
}

module.exports = {pageFile, fileAddress, launchChromium, serve, resultsOf, withTab};
