// The problems to pick from, and the map of the student's skills.

import { byId, debounced, format, fromTemplate, plainText, showParts, strings } from "./page.js";

const ICONS = {
  locked: "later",
  open: "next",
  started: "pencil",
  exam_open: "flag",
  exam_locked: "pencil",
  mastered: "star",
  assumed: "tick",
};

const dialog = byId("shelf");
const wide = matchMedia("(min-width: 56rem)");

export class Shelf {
  #pane = "problems";
  #nextOffset = null;
  #desk = {};

  // `on` has pick and press.
  constructor(connection, on) {
    this.connection = connection;
    this.on = on;
    byId("open-shelf").addEventListener("click", () => this.#open(this.#pane));
    byId("pick-problem").addEventListener("click", () => this.#open("problems"));
    byId("show-problems").addEventListener("click", () => this.#show("problems"));
    byId("show-skills").addEventListener("click", () => this.#show("skills"));
    byId("search").addEventListener("input", debounced(() => this.#loadProblems(0), 250));
    byId("more-problems").addEventListener("click", () => this.#loadProblems(this.#nextOffset));
    dialog.addEventListener("click", (event) => event.target === dialog && this.#leave());
    wide.addEventListener("change", () => this.#fit());
    this.#fit();
  }

  refresh() {
    if (!dialog.open) return;
    return this.#pane === "skills" ? this.#loadSkills() : this.#loadProblems(0);
  }

  // The list of problems is marked where it stands, so that the student keeps their place in it.
  follow(desk) {
    this.#desk = desk;
    for (const button of byId("problems").querySelectorAll("button")) this.#mark(button);
    if (this.#pane === "skills") this.refresh();
  }

  #fit() {
    dialog.close();
    dialog.open = wide.matches;
    this.refresh();
  }

  async #open(pane) {
    if (!dialog.open) dialog.showModal();
    await this.#show(pane);
    if (wide.matches) byId("problems").querySelector("button")?.focus({ focusVisible: true });
  }

  #leave() {
    if (!wide.matches) dialog.close();
  }

  #show(pane) {
    this.#pane = pane;
    for (const name of ["problems", "skills"]) {
      byId(`${name}-pane`).hidden = name !== pane;
      byId(`show-${name}`).setAttribute("aria-pressed", name === pane);
    }
    return this.refresh();
  }

  async #loadProblems(offset) {
    const search = byId("search").value.trim();
    byId("more-problems").disabled = true;
    const page = await this.connection.ask({ type: "problems", search: search || null, offset });
    byId("more-problems").disabled = false;
    if (!page?.problems || search !== byId("search").value.trim()) return;
    const items = page.problems.map((problem) => this.#problem(problem));
    if (!offset) byId("problems").replaceChildren();
    byId("problems").append(...items);
    if (offset) items[0]?.firstElementChild.focus();
    this.#nextOffset = page.next_offset;
    byId("more-problems").hidden = page.next_offset === null;
    byId("no-problems").hidden = byId("problems").children.length > 0;
  }

  #problem({ id, parts, assigned, solved }) {
    const item = fromTemplate("problem");
    const button = item.firstElementChild;
    const words = item.querySelector(".words");
    showParts(words, parts);
    // MathML is left out of a button's name in some browsers.
    words.setAttribute("role", "img");
    words.setAttribute("aria-label", plainText(parts));
    item.querySelector(".assigned").hidden = !assigned;
    item.querySelector(".solved").hidden = !solved;
    button.dataset.id = id;
    button.addEventListener("click", () => {
      this.#leave();
      this.on.pick(id);
    });
    this.#mark(button);
    return item;
  }

  #mark(button) {
    const current = button.dataset.id === this.#desk.problem?.id;
    button.setAttribute("aria-current", current);
    if (current && this.#desk.solved) button.querySelector(".solved").hidden = false;
  }

  async #loadSkills() {
    const skills = (await this.connection.ask({ type: "skills" }))?.skills;
    if (!skills) return;
    const count = skills.filter((skill) => skill.state === "mastered").length;
    byId("tally").textContent = format(strings.mastered, { count, total: skills.length });
    byId("skills").replaceChildren(...skills.map((skill) => this.#skill(skill)));
  }

  #skill({ id, name, state, p_known, assigned }) {
    const item = fromTemplate("skill");
    item.className = state;
    item.querySelector("use").setAttribute("href", `#i-${ICONS[state]}`);
    item.querySelector(".name").textContent = name;
    item.querySelector(".state").textContent = strings.states[state];
    item.querySelector(".assigned").hidden = !assigned;
    Object.assign(item.querySelector("progress"), { value: p_known, hidden: ICONS[state] !== "pencil" });
    item.firstElementChild.setAttribute("aria-current", id === this.#desk.skill?.id);
    item.firstElementChild.addEventListener("click", () => {
      this.#leave();
      byId("scroller").focus({ focusVisible: false });
      this.on.press({ type: state === "exam_open" ? "START_EXAM" : "SELECT_SKILL", skill_id: id });
    });
    return item;
  }
}
