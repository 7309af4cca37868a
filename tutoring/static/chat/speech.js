// Dictation and read-aloud, where the teacher allows them and the browser has them.

import { byId, showBanner, strings } from "./page.js";

// Browsers give no microphone to a page served over plain HTTP.
const Recognition = isSecureContext && (window.SpeechRecognition ?? window.webkitSpeechRecognition);
const language = document.documentElement.lang;
let listening = null;

export function allowSpeech(allowed) {
  document.body.classList.toggle("speaks", allowed && "speechSynthesis" in window);
  byId("dictate").hidden = !(allowed && Recognition);
  if (!allowed) hush();
}

export function readAloud(text) {
  hush();
  // Voices skip a hyphen, and "-3" must not be read as "3".
  const words = text.replace(/(^|[\s\d(=^])-/g, "$1−");
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang: language, rate: 0.9 }));
}

export function hush() {
  window.speechSynthesis?.cancel();
  listening?.abort();
}

// What is heard goes into the message box, for the student to check and send.
export function setUpDictation(heard) {
  const button = byId("dictate");
  button.addEventListener("click", () => {
    if (listening) return listening.stop();
    hush();
    listening = Object.assign(new Recognition(), {
      lang: language,
      onresult: (event) => heard(event.results[0][0].transcript),
      onerror: (event) => event.error === "aborted" || showBanner(strings.notHeard),
      onend: () => {
        listening = null;
        button.setAttribute("aria-pressed", false);
      },
    });
    button.setAttribute("aria-pressed", true);
    listening.start();
  });
}
