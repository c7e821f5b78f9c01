// Reading a film's file in pieces, since it may be larger than memory.

// Its message is for the user, and follows the name of the file.
class FilmError extends Error {}

const cutShort = () => new FilmError('is cut short or damaged. Copy it from the camera again');
const noVideoTrack = () => new FilmError('is not a film: it has no video track');

class FilePieces {
    constructor(file) {
        this.file = file;
        this.size = file.size;
        this.start = 0;
        this.buffer = new ArrayBuffer(0);
    }

    // Resolves to a DataView, which is shorter if the file ends.
    async read(offset, wanted) {
        const pieceBytes = 1 << 20;
        const size = Math.max(0, Math.min(wanted, this.size - offset));
        if (offset < this.start || offset + size > this.start + this.buffer.byteLength) {
            const piece = this.file.slice(offset, offset + Math.max(size, pieceBytes));
            this.buffer = await piece.arrayBuffer().catch(() => {
                throw new FilmError('cannot be read. If it was moved or changed, drop it again');
            });
            this.start = offset;
        }
        return new DataView(this.buffer, offset - this.start, size);
    }
}

// Reads big-endian fields in turn. Past the end it throws a RangeError.
class Fields {
    constructor(view) {
        this.view = view;
        this.at = 0;
    }

    get left() {
        return this.view.byteLength - this.at;
    }

    skip(size) {
        this.at += size;
        return this;
    }

    unsigned(size) {
        let value = 0;
        for (let i = 0; i < size; i++) {
            value = 256 * value + this.view.getUint8(this.at++);
        }
        return value;
    }

    // Of 2, 4 or 8 bytes.
    signed(size) {
        const read = {2: 'getInt16', 4: 'getInt32', 8: 'getBigInt64'}[size];
        return Number(this.view[read](this.skip(size).at - size));
    }

    // Of 4 or 8 bytes.
    float(size) {
        return this.view[size === 4 ? 'getFloat32' : 'getFloat64'](this.skip(size).at - size);
    }

    part(size = this.left) {
        if (size > this.left) {
            throw new RangeError();
        }
        return new DataView(this.view.buffer, this.view.byteOffset + this.skip(size).at - size, size);
    }

    text(size = this.left) {
        return new TextDecoder().decode(this.part(size));
    }
}
