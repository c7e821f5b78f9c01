// pendula.command: each runs in a worker, in a fresh instance, so the page goes on undisturbed.

function workerMain() {
    onmessage = async ({data}) => {
        try {
            const program = await instantiate(data.module);
            const first = data.words[0] ?? '';
            if (!program.ccall('page_is_command', 'number', ['string'], [first])) {
                const stderr = `pendula: this needs a command, not '${first}'; ["--help"] lists them\n`;
                postMessage({status: 2, stdout: '', stderr});
                return;
            }
            const {result, stdout, stderr} = program.capture(() => program.callMain(data.words));
            postMessage({status: result, stdout, stderr});
        } catch (error) {
            postMessage({status: 1, stdout: '', stderr: `pendula: ${error.message ?? error}\n`});
        }
    };
}

function runCommand(module, words) {
    if (!Array.isArray(words)) {
        return Promise.reject(new TypeError('pendula.command takes an array, as in ["list"]'));
    }
    const source = [document.getElementById('program').textContent, instantiate, `(${workerMain})()`];
    const address = URL.createObjectURL(new Blob([source.join(';\n')], {type: 'text/javascript'}));
    const worker = new Worker(address);
    return new Promise((resolve, reject) => {
        worker.onmessage = ({data}) => resolve(data);
        worker.onerror = event => reject(new Error(event.message));
        worker.postMessage({module, words: words.map(String)});
    }).finally(() => {
        worker.terminate();
        URL.revokeObjectURL(address);
    });
}
