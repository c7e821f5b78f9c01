// The link to a packed scene, and the copy of this page that carries one.

const safeLinkLength = 2000; // characters; some mail and chat programs cut a longer one

const linkTo = packed => `${location.href.split('#')[0]}#${sharedName}=${packed}`;

// Resolves to false if the browser refuses.
async function copyText(text) {
    // Asking where it is forbidden would leave an error in the console.
    if (document.featurePolicy?.allowsFeature('clipboard-write') === false) {
        return false;
    }
    try {
        await navigator.clipboard.writeText(text);
        return true;
    } catch {
        return false;
    }
}

// Shows the link, selected. Resolves once that is closed: to true if its button has copied it.
function offerLink(link) {
    const dialog = document.getElementById('link-dialog');
    const text = document.getElementById('link-text');
    text.value = link;
    dialog.returnValue = '';
    dialog.showModal();
    text.select();
    // The older way needs no permission, but a selection.
    document.getElementById('link-copy').onclick = () => {
        text.select();
        if (document.execCommand('copy')) {
            dialog.close('copied');
        }
    };
    document.getElementById('link-close').onclick = () => dialog.close();
    return new Promise(resolve => dialog.onclose = () => resolve(dialog.returnValue === 'copied'));
}

// Made as make_page.js makes it, since a host or an extension may have added to the document.
function pageCarrying(packed) {
    const textOf = id => document.getElementById(id).textContent;
    const parts = Array.from(document.querySelectorAll('script.module'), part => part.outerHTML);
    const values = {
        PAGE_SCRIPT: textOf('page'),
        PROGRAM_SCRIPT: textOf('program'),
        MODULE_PARTS: parts.join('\n'),
        NOTICES: textOf('notices'),
        TEMPLATE: textOf('template'),
        CARRIED: packed,
    };
    const template = new TextDecoder().decode(bytesOfBase64(values.TEMPLATE));
    return template.replace(/@([A-Z_]+)@/g, (_, name) => values[name]);
}
