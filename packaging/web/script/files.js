// Files that come in by the picker or a drop, and go out as downloads.

const largestFileBytes = 200e6; // room for the largest picture
const mediaTypes = new Map([['png', 'image/png'], ['svg', 'image/svg+xml'],
    ['pdf', 'application/pdf'], ['csv', 'text/csv'], ['html', 'text/html']]);

const fileNameOf = path => path.slice(path.lastIndexOf('/') + 1);

// Returns a sentence for the user, without its full stop.
function download(wanted, content) {
    const name = wanted.replace(/[<>:"|?*]/g, '_'); // as the browser would, without saying so
    // To plain text, a phone would add .txt.
    const type = mediaTypes.get(name.split('.').at(-1)) ?? 'application/octet-stream';
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([content], {type}));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60e3); // Safari may first ask the user

    // A sandbox may drop a download, and does not tell.
    const sandboxed = window.origin === 'null' && window.parent !== window;
    return `Downloaded ${name}${sandboxed ? ', if the site around this frame allows downloads' : ''}`;
}

// Its first `size` bytes. Throws an Error for the user.
async function bytesOfFile(file, size) {
    if (size > largestFileBytes) {
        throw new Error(`${file.name}: the file is too large for a scene, a table or a picture`);
    }
    try {
        return new Uint8Array(await (size < file.size ? file.slice(0, size) : file).arrayBuffer());
    } catch {
        throw new Error(`cannot read ${file.name}; choose a scene, a lesson, a PNG picture, a table or a film`);
    }
}

// Calls `take` with each File that is picked or dropped; of several, the first.
function followPickerAndDrops(take) {
    const picker = document.getElementById('picker');
    picker.addEventListener('change', () => {
        const [file] = picker.files;
        picker.value = ''; // or the same file could not be picked again
        if (file) {
            take(file);
        }
    });
    addEventListener('dragover', event => {
        if (event.dataTransfer.types.includes('Files')) {
            event.preventDefault();
            event.dataTransfer.dropEffect = 'copy';
        }
    });
    addEventListener('drop', event => {
        const [file] = event.dataTransfer.files;
        if (file) {
            event.preventDefault(); // or the browser leaves the page for the file
            take(file);
        }
    });
}
