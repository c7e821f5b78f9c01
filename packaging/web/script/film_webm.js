// Finds the first video track of a WebM or Matroska film. film_mp4.js says what a track has.

const startsAsWebm = start => start.getUint32(0) === 0x1A45DFA3;

// Their children are read as if they simply followed, so a recorder need not have noted their size:
// Segment, Info, Tracks, Video, Projection, Cluster and BlockGroup.
const webmParents = new Set([0x18538067, 0x1549A966, 0x1654AE6B, 0xE0, 0x7670, 0x1F43B675, 0xA0]);
const webmIds = {trackEntry: 0xAE, simpleBlock: 0xA3, block: 0xA1, reference: 0xFB};

// The name under which each is kept, and how it is read.
const webmFilmValues = new Map([[0x2AD7B1, ['tickNs', 'unsigned']], [0xE7, ['clusterTicks', 'unsigned']]]);
const webmTrackValues = new Map([
    [0xD7, ['number', 'unsigned']], [0x83, ['type', 'unsigned']],
    [0x86, ['codecId', 'text']], [0x63A2, ['record', 'part']],
    [0xB0, ['width', 'unsigned']], [0xBA, ['height', 'unsigned']],
    [0x54B0, ['shownWidth', 'unsigned']], [0x54BA, ['shownHeight', 'unsigned']],
    [0x7675, ['rollDegrees', 'float']],
]);

// A number whose first bit that is set tells its length. An element's id keeps that bit.
function readVariable(fields, {keepsMark} = {}) {
    const first = fields.unsigned(1);
    const more = Math.clz32(first) - 24;
    if (more > 7) {
        throw cutShort();
    }
    return (keepsMark ? first : first & (127 >> more)) * 256 ** more + fields.unsigned(more);
}

async function* webmElements(pieces) {
    for (let offset = 0; offset < pieces.size;) {
        const heading = new Fields(await pieces.read(offset, 12));
        const id = readVariable(heading, {keepsMark: true});
        const size = readVariable(heading);
        offset += heading.at;
        if (!webmParents.has(id)) {
            if (offset + size > pieces.size) {
                throw cutShort();
            }
            yield {id, offset, size};
            offset += id === webmIds.trackEntry ? 0 : size;
        }
    }
}

function webmSample(film, {id, offset, size}, heading) {
    const ticks = film.clusterTicks + heading.signed(2);
    const flags = heading.unsigned(1);
    return {
        offset: offset + heading.at,
        size: size - heading.at,
        isKey: id === webmIds.block || !!(flags & 128), // a block is one unless a reference follows
        t: flags & 8 ? NaN : ticks * film.tickNs / 1e9,
    };
}

// Lists at most one sample more than `most`.
async function readWebmTrack(pieces, most) {
    const film = {tickNs: 1e6, clusterTicks: 0};
    const tracks = [];
    const samples = [];
    const video = () => tracks.find(track => track.type === 1);
    let latest = null; // the sample of the last block, if that was the video's
    for await (const element of webmElements(pieces)) {
        const {id, offset, size} = element;
        const [name, read] = webmFilmValues.get(id) ?? webmTrackValues.get(id) ?? [];
        if (name) {
            const owner = webmFilmValues.has(id) ? film : tracks.at(-1);
            owner[name] = new Fields(await pieces.read(offset, size))[read](size);
        } else if (id === webmIds.trackEntry) {
            tracks.push({});
        } else if (id === webmIds.reference && latest) {
            latest.isKey = false;
        } else if (id === webmIds.simpleBlock || id === webmIds.block) {
            const heading = new Fields(await pieces.read(offset, 12));
            latest = readVariable(heading) === video()?.number && webmSample(film, element, heading);
            if (latest && samples.push(latest) > most) {
                break;
            }
        }
    }
    if (!video()) {
        throw noVideoTrack();
    }
    const {codecId, record, width, height, shownWidth = width, shownHeight = height} = video();
    const clockwise = -Math.round((video().rollDegrees ?? 0) / 90) * Math.PI / 2;
    const [cos, sin] = [Math.cos(clockwise), Math.sin(clockwise)].map(Math.round);
    return {codecId, record, width, height, samples, shotAt: NaN, matrix: [cos, sin, -sin, cos],
        pixelAspect: shownWidth * height / (shownHeight * width)};
}
