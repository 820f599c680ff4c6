import type { Program } from "../../ui/cli/command.ts";

/** Each command by its name, in the order of the help. None is loaded until it is wanted, to keep the start quick. */
export const COMMANDS: Readonly<Record<string, () => Promise<Program>>> = {
  "gomoku": async () => (await import("../../features/game/cli.ts")).gomokuCommand,
  "gomoku analyze": async () => (await import("../../features/analysis/cli.ts")).analyzeCommand,
  "gomoku solve": async () => (await import("../../features/analysis/cli.ts")).solveCommand,
  "gomoku review": async () => (await import("../../features/review/cli.ts")).reviewCommand,
  "gomoku study": async () => (await import("../../features/study/cli.ts")).studyCommand,
  "gomoku convert": async () => (await import("../../features/files/cli.ts")).convertCommand,
  "gomoku games": async () => (await import("../../features/collection/cli/games.ts")).gamesCommand,
  "gomoku games import": async () => (await import("../../features/collection/cli/import.ts")).importCommand,
  "gomoku puzzle": async () => (await import("../../features/puzzles/cli.ts")).puzzleCommand,
  "gomoku tutorial": async () => (await import("../../features/tutorial/cli.ts")).tutorialCommand,
  "gomoku engine": async () => (await import("../../features/engine/cli.ts")).engineCommand,
  "gomoku match": async () => (await import("../../features/match/cli/match.ts")).matchCommand,
  "anitroc": async () => (await import("../../features/dice/cli/play.ts")).anitrocCommand,
  "anitroc duel": async () => (await import("../../features/dice/cli/play.ts")).duelCommand,
  "anitroc advise": async () => (await import("../../features/dice/cli/advise.ts")).adviseCommand,
  "anitroc odds": async () => (await import("../../features/dice/cli/odds.ts")).oddsCommand,
  "anitroc simulate": async () => (await import("../../features/dice/cli/simulate.ts")).simulateCommand,
  "web": async () => (await import("./web.ts")).webCommand,
  "web export": async () => (await import("./web.ts")).exportCommand,
  "scores": async () => (await import("../../features/scores/cli.ts")).scoresCommand,
  "backup": async () => (await import("../../features/backup/cli.ts")).backupCommand,
  "restore": async () => (await import("../../features/backup/cli.ts")).restoreCommand,
};
