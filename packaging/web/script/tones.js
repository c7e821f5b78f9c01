// Plays base/os/tones.h. The audio context runs only while a tone sounds.

class Tones {
    static attack = 0.001; // s; a step would click
    static decaysHeard = 8; // after which a tone is 70 dB down
    static headroom = 8; // the largest sum that the limiter bends, and does not cut

    constructor() {
        this.on = false;
        this.allowed = false;
        this.context = null; // until they are both on and allowed
        this.playing = new Map(); // index → {oscillator, gain, amplitude, since, decay}
    }

    switchTo(on) {
        if (this.on && !on) {
            this.playing.forEach((tone, index) => this.end(index));
        }
        this.on = on;
        if (on && this.allowed && !this.context) {
            this.open();
        }
    }

    // Before the first gesture, a browser refuses sound and warns of it.
    takeGesture() {
        this.allowed = true;
        this.switchTo(this.on);
        // Safari lets a context start later only if it has once been started in a gesture.
        if (this.on && this.context.state !== 'running') {
            this.context.resume().then(() => this.restIfSilent());
        }
    }

    open() {
        this.context = new AudioContext();
        const sums = Array.from({length: 1025}, (_, i) => Tones.headroom * (i / 512 - 1));
        const curve = Float32Array.from(sums, sum => sum / Math.hypot(1, sum));
        this.limiter = new WaveShaperNode(this.context, {curve});
        this.limiter.connect(this.context.destination);
        this.restIfSilent();
    }

    restIfSilent() {
        if (this.playing.size === 0) {
            this.context.suspend();
        }
    }

    begin(index) {
        if (this.playing.size === 0) {
            this.context.resume();
        }
        const oscillator = new OscillatorNode(this.context);
        const gain = new GainNode(this.context, {gain: 0});
        oscillator.connect(gain).connect(this.limiter);
        oscillator.onended = () => this.end(index);
        oscillator.start();
        this.playing.set(index, {oscillator, gain, amplitude: 0, since: 0, decay: 1});
        return this.playing.get(index);
    }

    end(index) {
        const {oscillator, gain} = this.playing.get(index);
        oscillator.onended = null;
        oscillator.stop();
        gain.disconnect();
        this.playing.delete(index);
        this.restIfSilent();
    }

    strike(index, frequency, amplitude, decay) {
        if (!this.on || !this.context) {
            return;
        }
        const tone = this.playing.get(index) ?? this.begin(index);
        const now = this.context.currentTime;
        const left = tone.amplitude * Math.exp((tone.since - now) / tone.decay);
        Object.assign(tone, {amplitude: left + amplitude, since: now, decay});
        tone.oscillator.frequency.value = frequency;
        tone.gain.gain.cancelScheduledValues(now)
            .setTargetAtTime(tone.amplitude / Tones.headroom, now, Tones.attack)
            .setTargetAtTime(0, now + 5 * Tones.attack, decay);
        tone.oscillator.stop(now + Tones.decaysHeard * decay); // replaces an earlier time
    }
}
