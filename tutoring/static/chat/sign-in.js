import { remember } from "./tab.js";

const form = document.getElementById("sign-in");
const boxes = [...form.querySelectorAll("input[type=text]")];

remember("conversation", null);
form.addEventListener("submit", () => remember("conversation", "signing in"));
(form.querySelector("[aria-invalid]") ?? boxes.find((box) => !box.value))?.focus();
// The Back button must not bring a classmate's code back.
addEventListener("pageshow", (event) => event.persisted && (form.elements.personal_code.value = ""));
