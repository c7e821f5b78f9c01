// A scene or lesson with its step, as letters that are safe in an address and in markup: zlib's
// format in base64url. Its checksum shows any cut or change.

const largestSceneBytes = 2000000; // as in scene/lesson.h
// Programs that turn text into links leave out a - or _ at the end.
const lastLetter = 'Z';

// Calls zlib's `compress` or `uncompress`. The browser's would answer after the gesture has ended,
// and Safari then refuses the clipboard. Null if it fails.
function throughZlib(program, name, input, room) {
    const sizeAt = program._malloc(4 + input.length + room);
    const inputAt = sizeAt + 4;
    const outputAt = inputAt + input.length;
    program.HEAPU32[sizeAt / 4] = room;
    program.HEAPU8.set(input, inputAt);
    const failed = program[`_${name}`](outputAt, sizeAt, inputAt, input.length);
    const output = program.HEAPU8.slice(outputAt, outputAt + program.HEAPU32[sizeAt / 4]);
    program._free(sizeAt);
    return failed ? null : output;
}

// `step` counts from 1, and is 0 for a scene.
function pack(program, {text, step}) {
    const bytes = new TextEncoder().encode(`${step}\n${text}`);
    const packed = throughZlib(program, 'compress', bytes, 2 * bytes.length + 64);
    const base64 = btoa(Array.from(packed, byte => String.fromCharCode(byte)).join(''));
    return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') + lastLetter;
}

// Returns {text, step}, or throws an Error for the user.
function unpack(program, letters) {
    // The punctuation of a sentence may have been taken for a part of the link.
    const [, base64] = letters.match(`^([\\w-]+)${lastLetter}[.,;:!?)\\]>"']*$`) ?? [];
    const bytes = base64 && base64.length % 4 !== 1 &&
        throughZlib(program, 'uncompress',
                    bytesOfBase64(base64.replaceAll('-', '+').replaceAll('_', '/')),
                    largestSceneBytes + 16);
    const [, step, text] = (bytes && new TextDecoder().decode(bytes).match(/^(\d+)\n(.*)$/s)) || [];
    if (text === undefined) {
        throw cutLinkError();
    }
    return {text, step: Number(step)};
}

function cutLinkError() {
    return new Error('it is cut short or damaged. Copy all of it into the address bar, or ask for ' +
                     'it again.');
}
