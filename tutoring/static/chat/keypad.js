// On-screen keys that type into a box at its cursor.

export function connectKeys(keys, box) {
  // Pressing a key must not take the cursor out of the box.
  keys.addEventListener("mousedown", (event) => event.preventDefault());
  keys.addEventListener("click", (event) => {
    const key = event.target.closest(".key");
    if (!key) return;
    const { selectionStart: start, selectionEnd: end } = box;
    if (key.matches(".delete")) {
      const last = [...box.value.slice(0, start)].pop() ?? "";
      box.setRangeText("", start === end ? start - last.length : start, end, "end");
    } else if (box.value.length < box.maxLength) {
      box.setRangeText(key.dataset.types ?? key.textContent, start, end, "end");
    }
    box.dispatchEvent(new Event("input"));
  });
}
