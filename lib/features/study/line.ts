import { describeMisreading } from "../../text.ts";
import { Conversation } from "../../ui/line/conversation.ts";
import type { Dialogue } from "../../ui/line/dialogue.ts";
import type { Destination, StudyDestination } from "../destination.ts";
import { StudyController } from "./commands/board.ts";
import { QUESTION_MS } from "./model/session.ts";
import type { Study } from "./model/study.ts";
import { StudyStore } from "./store/studies.ts";
import { describeStudyPosition, introduceStudy, narrateStudy, studyPrompt } from "./view/narration.ts";

export function studyInLines(dialogue: Dialogue, destination: StudyDestination): Promise<Destination | undefined> {
  const conversation = new Conversation<Study>(dialogue);
  const kept = new StudyStore(dialogue.services.store).at(destination.source, destination);
  const options = { ...destination, mostMs: destination.ms ?? QUESTION_MS };
  return conversation.run(new StudyController(conversation, kept, options), {
    introduce: introduceStudy,
    narrate: (study, before) =>
      study.isPaused ? [] : before.isPaused ? ["Back on the analysis board."] : narrateStudy(study, before),
    prompt: studyPrompt,
    board: describeStudyPosition,
    typing: [["h8, h8 i9 j10", "play for the side to move"]],
    describeMisreading: (line) => `${describeMisreading(line, "a move or a command")} Type help for the commands.`,
  });
}
