// Checks a port against the pinned hashes.
'use strict';
const assert = require('node:assert/strict');

// FNV-1a, as in tests/pinned.
function hashOf(text) {
    let hash = 0xcbf29ce484222325n;
    for (const byte of Buffer.from(text)) {
        hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
    }
    return hash.toString(16);
}

// `printed` comes from the port's print-pinned. `run(words)` gives a command's {status, stdout}.
async function checkPinned(printed, run) {
    const lines = printed.trim().split(/\r?\n/).map(line => line.split(' '));
    const results = lines.filter(([kind]) => kind === 'result');
    const commands = lines.filter(([kind]) => kind === 'command');
    assert.ok(results.length > 0 && commands.length > 0, printed);
    for (const [, name, pinned, computed] of results) {
        assert.equal(computed, pinned, name);
    }
    for (const [, pinned, ...words] of commands) {
        const {status, stdout} = await run(words);
        assert.equal(status, 0, words.join(' '));
        assert.equal(hashOf(stdout), pinned, words.join(' '));
    }
}

module.exports = {checkPinned};
