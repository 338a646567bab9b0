// The bell and the calls, made on the spot. Sound is off until it is asked for.

/** @type {Record<string, number[]>} The notes of each cue, in hertz. */
const TUNES = {
  start: [523], nothing: [196], score: [523, 659], big: [523, 659, 784], both: [587, 587], penalty: [220, 175],
  down: [196, 147, 98], escape: [330, 440], bell: [1320, 1320], win: [523, 659, 784, 1047], end: [784, 523],
};

/** @type {AudioContext | undefined} */
let speaker;
let soundOn = false;
let heardStage = one(".stage");
/** @type {number[]} */
let countTimers = [];

try {
  soundOn = localStorage.getItem("sound") === "on";
} catch {
  // With storage blocked, the choice lasts for this visit.
}

/** The system suspends sound when it likes, as iOS does on locking, and may only resume it during a press. */
function wakeSpeaker() {
  if (!speaker || speaker.state === "closed") speaker = new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => undefined);
  return speaker;
}
for (const press of ["click", "keydown"]) document.addEventListener(press, () => soundOn && wakeSpeaker(), true);

/** @type {OscillatorNode[]} */
let lastNotes = [];

/** @param {string[]} cues */
function chime(cues) {
  const output = wakeSpeaker();
  // Notes wait while sound is suspended, and must not all play at once when it resumes.
  if (output.state !== "running") lastNotes.forEach((note) => note.disconnect());
  lastNotes = [];
  let at = output.currentTime;
  for (const cue of cues) {
    const [ring, gap] = cue === "bell" ? [1.1, 0.28] : [0.25, 0.11];
    for (const hertz of TUNES[cue] ?? []) {
      const note = new OscillatorNode(output, { type: "triangle", frequency: hertz });
      const volume = new GainNode(output, { gain: 0 });
      volume.gain.setValueAtTime(0.25, at);
      volume.gain.exponentialRampToValueAtTime(0.001, at + ring);
      note.connect(volume).connect(output.destination);
      note.start(at);
      note.stop(at + ring);
      lastNotes.push(note);
      at += gap;
    }
  }
}

/**
 * Speaks with a voice on this device, if it has one: others would send the words away.
 * @param {string} words
 */
function speak(words) {
  const [language] = document.documentElement.lang.split("-");
  const voice = window.speechSynthesis?.getVoices().find((each) => each.localService && each.lang.startsWith(language));
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }));
}

/** @param {number} n */
function countAloud(n) {
  if (!soundOn) return;
  chime(["nothing"]);
  speak(String(n));
}

whenShown(() => {
  one("#sound")?.setAttribute("aria-pressed", String(soundOn));
  const stage = one(".stage");
  if (stage === heardStage) return;
  heardStage = stage;
  countTimers.forEach((timer) => clearTimeout(timer));
  if (!stage || !soundOn) return;
  chime(stage.dataset.cues?.split(" ") ?? []);
  speak(stage.dataset.shout ?? "");
  countTimers = allOf(".count span").map((_, i) => setTimeout(countAloud, (i + 1) * COUNT_STEP_MS, i + 1));
});

document.addEventListener("click", (event) => {
  const button = within(event, "#sound");
  if (!button) return;
  soundOn = !soundOn;
  button.setAttribute("aria-pressed", String(soundOn));
  if (soundOn) {
    chime(["bell"]);
    speak("");
  }
  try {
    localStorage.setItem("sound", soundOn ? "on" : "off");
  } catch {
    // As above.
  }
});
