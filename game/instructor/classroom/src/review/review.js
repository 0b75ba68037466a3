// The keyboard, the filter and the sending of decisions. The server makes every page.

const { base = "", view = "", version = "", item = "", offline = "" } = document.body.dataset;
const form = document.querySelector("form");
const filter = /** @type {HTMLInputElement} */ (document.getElementById("filter"));
const alertBox = /** @type {HTMLElement} */ (document.getElementById("alert"));
const rows = [...document.querySelectorAll("nav a")].map(
  (row) => /** @type {HTMLAnchorElement} */ (row),
);
const fields = [...(form?.querySelectorAll("input, textarea") ?? [])].map(
  (field) => /** @type {HTMLInputElement} */ (field),
);
/** Where what is typed on this card waits, until it is saved. */
const draftKey = `draft ${base} ${item}`;
/** Sooner than this, in milliseconds, a click or a key was meant for the card before. */
const timeToSee = 700;
const shownAt = performance.now();
let hasTyped = false;

/** @param {string} text */
function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

/**
 * @param {string} id
 * @param {boolean} isShown
 */
function show(id, isShown) {
  document.getElementById(id)?.toggleAttribute("hidden", !isShown);
}

function applyFilter() {
  sessionStorage.setItem("filter", filter.value);
  const wanted = fold(filter.value);
  /** @param {HTMLElement} row */
  const names = (row) => fold(row.dataset.names ?? "").split("\n");
  /** @param {string} text */
  const words = (text) => text.split(/[\s,]+/).filter(Boolean);
  /** @param {string} name */
  const isWhole = (name) => words(name).sort().join() === words(wanted).sort().join();
  /** @param {string} name */
  const isPart = (name) => words(wanted).every((word) => name.includes(word));
  // "Groupe 1" means that group, and not also Groupe 10.
  const isWholeName = wanted !== "" && rows.some((row) => names(row).some(isWhole));
  for (const row of rows) {
    row.hidden = !names(row).some(isWholeName ? isWhole : isPart);
  }
  show("no-match", wanted !== "" && rows.every((row) => row.hidden));
  for (const section of document.querySelectorAll("section")) {
    section.hidden = !section.querySelector("a:not([hidden])");
  }
}

/**
 * The rows that the filter shows after this card's, from the nearest, or those before it.
 * @param {1 | -1} direction
 */
function rowsFromHere(direction) {
  const here = rows.findIndex((row) => row.dataset.key === item);
  const others = direction > 0 ? rows.slice(here + 1) : rows.slice(0, Math.max(here, 0)).reverse();
  return others.filter((row) => !row.hidden);
}

/**
 * Sends a request, and gives the key of the card that it was about. A refusal is shown, and gives null.
 * @param {"decide" | "undo"} action
 * @param {object} decision
 * @returns {Promise<string | null>}
 */
async function send(action, decision) {
  if (document.body.ariaBusy) {
    return null;
  }
  // The card fades until the next one comes, since keys do nothing meanwhile.
  document.body.ariaBusy = "true";
  try {
    const body = JSON.stringify({ version, decision });
    const response = await fetch(`${base}/${action}`, { method: "POST", body });
    if (response.ok) {
      return await response.text();
    }
    alertBox.textContent = await response.text();
  } catch {
    alertBox.textContent = offline;
  }
  alertBox.hidden = false;
  document.body.ariaBusy = null;
  return null;
}

/**
 * Saves a decision, then goes to the next card that it did not settle.
 * @param {object} decision
 * @param {string[]} alsoSettled
 */
async function decide(decision, alsoSettled) {
  if (!hasTyped && performance.now() - shownAt < timeToSee) {
    return;
  }
  if ((await send("decide", { item, ...decision })) === null) {
    return;
  }
  const here = `${base}/${view}/${item}`;
  const top = view === "queue" ? `${base}/queue/` : here;
  if ("choice" in decision) {
    // A version is still to be marked. Any other choice may change what is left to decide.
    location.assign(fields.length > 0 ? here : top);
    return;
  }
  sessionStorage.removeItem(draftKey);
  const next = rowsFromHere(1).find((row) => !alsoSettled.includes(row.dataset.key ?? ""));
  location.assign(next && view !== "mistakes" ? next.href : top);
}

