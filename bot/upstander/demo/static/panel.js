// The demo's panel, and the few things that Discord does and SimCord's page does not.
const $ = (id) => document.getElementById(id);
const headers = { "X-Simcord-Capability": location.hash.slice(1) };
const viewer = () => window.simcordPreview.viewerId;

let statusTimer;
function say(text) {
  Object.assign($("demo-status"), { textContent: text, hidden: !text });
  clearTimeout(statusTimer);
  statusTimer = setTimeout(() => ($("demo-status").hidden = true), 10_000);
}

async function act(name, fields = {}) {
  const body = new FormData();
  for (const [key, value] of Object.entries(fields)) body.append(key, value);
  say("Working…");
  clearTimeout(statusTimer);
  try {
    const answer = await fetch(`/demo/${name}`, { method: "POST", headers, body });
    say(await answer.text());
    return answer.ok;
  } catch {
    say("The demo has stopped. Start it again, and open its new address.");
    return false;
  }
}

$("demo-raid").onclick = () => act("raid");
$("demo-month").onclick = () => act("month");
$("demo-skip").onclick = () => act("skip");
$("demo-picture").onclick = () => $("demo-file").click();
$("demo-file").onchange = async ({ target }) => {
  if (target.files.length) await act("picture", { picture: target.files[0] });
  target.value = "";
};

function clearComposer(line) {
  const input = $("channel-composer-input");
  if (input?.value !== line) return;
  input.value = "";
  input.dispatchEvent(new Event("input"));
}

// A command typed in one go. One that was chosen from the list is SimCord's to run.
let sent;
document.addEventListener("submit", async (event) => {
  const line = $("channel-composer-input")?.value;
  if (event.target !== $("channel-composer") || !line) return;
  if (!line.startsWith("/")) {
    sent = { line, before: window.simcordPreview.lastAction?.requestId };
    return;
  }
  event.preventDefault();
  event.stopPropagation();
  if (await act("command", { viewer: viewer(), line })) clearComposer(line);
}, true);

// SimCord's first Enter only chooses a command from its list. These can run at once.
const LOOK_UP = /^\/(help|queue|stats|settings|privacy|threshold (show|suggest|log)) *$/;
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target !== $("channel-composer-input")) return;
  if (!LOOK_UP.test(event.target.value)) return;
  event.preventDefault();
  event.stopPropagation();
  $("channel-composer").requestSubmit();
}, true);

// SimCord drops what is done on a page that is a moment behind.
let wantedViewer;
$("viewer-picker").addEventListener("change", ({ target }) => (wantedViewer = target.value), true);
function chooseViewerAgain({ viewerId }) {
  if (!wantedViewer || !viewerId || viewerId === wantedViewer) return;
  $("viewer-picker").value = wantedViewer;
  $("viewer-picker").dispatchEvent(new Event("change"));
}

// SimCord takes a message that the bot deleted at once for one that failed to be sent.
function noticeDeletion({ lastAction }) {
  if (!sent || lastAction?.requestId === sent.before) return;
  if (lastAction?.dispatched && lastAction.settlement === "failed") {
    clearComposer(sent.line);
    say("The bot deleted that message at once.");
    $("refresh").click();
  }
  sent = undefined;
}

// The message menu.
document.addEventListener("contextmenu", (event) => {
  const message = event.target.closest(".channel-message")?.dataset.messageId;
  if (!message) return;
  event.preventDefault();
  const menu = $("demo-report");
  menu.onclick = () => act("report", { viewer: viewer(), message });
  menu.hidden = false;
  menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
  menu.focus();
});
$("demo-report").onblur = ({ target }) => (target.hidden = true);
$("demo-report").addEventListener("click", ({ target }) => (target.hidden = true));

function findMessage(id) {
  return document.querySelector(`.channel-message[data-message-id="${CSS.escape(id)}"]`);
}

function showMessage(id) {
  const message = findMessage(id);
  if (!message) return say("That message is deleted, or among those that are not loaded.");
  message.scrollIntoView({ block: "center" });
  message.animate({ backgroundColor: ["#5865f288", "transparent"] }, 2000);
}

// Jump links name discord.com, but their messages are on this page.
for (const kind of ["click", "auxclick"]) {
  document.addEventListener(kind, (event) => {
    const link = event.target.closest('a[href^="https://discord.com/channels/"]');
    if (!link) return;
    event.preventDefault();
    showMessage(link.pathname.split("/").pop());
  }, true);
}

// An answer such as "Yes, ban" comes at the end of the channel, however far up its card is.
let newest = 0n;
function showWhatIsNew({ projectedMessageIds }) {
  const last = BigInt(projectedMessageIds.at(-1) ?? 0);
  if (last <= newest) return;
  if (newest) $("channel-timeline").scrollTop = $("channel-timeline").scrollHeight;
  $("demo-back").hidden = !pressedCard;
  newest = last;
}

// The way back from there, to the card's result and its Undo.
let pressedCard, pressedAfter;
$("channel-timeline").addEventListener("click", ({ target }) => {
  const message = target.closest("button")?.closest(".channel-message");
  const isCard = message?.querySelector('a[href^="https://discord.com/channels/"]');
  if (!isCard) return;
  pressedCard = message.dataset.messageId;
  pressedAfter = { id: window.simcordPreview.lastAction?.requestId };
}, true);
// An answered card grows, which would push Undo out of view.
function keepCardInView({ lastAction }) {
  if (!pressedAfter || lastAction?.requestId === pressedAfter.id) return;
  pressedAfter = undefined;
  findMessage(pressedCard)?.scrollIntoView({ block: "nearest" });
}
function forgetCard() {
  pressedCard = undefined;
  $("demo-back").hidden = true;
}
$("demo-back").onclick = () => {
  showMessage(pressedCard);
  forgetCard();
};
$("viewer-picker").addEventListener("change", forgetCard);
$("channel-composer").addEventListener("input", forgetCard);
$("demo-acts").addEventListener("click", forgetCard);

const shownNotices = new Set();
async function showNotices() {
  const answer = await fetch("/demo/notices", { headers });
  if (!answer.ok) return say(await answer.text());
  for (const notice of (await answer.json()).reverse()) {
    if (shownNotices.has(notice.id)) continue;
    shownNotices.add(notice.id);
    const article = $("demo-notice").content.firstElementChild.cloneNode(true);
    article.querySelector("h4").textContent = `To ${notice.to}`;
    article.querySelector("p").textContent = notice.text;
    const form = article.querySelector("form");
    form.onsubmit = async (event) => {
      event.preventDefault();
      if (await act("appeal", { notice: notice.id, plea: form.plea.value })) form.remove();
    };
    if (!notice.can_appeal) form.remove();
    $("demo-notices").prepend(article);
    article.scrollIntoView({ block: "nearest" });
  }
}

document.title = "Upstander demo";
if ($("messages-toggle").ariaExpanded === "true") $("messages-toggle").click();
document.activeElement.blur();
setInterval(() => {
  const page = window.simcordPreview;
  if (page && !page.pendingAction) chooseViewerAgain(page); // a banned viewer is never "ready"
  if (!page?.ready) return;
  noticeDeletion(page);
  keepCardInView(page);
  showWhatIsNew(page);
}, 200);
setInterval(() => showNotices().catch(() => {}), 1000); // SimCord reports a lost connection
