// What SDL's mouse lacks in a page: drags beyond the canvas, and the browser's zoom.

function followMouse(canvas, loop) {
    let dragging = false;
    const isBeyond = ({clientX: x, clientY: y}) =>
        dragging && (x < 0 || y < 0 || x >= canvas.clientWidth || y >= canvas.clientHeight);
    const beforeSdl = (name, take) =>
        document.addEventListener(name, take, {capture: true, passive: true});

    canvas.addEventListener('pointerdown', event => {
        if (event.pointerType !== 'touch') {
            canvas.setPointerCapture(event.pointerId);
            dragging = true;
        }
    });
    beforeSdl('mousemove', event => {
        if (event.buttons && isBeyond(event)) {
            event.stopPropagation();
            loop.call('move_mouse', event.clientX, event.clientY);
        }
    });
    // SDL gets this too, and reports the last place inside. By then the drag has ended.
    beforeSdl('mouseup', event => {
        const [left, right] = [0, 2];
        if ([left, right].includes(event.button) && isBeyond(event)) {
            loop.call('release_mouse', event.clientX, event.clientY, event.button === right);
        }
        dragging &&= event.buttons !== 0;
    });
    beforeSdl('wheel', event => {
        if (event.ctrlKey || event.metaKey) {
            event.stopPropagation();
        }
    });
}
