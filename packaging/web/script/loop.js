// Runs the open window: a slice for each frame, work in between, and sleep when nothing happens.

class Loop {
    constructor(program, handle) {
        this.program = program;
        this.handle = handle; // the C program's Window
        this.frame = 0;
        this.timer = 0;
        this.working = false;
        this.suspended = false;
        // A message, unlike a timer, comes with no least delay, and still lets input go first.
        this.work = new MessageChannel();
        this.work.port1.onmessage = () => this.workOn();

        const events = ['mousedown', 'mouseup', 'mousemove', 'mouseout', 'wheel', 'touchstart',
            'touchmove', 'touchend', 'touchcancel', 'keydown', 'keyup', 'resize', 'focus', 'blur'];
        for (const name of events) {
            addEventListener(name, () => this.wake(), {capture: true, passive: true});
        }
        // A hidden page gets no frames, so it has to be told at once.
        document.addEventListener('visibilitychange', () => this.slice());
        this.wake();
    }

    // Calls page_NAME of entry.c on the window. Strings are passed as UTF-8.
    call(name, ...values) {
        const types = values.map(value => typeof value === 'string' ? 'string' : 'number');
        const result =
            this.program.ccall(`page_${name}`, 'number', ['number', ...types], [this.handle, ...values]);
        this.wake();
        return result;
    }

    // What page_print_NAME of entry.c prints.
    printed(name) {
        return this.program.capture(() => this.program[`_page_print_${name}`](this.handle)).stdout;
    }

    wake() {
        if (!this.frame) {
            this.frame = requestAnimationFrame(() => {
                this.frame = 0;
                this.slice();
            });
        }
    }

    slice() {
        clearTimeout(this.timer);
        if (this.suspended) {
            return;
        }
        const seconds = this.program._page_slice(this.handle);
        if (seconds === 0) {
            this.wake();
        } else if (Number.isFinite(seconds)) {
            this.timer = setTimeout(() => this.wake(), 1000 * seconds);
        }
        this.startWork();
    }

    startWork() {
        if (!this.working) {
            this.working = true;
            this.work.port2.postMessage(null);
        }
    }

    // Something has come that the program was waiting for.
    resume() {
        this.startWork();
        this.wake();
    }

    workOn() {
        this.working = !document.hidden && !this.suspended && !!this.program._page_work(this.handle);
        if (this.working) {
            this.work.port2.postMessage(null);
        }
    }
}
