// The C program: its WebAssembly module, and instances of it.

function bytesOfBase64(text) {
    const characters = atob(text);
    const bytes = new Uint8Array(characters.length);
    for (let i = 0; i < bytes.length; i++) {
        bytes[i] = characters.charCodeAt(i);
    }
    return bytes;
}

async function compileModule() {
    const parts = Array.from(document.querySelectorAll('script.module'));
    if (parts.length !== Number(parts[0]?.dataset.of) || !document.getElementById('notices')) {
        throw new Error('This file is cut short. Load or download it again.');
    }
    const packed = new Blob(parts.map(part => bytesOfBase64(part.textContent)));
    try {
        const bytes = new Response(packed.stream().pipeThrough(new DecompressionStream('gzip')));
        return await WebAssembly.compile(await bytes.arrayBuffer());
    } catch {
        throw new Error('Pendula needs WebAssembly with SIMD, which this browser does not offer. ' +
                        'Try an up-to-date Chrome, Edge, Firefox or Safari.');
    }
}

// An instance with memory and files of its own. `capture(call)` gives what `call` returned and
// printed. This also runs in a worker, so it uses nothing else of the page's script.
async function instantiate(module, canvas) {
    let printed = {stdout: '', stderr: ''};
    const program = await new Promise((resolve, reject) => createProgram({
        canvas,
        print: line => printed.stdout += line + '\n',
        printErr: line => printed.stderr += line + '\n',
        instantiateWasm(imports, take) {
            WebAssembly.instantiate(module, imports).then(instance => take(instance), reject);
            return {};
        },
    }).then(resolve, reject));
    program.capture = call => {
        printed = {stdout: '', stderr: ''};
        const result = call();
        program._fflush(0);
        return {result, ...printed};
    };
    return program;
}
