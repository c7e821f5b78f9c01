// node make_page.js PROGRAM.js PROGRAM.wasm NOTICES.txt: prints the whole program as one page.
'use strict';
const crypto = require('crypto');
const fs = require('fs');
const path = require('path');
const zlib = require('zlib');

const partCount = 20;
const [programFile, moduleFile, noticesFile] = process.argv.slice(2);
const read = file => fs.readFileSync(path.resolve(__dirname, file), 'utf8');

// Text that would end its script element early, or open a comment in it, is a mistake in the build.
function checked(text) {
    if (/<\/script|<!--|\r/i.test(text)) {
        throw new Error('a script of the page holds markup');
    }
    return text;
}

// The files share one scope, and main.js comes last.
function pageScript() {
    const names = fs.readdirSync(path.join(__dirname, 'script')).filter(name => name !== 'main.js');
    const files = [...names.sort(), 'main.js'].map(name => read(`script/${name}`));
    return checked(`\n'use strict';\n{\n${files.join('\n')}}\n`);
}

function moduleParts() {
    const text = zlib.gzipSync(fs.readFileSync(moduleFile), {level: 9}).toString('base64');
    const size = 4 * Math.ceil(text.length / partCount / 4); // so that each part decodes alone
    const part = i => `<script type="text/plain" class="module" data-of="${partCount}">` +
        `${text.slice(i * size, (i + 1) * size)}</script>`;
    return Array.from({length: partCount}, (_, i) => part(i)).join('\n');
}

const hashOf = script => `'sha256-${crypto.createHash('sha256').update(script).digest('base64')}'`;

const scripts = [pageScript(), checked(read(path.resolve(programFile)))];
const filled = (text, values) => text.replace(/@([A-Z_]+)@/g, (mark, name) => values[name] ?? mark);

// The page carries its own template, from which share.js makes copies.
const template = filled(read('page.html'), {
    SHARE: read('share.html').trimEnd(),
    SCRIPT_HASHES: scripts.map(hashOf).join(' '),
    ICON: `data:image/svg+xml;base64,${Buffer.from(read('../pendula.svg')).toString('base64')}`,
});
process.stdout.write(filled(template, {
    PAGE_SCRIPT: scripts[0],
    PROGRAM_SCRIPT: scripts[1],
    MODULE_PARTS: moduleParts(),
    NOTICES: checked(read(path.resolve(noticesFile))),
    TEMPLATE: Buffer.from(template).toString('base64'),
    CARRIED: '',
}));
