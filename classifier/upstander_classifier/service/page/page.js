const TYPING_PAUSE_MS = 400;

const element = (id) => document.getElementById(id);
let pending, timer;

async function classify(text, options, signal) {
  const key = element("key").value.trim();
  const response = await fetch("v1/classify", {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
    body: JSON.stringify({ texts: [text], ...options }),
    signal,
  });
  if (response.status === 401) element("key-field").hidden = false;
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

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

async function show(text, signal) {
  const { results: [score], manifest } = await classify(text, { manifest: true }, signal);
  const output = outputToExplain(score, manifest.thresholds);
  const explained = output && (await classify(text, { explain: true, explain_output: output }, signal));
  element("verdict").textContent = score.flagged ? "Flagged as hate" : "Not flagged";
  element("verdict").classList.toggle("flagged", score.flagged);
  showScore("hate", score.hate);
  showScore("offensive", score.offensive);
  element("marked").replaceChildren(...(output ? markedNodes(explained.results[0].explanation) : []));
  element("note").textContent =
    (output ? `The marked words decided the ${output} score. ` : "") +
    `Model ${manifest.id} flags hate from ${manifest.thresholds.hate}.`;
}

async function check() {
  clearTimeout(timer);
  pending?.abort();
  const { signal } = (pending = new AbortController());
  const text = element("text").value;
  let problem = "";
  try {
    if (text.trim()) await show(text, signal);
  } catch (error) {
    problem = error.message;
  }
  if (signal.aborted) return;
  element("error").textContent = problem;
  element("result").hidden = Boolean(problem) || !text.trim();
}

document.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  check();
});
element("text").addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(check, TYPING_PAUSE_MS);
});
