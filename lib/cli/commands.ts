import type { Command } from "./command.ts";

/** Each command by its name, in the order of the help. None is loaded until it is wanted, to keep the start quick. */
export const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  "gomoku": async () => (await import("./gomoku/play.ts")).gomokuCommand,
  "gomoku analyze": async () => (await import("./gomoku/analyze.ts")).analyzeCommand,
  "gomoku solve": async () => (await import("./gomoku/solve.ts")).solveCommand,
  "gomoku prove": async () => (await import("./gomoku/proof/prove.ts")).proveCommand,
  "gomoku prove check": async () => (await import("./gomoku/proof/check.ts")).checkCommand,
  "gomoku prove merge": async () => (await import("./gomoku/proof/merge.ts")).mergeCommand,
  "gomoku review": async () => (await import("./gomoku/review.ts")).reviewCommand,
  "gomoku study": async () => (await import("./gomoku/study.ts")).studyCommand,
  "gomoku convert": async () => (await import("./gomoku/convert.ts")).convertCommand,
  "gomoku games": async () => (await import("./gomoku/games.ts")).gamesCommand,
  "gomoku games import": async () => (await import("./gomoku/games_import.ts")).importCommand,
  "gomoku puzzle": async () => (await import("./gomoku/puzzle.ts")).puzzleCommand,
  "gomoku tutorial": async () => (await import("./gomoku/tutorial.ts")).tutorialCommand,
  "gomoku engine": async () => (await import("./gomoku/engine.ts")).engineCommand,
  "gomoku match": async () => (await import("./gomoku/match.ts")).matchCommand,
  "anitroc": async () => (await import("./anitroc/play.ts")).anitrocCommand,
  "anitroc duel": async () => (await import("./anitroc/play.ts")).duelCommand,
  "anitroc advise": async () => (await import("./anitroc/advise.ts")).adviseCommand,
  "anitroc odds": async () => (await import("./anitroc/odds.ts")).oddsCommand,
  "anitroc simulate": async () => (await import("./anitroc/simulate.ts")).simulateCommand,
  "web": async () => (await import("./web.ts")).webCommand,
  "scores": async () => (await import("./scores.ts")).scoresCommand,
};

/** The command with the longest name that these words begin with. */
export function findCommand(words: readonly string[]): Promise<Command> | undefined {
  const name = Object.keys(COMMANDS).findLast((name) => name.split(" ").every((word, index) => words[index] === word));
  return name === undefined ? undefined : COMMANDS[name]();
}

export function commandsStartingWith(prefix: string): Promise<Command[]> {
  return Promise.all(Object.keys(COMMANDS).filter((name) => name.startsWith(prefix)).map((name) => COMMANDS[name]()));
}
