// Serves base/os/page.h, and hands the window the files that the user opens.

class Page {
    constructor(program, reloadRecord) {
        this.program = program;
        this.reloadRecord = reloadRecord;
        this.stored = new StoredFiles(program.FS);
        this.films = new Films(() => this.loop.resume());
        this.recordings = new Set(); // paths, oldest first
        this.canLink = ['http:', 'https:'].includes(location.protocol);
        this.loop = null; // until the window is open
        program.FS.chdir(folders.opened); // so that no name in an address is that of a folder
    }

    notify(bad, message) {
        this.loop.call('notify', bad, message);
    }

    adaptMessage(message) {
        return pageWording(message);
    }

    store(path) {
        return this.stored.store(path);
    }

    recallStored() {
        this.stored.recall();
    }

    pickFile() {
        document.getElementById('picker').click();
    }

    followFiles() {
        followPickerAndDrops(file => this.openFile(file).catch(error => this.notify(true, error.message)));
    }

    async openFile(file) {
        const path = folders.opened + file.name;
        const write = async size =>
            this.program.FS.writeFile(path, await bytesOfFile(file, size), {canOwn: true});
        // Of a film, the program's files get only the start, by which it is known.
        await write(Math.min(file.size, 8192));
        const kind = ['scene', 'table', 'film'][this.program.ccall('page_file_kind', 'number', ['string'], [path])];
        if (kind === 'film') {
            this.films.files.set(path, file);
        } else {
            await write(file.size).catch(error => {
                this.forget(path); // or its start might pass for the whole
                throw error;
            });
        }
        this.loop.call('open_file', path);
        if (kind === 'scene') {
            this.forget(path);
        } else {
            this.keepRecording(path);
        }
    }

    // A recording is read again later, and a scene may name it. The last few stay.
    keepRecording(path) {
        this.recordings.delete(path);
        this.recordings.add(path);
        [...this.recordings].slice(0, -4).forEach(old => this.forget(old));
    }

    forget(path) {
        this.recordings.delete(path);
        this.films.files.delete(path);
        this.program.FS.unlink(path);
    }

    download(path) {
        return download(fileNameOf(path), this.program.FS.readFile(path));
    }

    packed(path, step) {
        return pack(this.program, {text: this.program.FS.readFile(path, {encoding: 'utf8'}), step});
    }

    async copyLink(path, step) {
        const link = linkTo(this.packed(path, step));
        if (await copyText(link) || await offerLink(link)) {
            const warning = ` It has ${link.length} characters, and some mail and chat programs cut ` +
                'so long a link. A downloaded page is safer there.';
            this.notify(false, `The link is copied.${link.length > safeLinkLength ? warning : ''}`);
        }
    }

    downloadPage(path, step, name) {
        return download(`${name}.html`, pageCarrying(this.packed(path, step)));
    }

    keepForReload(path, step) {
        this.reloadRecord.write(this.packed(path, step));
    }
}
