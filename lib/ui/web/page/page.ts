/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
/**
 * The page shows the frames that the server sends, and sends back what the player does. It knows no rules and has no
 * words. Browsers get these files with the types stripped, so they import only types from outside the folder.
 */
import type { Frame } from "../wire.ts";
import { BoardView } from "./board_view.ts";
import { listenToControls } from "./controls.ts";
import { Draft } from "./draft.ts";
import { copy, download, listenForFiles } from "./files.ts";
import { announce, notify } from "./notices.ts";
import { Regions } from "./regions.ts";
import { type Send, ServerLink, type Transport } from "./server_link.ts";
import { TabHistory } from "./tab_history.ts";
import { say } from "./words.ts";

export function startPage(transport: Transport): void {
  const main = document.querySelector("main")!;
  /** A static host serves only the one address, so there the screen's follows a `#`. */
  const prefix = transport.isLocal ? "#" : "";
  const regions = new Regions(main, prefix);
  const tabHistory = new TabHistory(prefix, (address) => setBusy(link.send({ type: "open", address })));
  const board = new BoardView({
    play: (point) => send("point", { point }),
    want: (window) => link.send({ type: "window", window }),
  });
  const link: ServerLink = new ServerLink(transport, {
    onOpen: () => tabHistory.reopen(),
    onFrame: show,
    onFile: download,
    onLost() {
      showLoss(true);
      board.forgetRequests();
    },
  });
  let uploadAddress: string | undefined;

  const send: Send = (name, input) => {
    const sequence = link.command(name, input);
    draft.noteCommand(name, input, sequence);
    setBusy(true);
    return sequence;
  };
  const draft: Draft = new Draft(send);

  /** The page is busy from a request until its answer. */
  function setBusy(isBusy: boolean): boolean {
    main.ariaBusy = String(isBusy);
    return isBusy;
  }

  function showLoss(isLost: boolean): void {
    document.body.classList.toggle("offline", isLost);
    notify("connection", isLost ? say("lost") : "");
  }

  function show(frame: Frame | undefined, isFirst: boolean): void {
    showLoss(false);
    const standing = frame ? tabHistory.judge(frame) : "stale";
    if (!frame || standing === "stale") return;
    const isNew = standing === "new";
    const scrolled = tabHistory.record(frame);
    document.title = frame.title;
    uploadAddress = frame.uploadAddress;
    regions.show(frame.regions, isNew);
    board.show(main.querySelector("[data-board]"), frame, isNew);
    if (isNew) scrollTo(0, scrolled);
    regions.bringIntoSight();
    setBusy(!link.isAnswered(frame));
    draft.follow(frame, isFirst);
    notify("warning", frame.warning ?? "");
    if (frame.announcement !== undefined) announce(frame.announcement);
    if (frame.download && !transport.isLocal) download(frame.download.address, frame.download.name);
    if (frame.copy !== undefined) copy(frame.copy);
  }

  listenToControls(send, (address) => tabHistory.follow(address), board);
  listenForFiles(send, () => uploadAddress, link);
}
