/** What is said of a game between devices. */
import type { Actor, Player } from "../../../session/actor.ts";
import { capitalized, formatNumber } from "../../../text.ts";
import { seatName } from "../../dice/view/phrases.ts";
import { colorOf, type GomokuPlay, outcomeOf, playerOf, playerToAct } from "../../game/model/game.ts";
import { describeDrawOffer } from "../../game/view/phrases.ts";
import type { GameView } from "../../game/view/screen.ts";
import type { SavedGame } from "../../game_store.ts";
import type { UndoRequest } from "../model.ts";

export const FRIEND_TITLE = "Play a friend";
export const FRIEND_SUMMARY = "on another device, by a link";
export const FRIEND_ABOUT =
  "Choose a game, and you get a link for your friend and one for anyone who wants to watch. " +
  "Undo and draws need the other's consent, and the bot's help is off until the game ends.";
export const FRIEND_GAMES = {
  gomoku: { label: "Gomoku", note: "any board, rules, opening and clock" },
  duel: { label: "ANITROC! duel", note: "five dice, round for round" },
} as const;
export const NOT_ONLINE = {
  text: "Other devices cannot reach Fives at present. To let those on your network in, stop it and start it like this:",
  needsServer: "This page runs in your browser alone. A game between two devices needs Fives' own server, which one " +
    "of you starts on a computer that has Fives installed:",
  instead: "Without it you can play each other on this device, or send each other a link to the position.",
  command: "fives web --host 0.0.0.0",
  aside: "In a checkout, that is: deno task web --host 0.0.0.0",
} as const;

export const FRIEND_LABELS = {
  links: "Links",
  copy: "Copy",
  stopSharing: "Stop sharing",
  rematch: "Rematch",
  toRematch: "Go to the rematch",
  allowUndo: "Allow the undo",
  refuseUndo: "Refuse the undo",
  askRematch: "Ask for a rematch",
  code: "The link as a QR code",
  invite: "Invite a friend on another device to play as",
} as const;

export const STOP_SHARING_QUESTION = "Stop sharing? Both links stop working, and the game stays with you.";

export const LINK_KINDS = {
  seat: {
    label: "To play",
    title: "Invite your friend",
    note: "Whoever has this link plays the other side, so give it to your friend alone.",
  },
  watch: {
    label: "To watch",
    title: "Invite people to watch",
    note: "Whoever has this link sees the game, and can do nothing in it.",
  },
} as const;

/** Who is at a game. */
export interface Company {
  readonly owner: Player;
  readonly isPresent: readonly boolean[];
  readonly onlookers: number;
  readonly hasRematch: boolean;
  readonly wantsRematch?: boolean;
}

export function describeTooManyTabs(most: number): string {
  return `This link is open in ${most} tabs, which is the limit.`;
}

/** What a seat is called before it has a name. */
export function sideName({ kind, state }: SavedGame, player: Player): string {
  return kind === "gomoku" ? capitalized(colorOf(state, player)) : seatName(state.seats, player);
}

export function describeCompany(saved: SavedGame, company: Company, viewer: Actor): string {
  const { isPresent, onlookers, hasRematch } = company;
  if (hasRematch) return "A rematch has begun.";
  if (company.wantsRematch && viewer !== "onlooker") {
    return viewer === company.owner ? "Your friend asks for a rematch." : "You have asked for a rematch.";
  }
  const absent = [0, 1].filter((player) => !isPresent[player]);
  const isClockHeld = saved.kind === "gomoku" && saved.state.clock && saved.state.isPaused && !outcomeOf(saved.state);
  const players = viewer === "onlooker"
    ? ["You are watching.", ...absent.map((player) => `${sideName(saved, player)} is not here.`)]
    : [absent.length > 0 ? "Your friend is not here." : "Your friend is here."];
  const others = onlookers - (viewer === "onlooker" ? 1 : 0);
  return [
    ...players,
    ...isClockHeld ? ["The clocks wait for both players."] : [],
    ...others > 0 ? [`${formatNumber(others)} ${viewer === "onlooker" ? "more " : ""}watching.`] : [],
  ].join(" ");
}

function describeUndoRequest(state: GomokuPlay, { by, isDeclined }: UndoRequest, viewer: Actor): string {
  const [asker, other] = [by, 1 - by].map((player) => capitalized(colorOf(state, player)));
  if (isDeclined) return `${other} declines the undo.`;
  if (viewer === by) return "You have asked to take your last move back.";
  return `${asker} asks to take their last move back${playerToAct(state) === by ? ", and the answer to it" : ""}.`;
}

/** A game's view as one of those at it should read it. */
export function asSeenBy(
  viewer: Actor,
  view: GameView,
  state: GomokuPlay,
  { owner }: Company,
  request?: UndoRequest,
): GameView {
  const nameOf = (player: Player): string => {
    const name = state.names[player];
    if (player === viewer) return name ? `${name} (you)` : "You";
    return name || (viewer !== "onlooker" ? "Your friend" : player === owner ? "Host" : "Guest");
  };
  const { status } = view;
  const question = [request && describeUndoRequest(state, request, viewer), state.notice && describeDrawOffer(state)]
    .filter(Boolean).join(" ");
  return {
    ...view,
    players: view.players.map((row) => ({ ...row, name: nameOf(playerOf(state, row.color)) })),
    // A refusal never hides a question.
    status: question
      ? { text: `${question} ${status.text}`, tone: status.tone === "error" ? "error" : "notable" }
      : status,
  };
}
