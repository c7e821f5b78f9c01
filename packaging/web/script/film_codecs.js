// From a container's description of a track to what VideoDecoder is configured with.

const twoDigits = number => String(number).padStart(2, '0');
const hexByte = number => number.toString(16).padStart(2, '0');

// Each takes the Fields of the codec's configuration record, and returns its name by RFC 6381.
function h264Name(record) {
    return `avc1.${record.skip(1).unsigned(3).toString(16).padStart(6, '0')}`;
}

function hevcName(record) {
    const first = record.skip(1).unsigned(1);
    const profile = ['', 'A', 'B', 'C'][first >> 6] + (first & 31);
    const reversedFlags = [...record.unsigned(4).toString(2).padStart(32, '0')].reverse().join('');
    const constraints = hexByte(record.unsigned(1));
    const level = (first & 32 ? 'H' : 'L') + record.skip(5).unsigned(1);
    return `hvc1.${profile}.${parseInt(reversedFlags, 2).toString(16)}.${level}.${constraints}`;
}

function vp9Name(record) {
    const [profile, level, depth] = [record.skip(4).unsigned(1), record.unsigned(1), record.unsigned(1)];
    return `vp09.${[profile, level || 10, depth >> 4].map(twoDigits).join('.')}`;
}

function av1Name(record) {
    const [first, second] = [record.skip(1).unsigned(1), record.unsigned(1)];
    const depth = [8, 8, 10, 12][second >> 5 & 3];
    return `av01.${first >> 5}.${twoDigits(first & 31)}${second & 128 ? 'H' : 'M'}.${twoDigits(depth)}`;
}

// By the name of the box that holds the record in an MP4, or by Matroska's name for the codec.
const filmCodecs = [
    {label: 'H.264', ids: ['avcC', 'V_MPEG4/ISO/AVC'], name: h264Name, needsRecord: true},
    {label: 'HEVC (H.265)', ids: ['hvcC', 'V_MPEGH/ISO/HEVC'], name: hevcName, needsRecord: true},
    {label: 'AV1', ids: ['av1C', 'V_AV1'], name: av1Name},
    {label: 'VP9', ids: ['vpcC'], name: vp9Name},
    {label: 'VP9', ids: ['V_VP9'], name: () => 'vp09.00.10.08'},
    {label: 'VP8', ids: ['V_VP8'], name: () => 'vp8'},
];

const codecWithId = id => filmCodecs.find(codec => codec.ids.includes(id));

// Throws a FilmError if this browser cannot decode the track.
async function decoderConfigOf({codecId, record, width, height}) {
    const codec = codecWithId(codecId);
    const config = codec && {
        codec: codec.name(new Fields(record)),
        description: codec.needsRecord ? record : undefined,
        codedWidth: width,
        codedHeight: height,
    };
    if (!window.VideoDecoder) {
        throw new FilmError(isSecureContext ?
            'cannot be opened: this browser offers pages no video decoder. Update it, or use the desktop program' :
            'cannot be opened: browsers decode video only for a page from https or from a file');
    }
    if (!config || !(await VideoDecoder.isConfigSupported(config)).supported) {
        throw new FilmError(`is encoded as ${codec?.label ?? `'${codecId}'`}, which this browser cannot ` +
            'decode. Try another browser or the desktop program, or save the film as H.264');
    }
    return config;
}