/** @param {HTMLElement | null} button */
function submit(button) {
  if (!form || !document.getElementById("save")) {
    return;
  }
  const data = new FormData(form);
  const isForAll = button?.id === "for-all";
  const decision = {
    ...Object.fromEntries(data),
    own_marks: data.getAll("own_marks"),
    accepts: data.has("accepts"),
    is_group: data.has("is_group"),
    same_mark: data.has("same_mark"),
    for_all: isForAll,
  };
  decide(decision, isForAll ? (button.dataset.keys ?? "").split(" ") : []);
}

async function undo() {
  const key = await send("undo", {});
  if (key !== null) {
    location.assign(`${base}/${view}/${key}`);
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = event.target;
  const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  const isOnControl = target instanceof Element && target.matches("button, a, summary");
  const isInList = target instanceof HTMLSelectElement;
  if (isInList || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) {
    return;
  }
  if (event.key === "Escape") {
    document.querySelector("main")?.focus();
  } else if (event.key === "Enter" && target === filter) {
    rows.find((row) => !row.hidden)?.click();
  } else if (event.key === "Enter" && !event.shiftKey && !isOnControl) {
    // A key that is held down must not accept one card after another.
    if (!event.repeat) {
      submit(null);
    }
  } else if (isTyping || !runShortcut(event.key)) {
    return;
  }
  event.preventDefault();
}

/**
 * Does what a key stands for, and says whether it stands for anything.
 * @param {string} key
 */
function runShortcut(key) {
  if (key === "j" || key === "k") {
    rowsFromHere(key === "j" ? 1 : -1)[0]?.click();
    return true;
  }
  const control = document.querySelector(`[data-shortcut="${CSS.escape(key)}"]`);
  if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) {
    control.focus();
    control.select();
  } else if (control instanceof HTMLElement) {
    control.click();
  }
  return control !== null;
}

/** Keeps the fields that differ from what is saved, and has the page say so. */
function keepDraft() {
  const draft = fields.map((field) => {
    if (field.type === "checkbox") {
      return field.checked === field.defaultChecked ? null : field.checked;
    }
    return field.value === field.defaultValue ? null : field.value;
  });
  const isUnsaved = draft.some((value) => value !== null);
  if (isUnsaved) {
    sessionStorage.setItem(draftKey, JSON.stringify(draft));
  } else {
    sessionStorage.removeItem(draftKey);
  }
  show("unsaved", isUnsaved);
  const comment = document.querySelector("textarea");
  if (comment) {
    comment.style.height = "auto";
    comment.style.height = `${comment.scrollHeight + 2}px`;
  }
}

function restoreDraft() {
  const draft = JSON.parse(sessionStorage.getItem(draftKey) ?? "[]");
  fields.forEach((field, index) => {
    if (typeof draft[index] === "string") {
      field.value = draft[index];
    } else if (typeof draft[index] === "boolean") {
      field.checked = draft[index];
    }
  });
  keepDraft();
  for (const row of rows) {
    row.classList.toggle("unsaved", `draft ${base} ${row.dataset.key}` in sessionStorage);
  }
}

// A page that the Back button brings back from memory is out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());
document.addEventListener("keydown", onKey);
document.getElementById("undo")?.addEventListener("click", undo);
form?.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(event.submitter);
});
for (const button of document.querySelectorAll("button")) {
  if (button.dataset.choice) {
    button.addEventListener("click", () => decide({ choice: Number(button.dataset.choice) }, []));
  }
}
document.getElementById("choose-other")?.addEventListener("click", () => {
  const { value } = /** @type {HTMLSelectElement} */ (document.getElementById("other"));
  if (value !== "") {
    decide({ choice: Number(value) }, []);
  }
});
form?.addEventListener("input", () => {
  hasTyped = true;
  keepDraft();
});
filter.value = sessionStorage.getItem("filter") ?? "";
filter.addEventListener("input", applyFilter);
applyFilter();
restoreDraft();
document.querySelector("nav [aria-current]")?.scrollIntoView({ block: "center" });
document.querySelector("main")?.focus();
document.body.dataset.ready = "true";
