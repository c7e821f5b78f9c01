// Finds the first video track of an MP4 or a QuickTime film, whole or in fragments.
//
// A track has:
//   codecId, record  for film_codecs.js
//   width, height    in pixels as they are stored, each `pixelAspect` times as wide as high
//   matrix           [a, b, c, d] of 0 and ±1, which turns it upright as a canvas's transform does
//   shotAt           the camera's frames a second, or NaN
//   samples          {offset, size, isKey, t} in the order of decoding; t (s) is NaN if it is hidden

const startsAsMp4 = start =>
    ['ftyp', 'moov', 'mdat', 'wide', 'free', 'skip'].includes(new Fields(start).skip(4).text(4));

// Returns the box's type, and the size of what follows. `left` counts from the start of the box.
function readBoxHeading(fields, left) {
    const start = fields.at;
    const short = fields.unsigned(4);
    const type = fields.text(4);
    const whole = short === 1 ? fields.unsigned(8) : short || left;
    if (whole < fields.at - start || whole > left) {
        throw cutShort();
    }
    return {type, size: whole - (fields.at - start)};
}

class Box {
    constructor(type, view) {
        this.type = type;
        this.view = view;
    }

    fields() {
        return new Fields(this.view);
    }

    // For a box that starts with a version and flags. `wide` is the bytes of a time in it.
    full() {
        const fields = this.fields();
        return {fields, wide: fields.unsigned(1) === 1 ? 8 : 4, flags: fields.unsigned(3)};
    }

    // Those that follow the first `skipped` bytes.
    children(skipped = 0) {
        const fields = this.fields().skip(skipped);
        const boxes = [];
        while (fields.left >= 8) {
            const {type, size} = readBoxHeading(fields, fields.left);
            boxes.push(new Box(type, fields.part(size)));
        }
        return boxes;
    }

    all(type) {
        return this.children().filter(box => box.type === type);
    }

    find(...path) {
        return path.reduce((box, type) => box?.all(type)[0], this);
    }

    // Of a table with a count: what `read(fields, wide)` makes of each row.
    rows(read) {
        const {fields, wide} = this.full();
        const rows = [];
        for (let count = fields.unsigned(4); count > 0; count--) {
            rows.push(read(fields, wide));
        }
        return rows;
    }
}

// The first field after the two dates: ticks a second, or in a track's heading, its number.
function afterDates(heading) {
    const {fields, wide} = heading.full();
    return fields.skip(2 * wide).unsigned(4);
}

// Yields a value for each sample, from a table of runs, and then zeros.
function* perSample(table) {
    for (const [count, value] of table?.rows(row => [row.unsigned(4), row.signed(4)]) ?? []) {
        for (let i = 0; i < count; i++) {
            yield value;
        }
    }
    for (;;) {
        yield 0;
    }
}

// Their times are in the track's ticks. `decodedAt` is where a following fragment begins.
function listedSamples(tables, most) {
    const sizes = tables.find('stsz').full().fields;
    const sameSize = sizes.unsigned(4);
    const count = Math.min(sizes.unsigned(4), most + 1);
    const chunks = tables.find('co64')?.rows(row => row.unsigned(8)) ??
        tables.find('stco').rows(row => row.unsigned(4));
    const runs = tables.find('stsc').rows(
        row => ({first: row.unsigned(4) - 1, each: row.unsigned(4), entry: row.unsigned(4)}));
    const keys = tables.find('stss') && new Set(tables.find('stss').rows(row => row.unsigned(4) - 1));
    const [durations, delays] = [perSample(tables.find('stts')), perSample(tables.find('ctts'))];

    const samples = [];
    let decodedAt = 0;
    let run = 0;
    chunks.forEach((offset, chunk) => {
        run += runs[run + 1]?.first === chunk ? 1 : 0;
        for (let i = 0; i < runs[run].each && samples.length < count; i++) {
            const size = sameSize || sizes.unsigned(4);
            const isKey = keys?.has(samples.length) ?? true;
            samples.push({offset, size, isKey, t: decodedAt + delays.next().value});
            offset += size;
            decodedAt += durations.next().value;
        }
    });
    return {samples, decodedAt};
}

// Adds to `list`, as listedSamples made it. `usual` has the movie's defaults for the track.
function addFragment(list, fragment, fragmentOffset, usual, most) {
    const {fields: heading, flags: given} = fragment.find('tfhd').full();
    if (heading.unsigned(4) !== usual.id) {
        return;
    }
    const base = given & 1 ? heading.unsigned(8) : fragmentOffset;
    heading.skip(given & 2 ? 4 : 0);
    const duration = given & 8 ? heading.unsigned(4) : usual.duration;
    const size = given & 16 ? heading.unsigned(4) : usual.size;
    const traits = given & 32 ? heading.unsigned(4) : usual.traits;
    const start = fragment.find('tfdt')?.full();
    list.decodedAt = start?.fields.unsigned(start.wide) ?? list.decodedAt;

    let offset = base;
    for (const {fields, flags} of fragment.all('trun').map(run => run.full())) {
        const own = (flag, otherwise) => flags & flag ? fields.signed(4) : otherwise;
        const count = fields.unsigned(4);
        offset = base + own(1, offset - base);
        const firstTraits = own(4, traits);
        for (let i = 0; i < count && list.samples.length <= most; i++) {
            const lasts = own(0x100, duration);
            const sample = {offset, size: own(0x200, size)};
            sample.isKey = !(own(0x400, i === 0 ? firstTraits : traits) & 0x10000);
            sample.t = list.decodedAt + own(0x800, 0);
            list.samples.push(sample);
            offset += sample.size;
            list.decodedAt += lasts;
        }
    }
}

