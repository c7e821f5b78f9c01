// Keeps the user's scenes and settings in the browser. Each file is an item of its own, so that a
// tab overwrites only what it has itself changed.

// Where the C program has them: os_user_folder and SDL_GetPrefPath.
const folders = {
    scenes: '/home/web_user/Pendula/',
    settings: '/libsdl/pendula/',
    opened: '/tmp/opened/',
};

// 'localStorage' or 'sessionStorage'; null where a setting or a sandbox forbids it.
function storageOf(name) {
    try {
        return window[name];
    } catch {
        return null;
    }
}

// Returns 'stored', 'forbidden' or 'full'.
function storeItem(name, key, text) {
    const storage = storageOf(name);
    try {
        storage.setItem(key, text);
        return 'stored';
    } catch (error) {
        return error.name === 'QuotaExceededError' ? 'full' : 'forbidden';
    }
}

class StoredFiles {
    constructor(files) {
        this.files = files; // Emscripten's FS
        this.known = new Map(); // from a path to its text in storage, as last seen
        Object.values(folders).forEach(folder => files.mkdirTree(folder));
        this.recall();
    }

    static keyOf(path) {
        const kind = path.startsWith(folders.scenes) ? 'scenes' : 'settings';
        return `pendula/${kind}/${fileNameOf(path)}`;
    }

    static pathOf(key) {
        const [, kind, name] = key.match(/^pendula\/(scenes|settings)\/([^/]+\.ini)$/) ?? [];
        return name && folders[kind] + name;
    }

    exists(path) {
        return this.files.analyzePath(path).exists;
    }

    store(path) {
        const key = StoredFiles.keyOf(path);
        if (!this.exists(path)) {
            storageOf('localStorage')?.removeItem(key);
            this.known.delete(path);
            return 'stored';
        }
        const text = this.files.readFile(path, {encoding: 'utf8'});
        const outcome = storeItem('localStorage', key, text);
        if (outcome === 'stored') {
            this.known.set(path, text);
        }
        return outcome;
    }

    // A file that storage had no room for stays as it is.
    recall() {
        const storage = storageOf('localStorage') ?? {};
        const keys = Object.keys(storage).filter(StoredFiles.pathOf);
        const stored = new Map(keys.map(key => [StoredFiles.pathOf(key), storage.getItem(key) ?? '']));
        for (const [path, text] of stored) {
            if (this.known.get(path) !== text) {
                this.files.writeFile(path, text);
            }
        }
        for (const path of this.known.keys()) {
            if (!stored.has(path) && this.exists(path)) {
                this.files.unlink(path);
            }
        }
        this.known = stored;
    }
}
