// Chooses what the window opens on: what it showed before a reload, the address, the lesson that
// this file carries, or the default scene.

// Packed; empty unless this file was made by "Download as a page".
const carriedScene = () => document.getElementById('carried').textContent;

// What this tab shows, for when it is reloaded. Following a link starts afresh.
class ReloadRecord {
    constructor() {
        this.key = ReloadRecord.keyOfAddress();
        const [navigation] = performance.getEntriesByType('navigation');
        // A frame is not told that the page around it was reloaded, so it always resumes.
        if (window.parent === window && !['reload', 'back_forward'].includes(navigation?.type)) {
            this.forget(this.key);
        }
        // The page reloads itself for a new fragment.
        addEventListener('hashchange', () => this.forget(ReloadRecord.keyOfAddress()));
    }

    // A file that has been replaced by one with another lesson counts as another address.
    static keyOfAddress() {
        return `pendula/shown/${carriedScene()}/${location.href}`;
    }

    forget(key) {
        storageOf('sessionStorage')?.removeItem(key);
    }

    read() {
        return storageOf('sessionStorage')?.getItem(this.key);
    }

    write(packed) {
        if (storeItem('sessionStorage', this.key, packed) !== 'stored') {
            this.forget(this.key); // an older scene would pass for the latest
        }
    }
}

// `open` takes the arguments and returns the C program's Window, or throws.
function openAtStart(program, open) {
    const record = new ReloadRecord();
    const page = program.page = new Page(program, record);
    const fromAddress = () => readAddress(program, location.hash.slice(1));
    const orCarried = ({scene, options}) => {
        const carries = !scene && !options.includes('--resume') && carriedScene();
        return {scene: carries ? unpack(program, carriedScene()) : scene, options};
    };
    const starts = [
        {choose: () => orCarried(fromAddress()), subject: 'This link'},
        {choose: () => orCarried({options: []}), subject: 'The lesson in this file'},
        {choose: () => ({options: []})},
    ];
    if (record.read()) {
        starts.unshift({choose: () => ({
            scene: unpack(program, record.read()),
            options: location.hash.slice(1).split('&').map(item => `--${item}`)
                .filter(option => windowOptions.test(option)),
        })});
    }

    let complaint;
    for (const start of starts) {
        try {
            page.loop = new Loop(program, open(argumentsOf(program, start.choose())));
            break;
        } catch (error) {
            if (start === starts.at(-1)) {
                throw error;
            }
            complaint = start.subject && `${start.subject} cannot be opened: ${linkWording(error.message)}`;
        }
    }
    if (complaint) {
        page.notify(true, complaint);
    }
    page.followFiles();
    return page.loop;
}
