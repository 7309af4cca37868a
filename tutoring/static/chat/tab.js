// What this tab remembers: it survives a reload, and goes when the tab is closed.
// A browser may refuse storage to a page in another site's frame. The chat then works without it.

export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`tutor.${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    if (value === null) sessionStorage.removeItem(`tutor.${name}`);
    else sessionStorage.setItem(`tutor.${name}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}
