// Serves base/os/video.h. A film stays the File that was dropped, and is read where it lies.

async function readTrack(file, most) {
    const pieces = new FilePieces(file);
    const start = await pieces.read(0, 8);
    if (start.byteLength === 8 && startsAsMp4(start)) {
        return readMp4Track(pieces, most);
    }
    if (start.byteLength === 8 && startsAsWebm(start)) {
        return readWebmTrack(pieces, most);
    }
    throw new FilmError('is not a film that the page can open: it takes MP4, MOV, WebM and MKV. ' +
                        'The desktop program takes more');
}

// Its methods answer at once with 'waiting', 'ready' or 'failed'. After the first, `wake` is called
// when it is worth asking again.
class Film {
    constructor(file, mostFrames, wake) {
        this.file = file;
        this.mostFrames = mostFrames;
        this.wake = wake;
        this.facts = {bytes: file.size};
        this.state = null; // of the facts
        this.failure = '';
        this.isAwaited = false;
        this.canBeginAnywhere = true;
        this.rehearsed = 0; // samples that each run decodes twice
        this.run = null;
    }

    fail(error, otherwise) {
        this.failure = `${this.file.name} ${(error instanceof FilmError ? error : otherwise).message}`;
        return 'failed';
    }

    scan() {
        if (!this.state) {
            this.state = 'waiting';
            // Whatever else goes wrong in a container's tables comes of damage to them.
            this.findFacts().then(() => 'ready', error => this.fail(error, cutShort())).then(state => {
                this.state = state;
                this.wake();
            });
        }
        return this.state;
    }

    async findFacts() {
        this.track = await readTrack(this.file, this.mostFrames);
        const {samples, width, height, matrix, shotAt} = this.track;
        if (samples.length > this.mostFrames) {
            this.facts.frames = samples.length;
            return;
        }
        if (!(width > 0 && height > 0) || samples.some(({offset, size}) => offset + size > this.file.size)) {
            throw cutShort();
        }
        this.config = await decoderConfigOf(this.track);
        this.numberFrames();

        // Pixels that are not square are stretched, as players do.
        const aspect = Number.isFinite(this.track.pixelAspect) && this.track.pixelAspect || 1;
        const sides = [width * Math.max(aspect, 1), height / Math.min(aspect, 1)].map(Math.round);
        [this.facts.width, this.facts.height] = matrix[0] ? sides : sides.reverse();
        Object.assign(this.facts, {shotAt, frames: this.times.length});
    }

    // The film begins with the first key frame. Hidden samples and repeated times get no number.
    numberFrames() {
        const {samples} = this.track;
        this.firstKey = samples.findIndex(sample => sample.isKey);
        const begins = samples[this.firstKey].t;
        const shows = i => i >= this.firstKey && Number.isFinite(samples[i].t) && !(samples[i].t < begins);
        this.sampleOf = [...samples.keys()].filter(shows).sort((i, j) => samples[i].t - samples[j].t)
            .filter((i, place, all) => place === 0 || samples[i].t > samples[all[place - 1]].t);
        this.times = this.sampleOf.map(i => samples[i].t);
        this.frameOf = samples.map(() => -1);
        this.sampleOf.forEach((sample, number) => this.frameOf[sample] = number);
    }

    keySampleOf(number) {
        const {samples} = this.track;
        let i = this.sampleOf[number];
        while (i > this.firstKey && (!samples[i].isKey || samples[i].t > this.times[number])) {
            i--;
        }
        return i;
    }

    startRun(firstSample, number) {
        this.close();
        this.run = new DecoderRun(this, firstSample, number, () => {
            if (this.isAwaited) {
                this.isAwaited = false;
                this.wake();
            }
        });
    }

    draw(number, width, height, pixels) {
        const keySample = this.canBeginAnywhere ? this.keySampleOf(number) : this.firstKey;
        if (!this.run?.leadsTo(number, keySample)) {
            this.startRun(keySample, number);
        }
        // Not every browser can begin at every key frame.
        if (this.run.isOver && !this.run.hasDecoded && this.run.firstSample > this.firstKey) {
            this.canBeginAnywhere = false;
            this.startRun(this.firstKey, number);
        }
        // Apple's films do not say how far their frames are out of order, and Firefox drops those
        // from which it learns that. It keeps them the second time.
        const reach = this.sampleOf[number] - keySample + 3;
        if (this.run.take(number)?.number > number && reach > this.rehearsed) {
            this.rehearsed = reach;
            this.startRun(keySample, number);
        }
        const frame = this.run.take(number);
        if (frame?.number === number) {
            pixels.set(this.pixelsOf(frame.picture, width, height));
            return 'ready';
        }
        if (!frame && !this.run.isOver) {
            this.isAwaited = true;
            return 'waiting';
        }
        const {error} = this.run;
        const time = (this.times[number] - this.times[0]).toFixed(2);
        this.close();
        this.canBeginAnywhere = true; // or nothing after the damage could be reached
        return this.fail(error, new FilmError(`cannot be decoded at about ${time} s, and may be damaged. ` +
                                              'Use a part before or after that'));
    }

    pixelsOf(picture, width, height) {
        if (this.context?.canvas.width !== width || this.context.canvas.height !== height) {
            this.context = new OffscreenCanvas(width, height)
                .getContext('2d', {alpha: false, willReadFrequently: true});
        }
        const {matrix} = this.track;
        const [across, down] = matrix[0] ? [width, height] : [height, width];
        this.context.setTransform(...matrix, width / 2, height / 2);
        this.context.drawImage(picture, -across / 2, -down / 2, across, down);
        return this.context.getImageData(0, 0, width, height).data;
    }

    close() {
        this.run?.close();
        this.run = null;
    }
}

class Films {
    constructor(wake) {
        this.wake = wake;
        this.files = new Map(); // from a path to the File that it stands for
        this.opened = new Map(); // from an id to a Film
        this.lastId = 0;
    }

    // Returns the id, or 0.
    open(path, mostFrames) {
        const file = this.files.get(folders.opened + fileNameOf(path));
        if (!file) {
            return 0;
        }
        this.opened.set(++this.lastId, new Film(file, mostFrames, this.wake));
        return this.lastId;
    }

    get(id) {
        return this.opened.get(id);
    }

    close(id) {
        this.get(id).close();
        this.opened.delete(id);
    }
}
