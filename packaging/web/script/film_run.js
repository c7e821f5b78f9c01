// One run of the browser's decoder, from a key frame on. It stays a few frames ahead of their use.

class DecoderRun {
    // `film` has the track, its decoder's `config`, and `frameOf`, which leads from a sample to the
    // number of its frame. `changed` is called when there is news.
    constructor(film, firstSample, wanted, changed) {
        this.film = film;
        this.firstSample = firstSample;
        this.wanted = wanted; // earlier frames are dropped
        this.changed = changed;
        this.pieces = new FilePieces(film.file);
        this.nextSample = firstSample;
        this.frames = []; // {number, picture}, in order
        this.hasDecoded = false;
        this.isOver = false; // no more frames will come
        this.error = null;
        this.resume = () => {};
        this.decoder = new VideoDecoder({
            output: picture => this.receive(picture),
            error: error => this.end(error),
        });
        this.decoder.ondequeue = () => this.resume();
        this.feed().then(() => this.end(null), error => this.end(error));
    }

    async feed() {
        const {track: {samples}, config, frameOf, rehearsed} = this.film;
        this.decoder.configure(config);
        for (const sample of samples.slice(this.firstSample, this.firstSample + rehearsed)) {
            await this.decode(sample, -1);
        }
        await this.decoder.flush();
        for (; this.nextSample < samples.length && !this.isOver; this.nextSample++) {
            await this.decode(samples[this.nextSample], frameOf[this.nextSample]);
        }
        await this.decoder.flush();
    }

    // The number of a frame that is not to be shown is −1.
    async decode({offset, size, isKey, t}, number) {
        const ahead = 4; // a hardware decoder stalls if many of its pictures are held
        if (t < this.film.track.samples[this.firstSample].t) {
            return; // it is built on frames from before the key frame
        }
        while (!this.isOver && (this.frames.length >= ahead || this.decoder.decodeQueueSize >= ahead)) {
            await new Promise(resolve => this.resume = resolve);
        }
        const data = await this.pieces.read(offset, size);
        if (!this.isOver) {
            // The stamp comes back with the picture, and must rise in the order of showing.
            const timestamp = 1000 * (number + 1);
            this.decoder.decode(new EncodedVideoChunk({type: isKey ? 'key' : 'delta', timestamp, data}));
        }
    }

    receive(picture) {
        const number = Math.round(picture.timestamp / 1000) - 1;
        this.hasDecoded = true;
        if (number < this.wanted) {
            picture.close();
            return;
        }
        this.frames.push({number, picture});
        this.changed();
    }

    end(error) {
        if (!this.isOver) {
            this.isOver = true;
            this.error = error;
            this.resume();
            this.changed();
        }
    }

    // Whether it reaches the frame sooner than a run from that frame's key frame would.
    leadsTo(number, keySample) {
        return number >= this.wanted && keySample <= this.nextSample;
    }

    // Returns the first frame from that one on, if it has come. It lasts until a later one is taken.
    take(number) {
        this.wanted = number;
        while (this.frames[0]?.number < number) {
            this.frames.shift().picture.close();
        }
        this.resume();
        return this.frames[0];
    }

    close() {
        this.isOver = true;
        this.take(Infinity);
        if (this.decoder.state !== 'closed') {
            this.decoder.close();
        }
    }
}
