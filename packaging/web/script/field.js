// The browser's field, which does the editing while one of ours is open. On-screen keyboards, input
// methods, dead keys and pasting all work on it, and ours shows its text and caret.

class BrowserField {
    constructor(canvas, loop) {
        this.canvas = canvas;
        this.loop = loop;
        this.element = document.getElementById('field');
        this.id = 0; // of our field, while it is open
        this.byFinger = false; // the latest press
        this.composing = false;
        this.element.addEventListener('compositionstart', () => this.composing = true);
        this.element.addEventListener('compositionend', () => this.composing = false);
        this.element.addEventListener('input', () => this.passOn());
        document.addEventListener('selectionchange', () => this.passOn());
        this.element.addEventListener('blur', () => this.takeBlur());
    }

    get isOpen() {
        return this.id !== 0;
    }

    get isRaised() {
        return this.element.classList.contains('raised');
    }

    // After each frame. `caret` is {x, y, height} in CSS pixels.
    show(id, text, caret) {
        const element = this.element;
        const opens = id !== this.id;
        if (opens) {
            element.classList.toggle('raised', this.byFinger && this.mayBeCovered(caret));
        }
        // Unseen, it lies at our caret, where an input method then shows its choices.
        element.style.cssText =
            this.isRaised ? '' : `left: ${caret.x}px; top: ${caret.y}px; height: ${caret.height}px`;
        if (opens || element.value !== text) { // the window has refused a text too long
            element.value = text;
        }
        if (opens) {
            this.id = id;
            element.hidden = false;
            element.focus({preventScroll: true});
            element.setSelectionRange(0, text.length);
        }
    }

    hide() {
        this.id = 0;
        if (document.activeElement === this.element) {
            this.canvas.focus({preventScroll: true});
        }
        this.element.hidden = true;
    }

    // An on-screen keyboard takes up to half of an upright screen, and more of one on its side. A
    // field that it may cover is shown a second time, at the top.
    mayBeCovered(caret) {
        const clear = innerHeight > innerWidth ? 0.5 : 0.3;
        return caret.y + caret.height > clear * innerHeight;
    }

    passOn() {
        if (!this.isOpen) {
            return;
        }
        const {value, selectionStart, selectionEnd, selectionDirection} = this.element;
        const caret = selectionDirection === 'backward' ? selectionStart : selectionEnd;
        const selected = selectionEnd - selectionStart;
        const all = selected > 0 && selected === value.length;
        this.loop.call('edit_field', value, value.slice(0, caret), all);
        // Ours selects all or nothing, and an unseen selection must not be typed over.
        if (selected > 0 && !all && !this.isRaised && !this.composing) {
            this.element.setSelectionRange(caret, caret);
        }
    }

    // The keyboard has been put away. A mere change of window leaves the field the active element.
    takeBlur() {
        if (this.isOpen && document.activeElement !== this.element) {
            this.loop.call('press_key', 'AC Back', false, false, false);
        }
    }
}
