const VOLUME = 0.05;
/** Long enough to take the click out of a note's end. */
const FADE_SECONDS = 0.004;
/** A running audio context costs power even while it is silent. */
const REST_AFTER_MS = 4000;

/** Plays the piezo's square wave. It only follows the game: nothing waits for the audio clock. */
export class Piezo {
  private audio: AudioContext | undefined;
  private note: { wave: OscillatorNode; gain: GainNode } | undefined;
  private restTimer: number | undefined;

  /** Opening the audio device is slow, and would hold up the first moves. */
  prepare(): void {
    if (!this.audio) (this.audio = new AudioContext()).suspend().catch(() => undefined);
  }

  /** Changes the note, this long from now. 0 Hz is silence. */
  play(hz: number, inMs: number): void {
    if (!hz && !this.note) return;
    const audio = (this.audio ??= new AudioContext());
    const when = audio.currentTime + inMs / 1000;
    this.note?.gain.gain.setTargetAtTime(0, when, FADE_SECONDS);
    this.note?.wave.stop(when + 5 * FADE_SECONDS);
    this.note = undefined;
    clearTimeout(this.restTimer);
    if (!hz) {
      this.restTimer = setTimeout(() => void audio.suspend(), REST_AFTER_MS);
      return;
    }
    // Refused if the audio is closed first, or if no tap has allowed sound yet.
    if (audio.state !== 'running') audio.resume().catch(() => undefined);
    this.note = { wave: audio.createOscillator(), gain: audio.createGain() };
    this.note.wave.type = 'square';
    this.note.wave.frequency.value = hz;
    this.note.gain.gain.value = VOLUME;
    this.note.wave.connect(this.note.gain).connect(audio.destination);
    this.note.wave.start(when);
  }

  /** iOS can leave a context dead after a switch of tabs, so the next note starts a new one. */
  close(): void {
    clearTimeout(this.restTimer);
    void this.audio?.close();
    this.audio = this.note = undefined;
  }
}
