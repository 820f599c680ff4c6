/** The bot's game is not stored: its address holds the seed, how far it has come, and its pace. */
import { decisionsOf } from "../../../anitroc/game.ts";
import { DEFAULT_RULES, rulesProblem, SHORT_GAME_ROUNDS } from "../../../anitroc/rules.ts";
import { MAX_SEED } from "../../../random.ts";
import type { Place, Screen, Tab } from "../../../ui/web/screen.ts";
import { takingRecords } from "../../files/web/receive.ts";
import { type DicePlay, startSolo } from "../model/game.ts";
import type { Moment } from "../model/pace.ts";
import { diceSession } from "../model/session.ts";
import { DiceScreen } from "./screen.tsx";

function addressOf({ game }: DicePlay, { showsResult, speed, isPaused }: Moment): string {
  const query = new URLSearchParams({
    seed: String(game.seed),
    ...game.last && { decisions: String(decisionsOf(game).length) },
    ...showsResult && { result: "1" },
    ...speed > 1 && { speed: String(speed) },
    ...game.rounds !== SHORT_GAME_ROUNDS && { rounds: `${game.rounds}` },
    ...isPaused && { paused: "1" },
  });
  return `/dice/watch?${query}`;
}

export function watchRoute(tab: Tab, { query }: Place): Screen | undefined {
  const seed = query.get("seed") ?? `${tab.services.host.randomSeed()}`;
  const rounds = Number(query.get("rounds") ?? SHORT_GAME_ROUNDS);
  if (!/^\d+$/.test(seed) || Number(seed) > MAX_SEED || rulesProblem(DEFAULT_RULES, rounds)) return undefined;
  const session = diceSession(tab.services, startSolo("optimal", Number(seed), rounds));
  session.step(Number(query.get("decisions")));
  tab.watch(session);
  tab.onClose(() => session.close());
  const screen = new DiceScreen(tab, session);
  const { pace } = screen.shared;
  pace.restore({ showsResult: query.has("result"), speed: Number(query.get("speed")), isPaused: query.has("paused") });
  return takingRecords(tab, {
    commands: screen.commands,
    moves: screen.moves,
    position: () => screen.position(),
    view: () => ({ ...screen.view(), address: addressOf(session.state, pace) }),
  });
}
