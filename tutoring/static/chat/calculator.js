// The calculator's window. The server does the arithmetic, and decides whether it is allowed.

import { connectKeys } from "./keypad.js";
import { byId, showParts, strings } from "./page.js";

export function setUpCalculator(connection) {
  const clearResult = () => byId("result").replaceChildren();
  connectKeys(byId("calculator-keys"), byId("sum"));
  byId("open-calculator").addEventListener("click", () => byId("calculator").showModal());
  byId("sum").addEventListener("input", clearResult);
  byId("calculation").addEventListener("reset", clearResult);
  byId("calculation").addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = byId("sum").value.trim();
    if (!text) return;
    const answer = await connection.ask({ type: "calculate", text });
    if (text !== byId("sum").value.trim()) return;
    showParts(byId("result"), answer?.parts ?? [{ text: answer?.response ?? strings.offline }]);
  });
}
