// Full screen, which the browser may refuse or end. The window is told how things stand.

class Fullscreen {
    constructor(loop) {
        this.loop = loop;
        // The address may ask for it, but only a gesture can have it.
        this.awaitsGesture = Boolean(this.tellWindow());
        document.addEventListener('fullscreenchange', () => {
            const wanted = this.tellWindow();
            if (wanted && !this.isOn) {
                this.loop.call('note_fullscreen_escape');
            }
        });
    }

    get isOn() {
        return Boolean(document.fullscreenElement);
    }

    tellWindow() {
        return this.loop.call('note_fullscreen', this.isOn);
    }

    async set(on) {
        if (on === this.isOn) {
            return;
        }
        this.awaitsGesture = false;
        try {
            await (on ? this.request() : document.exitFullscreen());
        } catch {
            this.tellWindow();
            if (on) {
                this.loop.call('notify', false, 'The browser does not allow full screen here.');
            }
        }
    }

    // Asking where it is forbidden would leave an error in the console.
    request() {
        return document.fullscreenEnabled ? document.documentElement.requestFullscreen() :
            Promise.reject(new Error('forbidden'));
    }

    takeGesture() {
        if (this.awaitsGesture) {
            this.set(true);
        }
    }
}
