// What the tests of all ports share.
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const {setTimeout: sleep} = require('node:timers/promises');

const root = path.resolve(__dirname, '../../..');

function programOnPath(name) {
    const files = process.env.PATH.split(path.delimiter).map(folder => path.join(folder, name));
    const found = files.find(fs.existsSync);
    if (!found) {
        throw new Error(`${name} is not installed; scripts/test ports installs it`);
    }
    return found;
}

// An empty folder, which the next run of the tests removes.
function scratchFolder() {
    const parent = path.join(root, 'build-ports/scratch');
    fs.mkdirSync(parent, {recursive: true});
    return fs.mkdtempSync(path.join(parent, 'test-'));
}

// Returns the first true value of `look`. The limit only keeps a failure from hanging.
async function until(what, look) {
    const deadline = Date.now() + 120e3;
    for (;;) {
        const found = await look();
        if (found) {
            return found;
        }
        if (Date.now() > deadline) {
            throw new Error(`waited in vain for ${what}`);
        }
        await sleep(50);
    }
}

module.exports = {root, programOnPath, scratchFolder, until};
