/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
/** The analysis board's buttons. */
import type { JSX } from "npm:preact@10.29.6";
import { type Control, STUDY_CONTROLS, type StudyControl } from "../../present/web/study.ts";
import { Button, type ButtonProps } from "../components/controls.tsx";

type Props = Pick<ButtonProps, "kind" | "isPressed" | "isDisabled"> & { readonly name: StudyControl };

/** Those that show a sign in place of their label. */
const SIGNS: Partial<Record<StudyControl, string>> = {
  start: "M6 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  end: "M18 5v14M6 5l7 7-7 7",
  previousChapter: "M15 5l-7 7 7 7",
  nextChapter: "M9 5l7 7-7 7",
};

export function StudyButton({ name, ...rest }: Props): JSX.Element {
  const { label, keys }: Control = STUDY_CONTROLS[name];
  const sign = SIGNS[name];
  if (!sign) return <Button command={name} keys={keys} {...rest}>{label}</Button>;
  return (
    <Button command={name} keys={keys} label={label} {...rest}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={sign} />
      </svg>
    </Button>
  );
}

/** Keys that work though their buttons are not in view. */
export function UnseenKeys({ names }: { readonly names: readonly StudyControl[] }): JSX.Element {
  return (
    <div class="unseen" aria-hidden="true">
      {names.map((name) => {
        const { keys }: Control = STUDY_CONTROLS[name];
        return keys && <button key={name} type="button" tabindex={-1} data-command={name} data-key={keys} />;
      })}
    </div>
  );
}