function fragmentDefaults(movie, id) {
    const all = (movie.find('mvex')?.all('trex') ?? []).map(box => box.full().fields).map(fields => ({
        id: fields.unsigned(4),
        duration: fields.skip(4).unsigned(4),
        size: fields.unsigned(4),
        traits: fields.unsigned(4),
    }));
    return all.find(usual => usual.id === id) ?? {id};
}

// Returns a function from a sample's ticks to its time in the film (s), or NaN if it is edited out.
function editedClock(movie, track) {
    const rate = afterDates(track.find('mdia', 'mdhd'));
    const movieRate = afterDates(movie.find('mvhd'));
    const rows = track.find('edts', 'elst')?.rows((row, wide) =>
        ({seconds: row.unsigned(wide) / movieRate, from: row.signed(wide), speed: row.signed(4)}));
    let shownAt = 0;
    const edits = [];
    for (const {seconds, from} of rows ?? []) {
        if (from >= 0) { // else a pause
            edits.push({from, to: seconds > 0 ? from + Math.round(seconds * rate) : Infinity, shownAt});
        }
        shownAt += seconds;
    }
    return ticks => {
        const edit = edits.find(({from, to}) => ticks >= from && ticks < to);
        const unedited = edits.length === 0 ? ticks / rate : NaN;
        return edit ? edit.shownAt + (ticks - edit.from) / rate : unedited;
    };
}

// Android's cameras note their rate, which in slow motion is not the one at which the film plays.
function statedRate(movie) {
    const tags = movie.find('meta') ?? movie.find('udta', 'meta');
    // In an MP4 it starts with a version, and in a QuickTime film it does not.
    const parts = tags?.children(tags.fields().unsigned(4) === 0 ? 4 : 0) ?? [];
    const names = parts.find(box => box.type === 'keys')?.children(8).map(key => key.fields().text());
    const number = (names ?? []).indexOf('com.android.capture.fps') + 1;
    const item = parts.find(box => box.type === 'ilst')?.children()
        .find(box => box.type === String.fromCharCode(0, 0, 0, number));
    const value = item?.find('data')?.fields();
    if (!value) {
        return NaN;
    }
    const isText = value.unsigned(4) === 1;
    return isText ? Number(value.skip(4).text()) : value.skip(4).float(value.left);
}

// Some cameras fill their tags with bytes of their own, which do the film no harm.
function statedRateIfReadable(movie) {
    try {
        return statedRate(movie);
    } catch {
        return NaN;
    }
}

function describePicture(track) {
    const [entry] = track.find('mdia', 'minf', 'stbl', 'stsd').children(8);
    const parts = entry.children(78);
    const record = parts.find(box => codecWithId(box.type));
    const sides = entry.fields().skip(24);
    const aspect = parts.find(box => box.type === 'pasp')?.fields();

    const {fields, wide} = track.find('tkhd').full();
    fields.skip(3 * wide + 24);
    const [a, b, , c, d] = Array.from({length: 5}, () => fields.signed(4));
    const isUpright = Math.abs(a) >= Math.abs(b);
    return {
        codecId: record?.type ?? entry.type,
        record: record?.view,
        width: sides.unsigned(2),
        height: sides.unsigned(2),
        pixelAspect: aspect ? aspect.unsigned(4) / aspect.unsigned(4) : 1,
        matrix: (isUpright ? [a || 1, 0, 0, d || 1] : [0, b, c, 0]).map(Math.sign),
    };
}

async function* topBoxes(pieces) {
    for (let offset = 0; offset + 8 <= pieces.size;) {
        const heading = new Fields(await pieces.read(offset, 16));
        const {type, size} = readBoxHeading(heading, pieces.size - offset);
        if (type === 'moov' || type === 'moof') {
            yield {offset, box: new Box(type, await pieces.read(offset + heading.at, size))};
        }
        offset += heading.at + size;
    }
}

// Lists at most one sample more than `most`.
async function readMp4Track(pieces, most) {
    const boxes = topBoxes(pieces);
    const movie = (await boxes.next()).value?.box;
    if (movie?.type !== 'moov') {
        throw cutShort();
    }
    const track = movie.all('trak').find(box => box.find('mdia', 'hdlr').fields().skip(8).text(4) === 'vide');
    if (!track) {
        throw noVideoTrack();
    }
    const list = listedSamples(track.find('mdia', 'minf', 'stbl'), most);
    if (movie.find('mvex')) {
        const usual = fragmentDefaults(movie, afterDates(track.find('tkhd')));
        for await (const {offset, box} of boxes) {
            box.all('traf').forEach(fragment => addFragment(list, fragment, offset, usual, most));
        }
    }
    const clock = editedClock(movie, track);
    list.samples.forEach(sample => sample.t = clock(sample.t));
    return {...describePicture(track), shotAt: statedRateIfReadable(movie), samples: list.samples};
}
