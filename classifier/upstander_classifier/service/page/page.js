const TYPING_PAUSE_MS = 400;
const MAX_PICTURE_MB = 20;

const element = (id) => document.getElementById(id);
let pending, timer;

function keyHeader() {
  const key = element("key").value.trim();
  if (/[^!-~]/.test(key)) {
    throw new Error("The API key has a space, curly quote or other odd character. Paste only the key.");
  }
  return key && { Authorization: `Bearer ${key}` };
}

async function post(path, request, signal) {
  const authorization = keyHeader();
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...authorization },
    body: JSON.stringify(request),
    signal,
  }).catch(() => {
    throw new Error("The service does not answer. Check that upstander serve is still running.");
  });
  if (response.status === 401) {
    element("key-field").hidden = false;
    const problem = authorization ? "That API key is wrong." : "This service needs its API key.";
    throw new Error(`${problem} Enter the value of UPSTANDER_API_KEY, without quotes.`);
  }
  const body = await response.json().catch(() => ({})); // a proxy's error page is not JSON
  if (response.ok && body.results) return body;
  // The detail may start with the name of a field, which means nothing on this page.
  const detail = body.detail?.replace(/^'[\w.]+': /, "");
  throw new Error(detail ?? `The service is not available (HTTP ${response.status}). Try again shortly.`);
}

const classify = (request, options, signal) => post("v1/classify", { ...request, ...options }, signal);

// A score below its threshold has no deciding words worth showing.
function outputToExplain(score, thresholds) {
  if (score.flagged) return "hate";
  return score.offensive >= (thresholds.offensive ?? Infinity) ? "offensive" : null;
}

function showScore(name, value) {
  const row = element(name);
  row.hidden = value === null;
  row.querySelector("meter").value = value ?? 0;
  row.querySelector("output").textContent = value?.toFixed(3);
}

const languageName = (code) => new Intl.DisplayNames("en", { type: "language" }).of(code);

// `texts` holds the result of each text that was read: one, or those of a picture.
function showVerdict(score, texts = [score]) {
  const foreign = texts.find(({ understood }) => !understood);
  const unflagged = foreign ? "Not understood" : "Not flagged";
  element("verdict").textContent = score.flagged ? "Flagged as hate" : unflagged;
  element("language").textContent = foreign
    ? `This looks like ${languageName(foreign.language)}, which the model does not understand. ` +
      "A low score does not mean that it is harmless."
    : "";
  element("verdict").classList.toggle("flagged", score.flagged);
  showScore("hate", score.hate);
  showScore("offensive", score.offensive);
}

// Built from text nodes, so that nothing typed is ever read as HTML.
function markedNodes({ text, spans }) {
  const characters = Array.from(text); // spans count code points
  const nodes = [];
  let done = 0;
  for (const [start, end] of spans) {
    const mark = document.createElement("mark");
    mark.textContent = characters.slice(start, end).join("");
    nodes.push(characters.slice(done, start).join(""), mark);
    done = end;
  }
  return [...nodes, characters.slice(done).join("")];
}

async function show(text, context, signal) {
  const request = { texts: [text], contexts: [context || null] };
  const { results: [score], manifest } = await classify(request, { manifest: true }, signal);
  const output = outputToExplain(score, manifest.thresholds);
  const explained = output && (await classify(request, { explain: true, explain_output: output }, signal));
  showVerdict(score);
  const explanation = explained?.results[0].explanation;
  element("marked").replaceChildren(...(explanation ? markedNodes(explanation) : []));
  element("excerpt").hidden = !explanation || explanation.text === text;
  element("note").textContent =
    (output ? `The marked words decided the ${output} score. ` : "") +
    (context && !manifest.reads_context ? "This model does not read what a text replies to. " : "") +
    `Model ${manifest.id} flags hate from ${manifest.thresholds.hate}.`;
}

function dataUrl(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error("That file cannot be opened. Choose it again."));
    reader.readAsDataURL(file);
  });
}

function readItem({ text, hate, flagged }) {
  const item = document.createElement("li");
  item.dir = "auto";
  item.textContent = `${text} (hate ${hate.toFixed(3)})`;
  item.classList.toggle("flagged", flagged);
  return item;
}

async function showPicture(file, signal) {
  if (file.size > MAX_PICTURE_MB * 2 ** 20) {
    throw new Error(`The picture is larger than the limit of ${MAX_PICTURE_MB} MB.`);
  }
  const { results: [picture] } = await post("v1/pictures", { pictures: [await dataUrl(file)] }, signal);
  showVerdict(picture, picture.texts);
  element("read").replaceChildren(...picture.texts.map(readItem));
  element("note").textContent =
    (picture.texts.length ? "" : "No text was found. ") +
    (picture.partial ? "It has too many frames or lines, so part is unread. " : "") +
    "Only a picture's Latin, Chinese or Japanese text is scored, not what it shows.";
}

const hasInput = () => Boolean(element("picture").files.length || element("text").value.trim());

// A result belongs to the text that it was given for, so it goes as soon as that changes.
function clear() {
  clearTimeout(timer);
  pending?.abort();
  element("result").hidden = true;
  element("error").textContent = "";
  element("excerpt").hidden = true;
  element("marked").replaceChildren();
  element("read").replaceChildren();
  element("busy").textContent = hasInput() ? "Checking…" : "";
}

async function check() {
  clear();
  const { signal } = (pending = new AbortController());
  const text = element("text").value;
  const [file] = element("picture").files;
  let problem = "";
  try {
    if (file) await showPicture(file, signal);
    else if (text.trim()) await show(text, element("context").value, signal);
  } catch (error) {
    problem = error.message;
  }
  if (signal.aborted) return;
  element("busy").textContent = "";
  element("error").textContent = problem;
  element("result").hidden = Boolean(problem) || !hasInput();
}

document.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  check();
});
for (const id of ["text", "context"]) {
  element(id).addEventListener("input", () => {
    element("picture").value = "";
    clear();
    timer = setTimeout(check, TYPING_PAUSE_MS);
  });
}
element("picture").addEventListener("change", check);
document.addEventListener("paste", ({ clipboardData }) => {
  // A word processor copies a picture of the text along with it.
  if (!clipboardData.files.length || clipboardData.types.includes("text/plain")) return;
  element("picture").files = clipboardData.files;
  check();
});
