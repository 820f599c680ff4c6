import { parsePoint } from "../../gomoku/coordinates.ts";
import type { GameTree } from "../../gomoku/tree.ts";
import { playOnFrom, positionShown } from "../../play/gomoku/study.ts";
import { typedMoves } from "../../play/gomoku/study_choices.ts";
import { cursorOf } from "../../play/gomoku/study_edits.ts";
import { formatPosition } from "../../play/gomoku/study_position.ts";
import {
  explore,
  type KeptStudy,
  QUESTION_MS,
  type StudyOptions,
  type StudySession,
  studySession,
  writeStudy,
} from "../../play/gomoku/study_session.ts";
import type { Services } from "../../play/services.ts";
import type { Block } from "../../present/document.ts";
import { describeMissingGame, gameTitle } from "../../present/gomoku/collection_view.ts";
import { UNTITLED } from "../../present/gomoku/study_keys.ts";
import {
  BACK_IN_STUDY,
  describeExisting,
  describeExplored,
  describeMisuse,
  describeStudyPosition,
  introduceStudy,
  narrateStudy,
  STUDY_WORDS,
  studyPrompt,
} from "../../present/gomoku/study_narration.ts";
import { StudyStore } from "../../store/study_store.ts";
import { Dialogue, type Reply } from "../dialogue.ts";
import { playGomokuInLines } from "./game.ts";
import { studyActionOf } from "./study_words.ts";

interface Visit {
  readonly services: Services;
  readonly session: StudySession;
  readonly dialogue: Dialogue;
  readonly options: StudyOptions;
}

/** Studies a tree within another conversation, which goes on after `quit`. */
export function studyTreeInLines(
  services: Services,
  dialogue: Dialogue,
  tree: GameTree,
  options: StudyOptions,
): Promise<void> {
  return studyInLines(
    services,
    new StudyStore(services.store).open(tree, options.title ?? UNTITLED, options),
    options,
    dialogue,
  );
}

export async function studyInLines(
  services: Services,
  kept: KeptStudy,
  options: StudyOptions,
  dialogue = new Dialogue(services),
): Promise<void> {
  const session = studySession(services, kept, { ...options, mostMs: options.ms ?? QUESTION_MS });
  session.onChange((state, before) =>
    state.isPaused || dialogue.announce(narrateStudy(state, before), studyPrompt(state))
  );
  try {
    dialogue.say(introduceStudy(session.state));
    for (let reply; (reply = await dialogue.ask(studyPrompt(session.state)));) {
      dialogue.say(await obey({ services, session, dialogue, options }, reply));
      await session.settled();
    }
  } finally {
    session.close();
  }
}

/** Returns what there is to say beyond the change that the line makes. */
async function obey(visit: Visit, reply: Reply): Promise<readonly Block[]> {
  const { services, session } = visit;
  const { word, rest, line } = reply;
  const { state } = session;
  if (word === "help" || word === "?") return STUDY_WORDS;
  if (word === "board" && (rest === "" || parsePoint(rest))) return describeStudyPosition(state, parsePoint(rest));
  if (word === "copy") return [formatPosition(positionShown(state))];
  if (word === "play" && rest === "") return playOn(visit);
  if (word === "original" && rest === "") return openOriginal(visit);
  if (word === "explore" || word === "open") {
    session.dispatch(await explore(services, cursorOf(state).game));
    return word === "open" ? openExplored(visit, reply) : describeExplored(session.state);
  }
  const isFiling = word === "save" || word === "replace";
  const action = isFiling
    ? writeStudy(services.host, state, rest, word === "replace")
    : studyActionOf(reply) ?? typedMoves(state, word === "play" ? rest : line);
  if (!action) return [describeExisting(rest)];
  if (action.type === "refused" && !parsePoint(word)) return [describeMisuse(word, line)];
  session.dispatch(action);
  return [];
}

async function playOn({ services, session, dialogue, options }: Visit): Promise<Block[]> {
  const game = playOnFrom(session.state, services.host.randomSeed(), options.level);
  if ("code" in game) {
    session.dispatch({ type: "refused", refusal: game });
    return [];
  }
  session.dispatch({ type: "pause" });
  await playGomokuInLines(services, game, undefined, dialogue);
  session.dispatch({ type: "resume" });
  return [BACK_IN_STUDY, ...describeStudyPosition(session.state)];
}

async function openExplored(visit: Visit, { word, rest, line }: Reply): Promise<Block[]> {
  const { services, session } = visit;
  const { explored } = session.state.findings;
  const game = typeof explored === "object" && explored.games[Number(rest) - 1];
  if (!game) return [...describeExplored(session.state), describeMisuse(word, line)];
  const kept = new StudyStore(services.store).find(game.uid, gameTitle(game));
  if (!kept) return [describeMissingGame(game)];
  return await studyAside(visit, kept, { at: game.reachedAt, like: positionShown(session.state) });
}

function openOriginal(visit: Visit): Promise<Block[]> {
  const { journal, title } = visit.session.state;
  return studyAside(
    visit,
    new StudyStore(visit.services.store).open(journal.contents.tree, title, { isFresh: true }),
    {},
  );
}

async function studyAside(
  { services, session, dialogue, options }: Visit,
  kept: KeptStudy,
  start: StudyOptions,
): Promise<Block[]> {
  const { level, threads, ms } = options;
  session.dispatch({ type: "pause" });
  await studyInLines(services, kept, { level, threads, ms, ...start }, dialogue);
  session.dispatch({ type: "resume" });
  return [BACK_IN_STUDY, ...describeStudyPosition(session.state)];
}
