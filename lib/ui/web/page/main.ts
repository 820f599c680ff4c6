/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
/**
 * The page's script. It shows the frames that the server sends, and sends back what the player does. It knows no rules
 * and has no words. Browsers get these files with the types stripped, so they import only types from outside the folder.
 */
import type { Frame } from "../wire.ts";
import { BoardView } from "./board_view.ts";
import { listenToControls } from "./controls.ts";
import { copy, download, listenForFiles } from "./files.ts";
import { announce, notify } from "./notices.ts";
import { Regions } from "./regions.ts";
import { type Send, ServerLink } from "./server_link.ts";
import { TabHistory } from "./tab_history.ts";
import { say } from "./words.ts";

const main = document.querySelector("main")!;
const regions = new Regions(main);
const tabHistory = new TabHistory((address) => setBusy(link.send({ type: "open", address })));
const board = new BoardView({
  play: (point) => send("point", { point }),
  want: (window) => link.send({ type: "window", window }),
});
const link: ServerLink = new ServerLink({
  onOpen: () => tabHistory.reopen(),
  onFrame: show,
  onLost() {
    showLoss(true);
    board.forgetRequests();
  },
});
let uploadAddress: string | undefined;

const send: Send = (name, input) => {
  const sequence = link.command(name, input);
  setBusy(true);
  return sequence;
};

/** The page is busy from a request until its answer. */
function setBusy(isBusy: boolean): boolean {
  main.ariaBusy = String(isBusy);
  return isBusy;
}

function showLoss(isLost: boolean): void {
  document.body.classList.toggle("offline", isLost);
  notify("connection", isLost ? say("lost") : "");
}

function show(frame: Frame): void {
  showLoss(false);
  const standing = tabHistory.judge(frame);
  if (standing === "stale") return;
  const isNew = standing === "new";
  const scrolled = tabHistory.record(frame);
  document.title = frame.title;
  uploadAddress = frame.uploadAddress;
  regions.show(frame.regions, isNew);
  board.show(main.querySelector("[data-board]"), frame, isNew);
  if (isNew) scrollTo(0, scrolled);
  setBusy(!link.isAnswered(frame));
  notify("warning", frame.warning ?? "");
  if (frame.announcement !== undefined) announce(frame.announcement);
  if (frame.download) download(frame.download);
  if (frame.copy !== undefined) copy(frame.copy);
}

listenToControls(send, (address) => tabHistory.follow(address), board);
listenForFiles(send, () => uploadAddress);
