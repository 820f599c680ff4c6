import { describeEnd, type GomokuAction, type GomokuPlay, playerName, recordOf } from "../play/gomoku.ts";
import { gomokuMachine } from "../play/gomoku_machine.ts";
import { REVIEW_MS_PER_MOVE, reviewGame } from "../play/review.ts";
import { Session } from "../play/session.ts";
import { formatPoint, parsePoint } from "../gomoku/coordinates.ts";
import { diagram } from "../records/diagram.ts";
import { describeSettings } from "../gomoku/wording.ts";
import type { Autosave } from "../store/store.ts";
import { saveToFile, type Surroundings } from "../surroundings.ts";
import { capitalized, quoted } from "../text.ts";
import { Dialogue, type Reply } from "./dialogue.ts";
import { reviewLines } from "./review.ts";

const HELP = [
  "h8          play on a point: its column letter and row number",
  "undo, redo  take your last move back, or play it again",
  "hint        ask the bot what it would play",
  "swap        change sides with the bot",
  "resign      give the game up",
  "board [h8]  print the board again, or the part of it round a point",
  "review      find where the game was won and lost",
  "save FILE   save the game as .sgf, .psq, .txt (moves) or .json",
  "quit        leave; --resume continues the game",
];

const PLAIN_ACTIONS = ["undo", "redo", "hint", "swap", "resign"] as const;

/** What to print about a change of state. */
function narrate(state: GomokuPlay, before: GomokuPlay): string[] {
  const { game, notice, hint } = state;
  const lines: string[] = [];
  if (game !== before.game) {
    const added = game.moves.slice(before.game.moves.length);
    const removed = before.game.moves.slice(game.moves.length);
    if (removed.length > 0) lines.push(`Took back ${removed.map(formatPoint).join(" and ")}.`);
    lines.push(...added.map((move) => `${capitalized(move.color)} plays ${formatPoint(move)}.`));
    // Between a human's move and the bot's answer, the board would only scroll away.
    if (game.outcome || state.seats[game.turn] === "human" || state.seats.black === state.seats.white) {
      lines.push(...diagram(game));
    }
  }
  if (notice && notice !== before.notice) lines.push(notice.text);
  if (hint && hint !== "wanted" && hint !== before.hint) lines.push(`Hint: ${formatPoint(hint)}`);
  const end = describeEnd(state);
  return end && end !== describeEnd(before) ? [...lines, end] : lines;
}

export async function playGomokuInLines(
  surroundings: Surroundings,
  start: GomokuPlay,
  autosave: Autosave,
): Promise<void> {
  const dialogue = new Dialogue(surroundings.host);
  const { game, seats } = start;
  dialogue.say(
    `Gomoku: ${describeSettings(game.settings)}. Seed ${start.seed}.`,
    `Black (X): ${playerName(start, "black")}. White (O): ${
      playerName(start, "white")
    }. Type a point like h8, or help.`,
    ...diagram(game),
    ...[describeEnd(start) ?? []].flat(),
  );
  const session = new Session(start, gomokuMachine(surroundings.advisor), (state, before) => {
    const lines = narrate(state, before);
    if (lines.length === 0) return;
    autosave.save({ kind: "gomoku", state });
    dialogue.say(...lines);
  });
  try {
    for (;;) {
      await session.settled();
      const { state } = session;
      const isOver = describeEnd(state) !== undefined;
      if (isOver && seats.black === "bot" && seats.white === "bot") return;
      const reply = await dialogue.ask(isOver ? "undo, review, save FILE or quit" : capitalized(state.game.turn));
      if (!reply) return;
      if (reply.word === "review" && !isOver) {
        session.dispatch({ type: "restore", state: { ...state, isAssisted: true } });
      }
      const response = await respond(surroundings, state, reply);
      if ("type" in response) session.dispatch(response);
      else if (response.length > 0) dialogue.say(...response);
    }
  } finally {
    session.close();
  }
}

/** An action, or lines to print. */
async function respond(
  { host, advisor }: Surroundings,
  state: GomokuPlay,
  { word, rest, line }: Reply,
): Promise<GomokuAction | string[]> {
  const point = parsePoint(line.replace(/^([a-z]{1,3})\s+/i, "$1"));
  const type = PLAIN_ACTIONS.find((type) => type === line.toLowerCase());
  if (point) return { type: "move", point };
  if (type) return { type };
  if (word === "save") return [saveToFile(host, recordOf(state), rest).text];
  if (word === "board" && (rest === "" || parsePoint(rest))) return diagram(state.game, parsePoint(rest));
  if (word === "review") {
    return reviewLines(await reviewGame(recordOf(state), advisor, { limits: { ms: REVIEW_MS_PER_MOVE } }));
  }
  if (word === "help" || word === "?") return HELP;
  return [`${line === "" ? "An empty line" : quoted(line)} is not a move. Type a point like h8, or help.`];
}
