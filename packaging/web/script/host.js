// Joins the user's keys, mouse and gestures to the window, and serves base/os/host.h and tones.h.

function followUser(canvas, loop) {
    const field = new BrowserField(canvas, loop);
    const fullscreen = new Fullscreen(loop);
    const tones = new Tones();
    loop.program.host = {field, fullscreen, tones, wakeLock: new ScreenWakeLock()};

    // Browsers grant a keyboard, full screen and sound only while they handle a gesture. So the
    // window takes a gesture at once, and not with the next frame.
    const takeGesture = () => {
        loop.slice();
        const {isActive, hasBeenActive} = navigator.userActivation; // Esc is no gesture
        if (hasBeenActive) {
            tones.takeGesture();
        }
        if (isActive) {
            fullscreen.takeGesture();
        }
    };
    // SDL prevents what a press would do, and that includes giving a frame the keyboard.
    const takeKeyboard = () => (field.isOpen ? field.element : canvas).focus({preventScroll: true});

    canvas.addEventListener('pointerdown', event => {
        field.byFinger = event.pointerType !== 'mouse';
        takeKeyboard();
    });
    for (const name of ['mouseup', 'touchend']) {
        addEventListener(name, event => { // on the window, so as to come after SDL
            if (event.target === canvas) {
                takeGesture();
                takeKeyboard();
            }
        });
    }
    followKeys(canvas, loop, field, takeGesture);
    followMouse(canvas, loop);
}
