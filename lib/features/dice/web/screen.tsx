import type { Actor } from "../../../session/actor.ts";
import type { Offer } from "../../../session/command.ts";
import { Dialog, HelpButton } from "../../../ui/web/components/dialogs.tsx";
import { Status } from "../../../ui/web/components/layout.tsx";
import { Offers } from "../../../ui/web/components/offers.tsx";
import { ControlScreen } from "../../../ui/web/control_screen.tsx";
import { type ComponentChildren, React } from "../../../ui/web/preact.ts";
import type { Tab, View } from "../../../ui/web/screen.ts";
import { DiceController } from "../commands.ts";
import type { DiceSession } from "../model/session.ts";
import { diceTitle } from "../view/controls.ts";
import { stoppingQuestion } from "../view/phrases.ts";
import { type DiceView, diceView } from "../view/screen.ts";
import { Dice } from "./dice.tsx";
import { ChanceBar, CoachNote, RecapCard, Rounds, ScoreCard, Standings } from "./panel.tsx";
import { joinPace, type SharedPace } from "./shared_pace.ts";

export interface DiceScreenOptions {
  /** In a duel between devices, the one seat that this screen plays, or the onlooker. The bot's help is then off. */
  readonly actor?: Actor;
  /** More to show, at the top of the side column. */
  readonly aside?: () => ComponentChildren;
}

/** The caller watches the session, and closes it. */
export class DiceScreen extends ControlScreen<DiceController> {
  readonly shared: SharedPace;

  constructor(tab: Tab, session: DiceSession, private readonly options: DiceScreenOptions = {}) {
    const shared = joinPace(tab, session);
    super(tab, (port) => new DiceController(port, session, shared.pace, options.actor), true);
    this.shared = shared;
  }

  protected override request(id: string, operand?: string): unknown {
    this.shared.redraw();
    return super.request(id, operand);
  }

  protected draw(offers: readonly Offer[]): View {
    const { shared: { pace }, controller: { state } } = this;
    const view = diceView(this.services.dice, state, pace, { actor: this.options.actor, hasButtons: true });
    const mayMark = offers.some(({ id, isEnabled }) => id === "mark" && isEnabled);
    const title = diceTitle(state);
    const main = (
      <div class="dice-layout">
        <h1 class="unseen">{title}</h1>
        <div class="dice-play">
          <Standings view={view} />
          {view.chances && <ChanceBar chances={view.chances} />}
          <div class="felt">
            <Dice dice={view.dice} pace={pace} mayMark={mayMark} />
            <p class="caption">{view.caption.long}</p>
          </div>
          <div class="buttons dice-chief">
            <Offers offers={offers} group="chief" />
          </div>
          <div class="dice-status">
            <Status message={view.status ?? view.guidance} isDue />
          </div>
          <RecapCard view={view} />
          <div class="buttons dice-aids">
            <Offers offers={offers} group="others" />
            <HelpButton />
          </div>
          <CoachNote view={view} />
        </div>
        <div class="dice-side">
          {this.options.aside?.()}
          <ScoreCard table={view.scoreTable} />
          <Rounds view={view} />
        </div>
      </div>
    );
    const announcement = pace.isTumbling || pace.speed > 1 && !state.game.isOver && !mayMark
      ? undefined
      : announceDice(view);
    const question = offers.some(({ group, isDue }) => group === "answers" && isDue) && (
      <Dialog title={stoppingQuestion(state)} cancel="resume">
        <Offers offers={offers} group="answers" look="buttons end" />
      </Dialog>
    );
    return { title, regions: { main, ...question && { dialog: question } }, announcement };
  }
}

/** What a screen reader is told once the dice have fallen. */
function announceDice({ round, standings, dice, caption, coach, status, guidance }: DiceView): string {
  const scores = standings.map(({ name, score }) => `${name} ${score}`).join(", ");
  const faces = dice.map(({ face }) => face).join(" ");
  return [`${faces}: ${caption.long}.`, coach?.text, (status ?? guidance).text, `${round.long}. ${scores}.`]
    .filter(Boolean).join(" ");
}
