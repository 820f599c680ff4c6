import { FACES } from "../../../anitroc/scoring.ts";
import { DieFace } from "../../../ui/web/components/blocks.tsx";
import { classes } from "../../../ui/web/components/controls.tsx";
import { type JSX, React } from "../../../ui/web/preact.ts";
import type { DicePace } from "../model/pace.ts";
import type { DiePicture } from "../view/screen.ts";

export interface DiceProps {
  readonly dice: readonly DiePicture[];
  readonly pace: Pick<DicePace, "isDieTumbling" | "speed">;
  readonly mayMark: boolean;
}

/** The five dice, each a button that marks it. */
export function Dice({ dice, pace, mayMark }: DiceProps): JSX.Element {
  return (
    <div class={classes("dice", pace.speed > 1 && "quick")}>
      {dice.map(({ face, mark }, position) => {
        const isTumbling = pace.isDieTumbling(position);
        return (
          <button
            key={position}
            type="button"
            class={classes("die", mark)}
            data-command="mark"
            data-value={position + 1}
            data-key={position + 1}
            disabled={!mayMark}
            role="checkbox"
            aria-checked={mark === "reroll"}
            aria-label={nameDie(position, isTumbling ? undefined : face, mark === "hint")}
          >
            <span class="die-body" aria-hidden="true">
              {isTumbling ? <Cube front={face} /> : <DieFace face={face} />}
            </span>
            <span class="die-label">{mark ?? position + 1}</span>
          </button>
        );
      })}
    </div>
  );
}

/** A face is not named until it has fallen. */
function nameDie(position: number, face?: number, isHinted = false): string {
  return `Die ${position + 1}${face ? `, showing ${face}` : ""}${isHinted ? ", which the hint rerolls" : ""}`;
}

/** It turns until its front is up. Opposite faces, which come in pairs, add up to seven. */
function Cube({ front }: { readonly front: number }): JSX.Element {
  const opposite = (face: number): number => FACES + 1 - face;
  const faces = [front, ...[1, 2, 3].filter((face) => face !== front && face !== opposite(front))];
  return (
    <span class="cube">
      {faces.flatMap((face) => [face, opposite(face)]).map((face) => <DieFace key={face} face={face} />)}
    </span>
  );
}
