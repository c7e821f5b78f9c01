// The Linux program for 64-bit Arm, under qemu.
'use strict';
const {spawnSync} = require('node:child_process');
const path = require('node:path');
const {test} = require('node:test');
const {root} = require('./support/common.js');
const {checkPinned} = require('./support/pinned.js');

function run(program, words) {
    const libraries = path.join(root, 'build-libraries/arm/root');
    return spawnSync('qemu-aarch64', ['-L', libraries, path.join(root, 'build-arm', program), ...words],
                     {encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit']});
}

test('the pinned hashes hold on Arm', async () => {
    await checkPinned(run('tests/pinned/print-pinned', []).stdout, words => run('pendula', words));
});
