/** A stand-in for iOS's speech. As in WebKit's source, it drops all until `speak` has been called inside a tap or a key. */

const voice = (name, lang, voiceURI, more = {}) => ({
  name,
  lang,
  voiceURI,
  localService: true,
  default: false,
  ...more,
});

export const SAMANTHA = voice('Samantha', 'en-US', 'com.apple.voice.compact.en-US.Samantha', {
  default: true,
});
export const DANIEL = voice('Daniel', 'en-GB', 'com.apple.voice.compact.en-GB.Daniel');
export const KAREN = voice('Karen', 'en-AU', 'com.apple.voice.compact.en-AU.Karen');
export const REMOTE = voice('Remote', 'en-GB', 'Remote', { localService: false });
/** One has a translated name, and one no identifier but its name. */
export const JOKES = [
  voice('Albert', 'en-US', 'com.apple.speech.synthesis.voice.Albert', { default: true }),
  voice('Glocken', 'en-US', 'com.apple.speech.synthesis.voice.Bells'),
  voice('Bad News', 'en-US', 'Bad News'),
  voice('Eddy (English (UK))', 'en-GB', 'com.apple.eloquence.en-GB.Eddy'),
];

export const withVoices = (voices) => `
  window.spoken = [];
  let [isLocked, isKeyDown] = [true, false];
  for (const type of ['keydown', 'keyup']) addEventListener(type, () => (isKeyDown = type === 'keydown'), true);
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.defineProperty(window, 'speechSynthesis', {
    value: {
      getVoices: () => ${JSON.stringify(voices)},
      speak({ text, voice }) {
        const { type, isTrusted } = window.event ?? {};
        if (/^(click|pointerup|keydown)$/.test(type) && (isTrusted || isKeyDown)) isLocked = false;
        if (!isLocked && text) spoken.push({ name: voice.name, text });
      },
      cancel() {},
    },
  });`;

export const said = (page) => page.evaluate('spoken.map(({ text }) => text)');
export const speakers = (page) => page.evaluate('[...new Set(spoken.map(({ name }) => name))]');
