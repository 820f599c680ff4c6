/** The bot's game is not stored: its address holds the seed, how far it has come, and its pace. */
import { decisionsOf } from "../../anitroc/game.ts";
import { type DicePlay, startSolo } from "../../play/anitroc/game.ts";
import { diceSession } from "../../play/anitroc/game_session.ts";
import type { Moment } from "../../play/anitroc/pace.ts";
import { MAX_SEED } from "../../random.ts";
import { takingRecords } from "../files/receive.ts";
import type { Place, Screen, Tab } from "../screen.ts";
import { addressOfNewDice } from "./addresses.ts";
import { DiceScreen } from "./game_screen.tsx";
import { joinPace } from "./shared_pace.ts";

function addressOf({ game }: DicePlay, { showsResult, speed, isPaused }: Moment): string {
  const query = new URLSearchParams({
    seed: String(game.seed),
    ...game.last && { decisions: String(decisionsOf(game).length) },
    ...showsResult && { result: "1" },
    ...speed > 1 && { speed: String(speed) },
    ...isPaused && { paused: "1" },
  });
  return `/dice/watch?${query}`;
}

export function watchRoute(tab: Tab, { query }: Place): Screen | undefined {
  const seed = query.get("seed");
  if (seed === null) {
    return void tab.go(addressOfNewDice(tab, startSolo("optimal", tab.services.host.randomSeed())), { replaces: true });
  }
  if (!/^\d+$/.test(seed) || Number(seed) > MAX_SEED) return undefined;
  const session = diceSession(tab.services, startSolo("optimal", Number(seed)));
  session.step(Number(query.get("decisions")));
  tab.watch(session);
  tab.onClose(() => session.close());
  const { pace } = joinPace(tab, session);
  pace.restore({ showsResult: query.has("result"), speed: Number(query.get("speed")), isPaused: query.has("paused") });
  const screen = new DiceScreen(tab, session);
  return takingRecords(tab, {
    commands: screen.commands,
    moves: screen.moves,
    position: () => screen.position(),
    view: () => ({ ...screen.view(), address: addressOf(session.state, pace) }),
  });
}
