// The message box, with its keypad and its preview of how an answer will be read.

import { connectKeys } from "./keypad.js";
import { byId, debounced, showParts } from "./page.js";

const box = byId("message");

export function setUpComposer(connection, send) {
  byId("composer").addEventListener("submit", (event) => {
    event.preventDefault();
    const message = box.value.trim();
    if (!message) return;
    box.value = "";
    showPreview([]);
    send(message);
  });
  // Keeps a phone's keyboard up from one message to the next.
  byId("send").addEventListener("mousedown", (event) => event.preventDefault());
  box.addEventListener("input", debounced(() => preview(connection), 250));
  byId("toggle-keypad").addEventListener("click", toggleKeypad);
  connectKeys(byId("keypad"), box);
}

export function type(text) {
  box.value = [box.value.trim(), text].filter(Boolean).join(" ");
  box.dispatchEvent(new Event("input"));
}

async function preview(connection) {
  const text = box.value.trim();
  const answer = text && (await connection.ask({ type: "preview", text }));
  if (text === box.value.trim()) showPreview(answer?.parts ?? []);
}

function showPreview(parts) {
  showParts(byId("preview-maths"), parts);
  byId("preview").hidden = !parts.length;
}

function toggleKeypad() {
  const opening = byId("keypad").hidden;
  byId("keypad").hidden = !opening;
  byId("toggle-keypad").setAttribute("aria-expanded", opening);
  // The keypad stands in for a phone's own keyboard: there is no room for both.
  box.inputMode = opening ? "none" : "text";
  box.focus();
}
