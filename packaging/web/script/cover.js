// The plain page that stands before the canvas while it loads, or when it cannot draw.

function showCover(message) {
    document.getElementById('message').textContent = message;
    document.getElementById('progress').hidden = true;
    document.getElementById('cover').hidden = false;
}

function hideCover() {
    document.getElementById('cover').hidden = true;
}

// Resolves once the whole file has arrived. The module comes in parts, which measure the progress.
function followLoading() {
    const progress = document.getElementById('progress');
    const observer = new MutationObserver(() => {
        const parts = document.querySelectorAll('script.module');
        if (parts.length > 0) {
            progress.value = parts.length / Number(parts[0].dataset.of);
        }
    });
    observer.observe(document.body, {childList: true});
    return new Promise(resolve => addEventListener('DOMContentLoaded', () => {
        observer.disconnect();
        resolve();
    }));
}
