// The keyboard, in place of SDL's, which would keep nearly every key from the browser. The window
// gets the keys of its action table and those that work its controls. The browser gets the rest.

// The browser's names, and SDL's.
const controlKeys = new Map([['Tab', 'Tab'], ['Enter', 'Return'], ['ArrowLeft', 'Left'],
    ['ArrowRight', 'Right'], ['ArrowUp', 'Up'], ['ArrowDown', 'Down']]);

const usPunctuation = new Map([['Comma', ','], ['Period', '.'], ['BracketLeft', '['],
    ['BracketRight', ']']]);

const typesCharacter = event => event.key === 'Dead' || [...event.key].length === 1;

// AltGr, or Option on a Mac, types a bracket on many layouts. Windows reports AltGr as Ctrl+Alt.
function isAltSymbol(event) {
    return (event.altKey || event.getModifierState('AltGraph')) && !event.metaKey &&
        typesCharacter(event) && !/^[a-z0-9 ]$/i.test(event.key);
}

// As in ui/keyboard.h: a key that types nothing of a shortcut's stands for the US key in its place.
function characterOf(event) {
    if (/^[a-z0-9,.[\]?]$/i.test(event.key)) {
        return event.key;
    }
    const [, letter, digit] = event.code.match(/^Key(.)$|^Digit(.)$/) ?? [];
    if (letter) {
        return /^[ -~]$/.test(event.key) ? event.key : letter;
    }
    return event.shiftKey ? event.key : digit ?? usPunctuation.get(event.code) ?? event.key;
}

// {name, command, shift} as the window would take it, or null if it never does.
function pressOf(event) {
    if (isAltSymbol(event)) {
        return {name: event.key, command: false, shift: false};
    }
    if (event.altKey) {
        return null;
    }
    const command = event.ctrlKey || event.metaKey;
    if (!typesCharacter(event)) {
        return {name: controlKeys.get(event.key) ?? event.key, command, shift: event.shiftKey};
    }
    // For a symbol without Ctrl, Shift has done its work in choosing the character.
    const name = characterOf(event);
    return {name, command, shift: event.shiftKey && (command || /^[a-z]$/i.test(name))};
}

function isEditing(event, press) {
    return (typesCharacter(event) && !press.command) || ['Left', 'Right'].includes(press.name);
}

function followKeys(canvas, loop, field, takeGesture) {
    const inputMethodKey = 229; // `isComposing` misses the Enter that ends a word in Safari

    function isForWindow(event, press) {
        if (event.keyCode === inputMethodKey || (field.isOpen && isEditing(event, press))) {
            return false;
        }
        return (controlKeys.has(event.key) && !press.command) ||
            loop.call('is_shortcut', press.name, press.command, press.shift);
    }

    document.addEventListener('keydown', event => {
        const press = event.key && pressOf(event); // autofill sends events with no key
        const onCanvas = [canvas, field.element, document.body].includes(event.target);
        if (!press || !onCanvas) {
            return;
        }
        // A remote's start button sends F5 or Shift+F5, which must not reload in front of a class.
        const starts = press.name === 'F5' && !press.command && loop.call('expects_remote');
        if (!starts && !isForWindow(event, press)) {
            return;
        }
        const leaves = press.name === 'Tab' && loop.call('tab_leaves', press.shift);
        if (!field.isOpen) {
            field.byFinger = false;
        }
        loop.call('press_key', press.name, press.command, press.shift, event.repeat);
        // A frame for each repeat could fall behind. Only Tab needs to know where the last one led.
        if (!event.repeat || press.name === 'Tab') {
            takeGesture();
        }
        if (leaves) {
            loop.call('drop_focus');
            canvas.focus({preventScroll: true}); // the browser moves on from there
        } else {
            event.preventDefault();
        }
    });

    // Shift makes a drag finer. It may have changed while another window had the keyboard.
    for (const name of ['keydown', 'keyup', 'pointerdown']) {
        document.addEventListener(name, event => loop.call('hold_shift', event.shiftKey));
    }
    // SDL listens on the window.
    for (const name of ['keydown', 'keypress', 'keyup']) {
        document.addEventListener(name, event => event.stopPropagation());
    }
}
