// Passes fingers to the window, and keeps the browser from panning, zooming or making clicks of them.

function followTouch(canvas, loop) {
    loop.call('take_over_touch');
    const take = event => {
        if (event.cancelable) { // or the browser logs an error
            event.preventDefault();
        }
        const box = canvas.getBoundingClientRect();
        for (const {identifier, clientX, clientY, target} of event.changedTouches) {
            if (target === canvas) {
                loop.call('touch', event.type, identifier, (clientX - box.left) / box.width,
                          (clientY - box.top) / box.height, event.timeStamp);
            }
        }
    };
    for (const name of ['touchstart', 'touchmove', 'touchend', 'touchcancel']) {
        canvas.addEventListener(name, take, {passive: false});
    }
}
