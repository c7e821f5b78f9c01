// The canvas's WebGL context, which the browser may take away and give back.

function checkWebGl() {
    const context = document.createElement('canvas').getContext('webgl2');
    if (!context) {
        throw new Error('Pendula needs WebGL 2, which this browser does not offer or has turned ' +
                        'off. Try an up-to-date Chrome, Edge, Firefox or Safari, with graphics ' +
                        'acceleration allowed in its settings.');
    }
    context.getExtension('WEBGL_lose_context')?.loseContext();
}

function followContext(canvas, loop) {
    canvas.addEventListener('webglcontextlost', event => {
        event.preventDefault(); // or it is never restored
        loop.call('autosave');
        loop.suspended = true;
        showCover('The browser has stopped the graphics for now. If the picture does not come ' +
                  'back, reload the page.');
    });
    canvas.addEventListener('webglcontextrestored', () => {
        loop.suspended = false;
        loop.call('renew_graphics');
        hideCover();
    });
}

// Moving to a screen of another density changes the pixels, but tells of no resize.
function followDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
        dispatchEvent(new UIEvent('resize'));
        followDensity();
    }, {once: true});
}
