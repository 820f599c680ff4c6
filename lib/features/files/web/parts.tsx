/** The parts by which files are chosen. */
import { RULE_SET_NAMES } from "../../../gomoku/rules/rule_sets.ts";
import { type ButtonKind, classes } from "../../../ui/web/components/controls.tsx";
import { type JSX, React } from "../../../ui/web/preact.ts";
import type { Input } from "../../../ui/web/wire.ts";
import type { ImportOptions } from "../../collection/model/collection.ts";
import { CHARSETS, FILE_WORDS, RULE_CHOICES } from "../view/page.ts";

export function FilePicker(
  { label, kind, takes }: { readonly label: string; readonly kind?: ButtonKind; readonly takes?: "many" | "folder" },
): JSX.Element {
  return (
    <label class={classes("button", "file-picker", kind)}>
      {label}
      <input
        type="file"
        class="unseen"
        multiple={takes === "many"}
        {...takes === "folder" && { webkitdirectory: true }}
      />
    </label>
  );
}

function Choice(
  { name, choices, chosen = "" }: { name: "charset" | "rules"; choices: Record<string, string>; chosen?: string },
): JSX.Element {
  return (
    <label class="field">
      <span>{FILE_WORDS[name]}</span>
      <select name={name}>
        {Object.entries(choices).map(([value, label]) => (
          <option key={value} value={value} selected={value === chosen}>{label}</option>
        ))}
      </select>
    </label>
  );
}

/** How to read a file that does not say. A change sends the command `reading`. */
export function ReadingFields({ reading }: { readonly reading: ImportOptions }): JSX.Element {
  return (
    <form class="fields file-reading" data-change="reading">
      <Choice name="rules" choices={RULE_CHOICES} chosen={reading.overrides?.rules} />
      <Choice name="charset" choices={CHARSETS} chosen={reading.encoding} />
    </form>
  );
}

export function readingIn({ fields }: Input): ImportOptions {
  return {
    encoding: Object.keys(CHARSETS).find((charset) => charset && charset === fields?.charset),
    overrides: { rules: RULE_SET_NAMES.find((rules) => rules === fields?.rules) },
  };
}
