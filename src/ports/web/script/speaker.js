// The PC's speaker: one square wave.

const VOLUME = 0.04;
/** Milliseconds of silence after which the sound card is let go. */
const REST = 2000;

export class Speaker {
  /** @type {{context: AudioContext, wave: OscillatorNode, gain: GainNode} | null} */
  #sound = null;
  #restTimer = 0;

  constructor() {
    // A browser allows sound only from a key or a touch.
    for (const type of ["keydown", "pointerup"]) {
      addEventListener(type, () => this.#wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.tone(0));
  }

  #wake() {
    if (!this.#sound && "AudioContext" in window) {
      const context = new AudioContext();
      const wave = new OscillatorNode(context, { type: "square" });
      const gain = new GainNode(context, { gain: 0 });
      wave.connect(gain).connect(context.destination);
      wave.start();
      this.#sound = { context, wave, gain };
      this.tone(0);
    }
  }

  /** @param {number} hertz 0 is silence. */
  tone(hertz) {
    if (!this.#sound) return;
    const { context, wave, gain } = this.#sound;
    const isHeard = hertz > 0 && !document.hidden;
    gain.gain.value = isHeard ? VOLUME : 0;
    clearTimeout(this.#restTimer);
    if (isHeard) {
      wave.frequency.value = hertz;
      void context.resume();
    } else {
      this.#restTimer = window.setTimeout(() => context.suspend(), REST);
    }
  }
}
