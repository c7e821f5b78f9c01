// Holds off the screensaver. The browser ends the lock whenever the page is hidden.

class ScreenWakeLock {
    constructor() {
        this.on = false;
        this.request = null; // a promise of the lock, or of null if it was refused
        document.addEventListener('visibilitychange', () => this.renew());
    }

    set(on) {
        if (on !== this.on) {
            this.on = on;
            this.renew();
        }
    }

    // A page served over plain HTTP has no `wakeLock`. In a frame that may not use it, asking would
    // leave an error in Chromium's console.
    renew() {
        this.request?.then(lock => lock?.release());
        const allowed = document.featurePolicy?.allowsFeature('screen-wake-lock') ?? true;
        const wanted = this.on && allowed && !document.hidden;
        this.request = wanted ? navigator.wakeLock?.request('screen').catch(() => null) : null;
    }
}
