// An X server of a test's own.
'use strict';
const {spawn} = require('node:child_process');
const {once} = require('node:events');

async function startXvfb(size = '1280x800') {
    const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', `${size}x24`, '-nolisten', 'tcp'],
                         {stdio: ['ignore', 'pipe', 'ignore']});
    const [number] = await once(server.stdout, 'data');
    return {display: `:${String(number).trim()}`, stop: () => server.kill()};
}

module.exports = {startXvfb};
