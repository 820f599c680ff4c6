import { encode } from "npm:uqr@0.1.3";
import { Button } from "../../../ui/web/components/controls.tsx";
import { Dialog } from "../../../ui/web/components/dialogs.tsx";
import { type JSX, React } from "../../../ui/web/preact.ts";
import { CONTROL_LABELS } from "../../../ui/web/words.ts";
import { FRIEND_LABELS, LINK_KINDS } from "../view/phrases.ts";

export type LinkKind = keyof typeof LINK_KINDS;

/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** It is black on white in either theme, since not every camera reads it the other way round. */
function QrCode({ text }: { readonly text: string }): JSX.Element {
  const { data, size } = encode(text, { border: QUIET_ZONE, ecc: "M" });
  const path = data.flatMap((row, y) => row.map((isDark, x) => isDark ? `M${x} ${y}h1v1h-1z` : "")).join("");
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={FRIEND_LABELS.code}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}

/** One link at a time, so that nobody scans the wrong one. */
export function LinksDialog({ kind, link }: { readonly kind: LinkKind; readonly link: string }): JSX.Element {
  const { title, label, note } = LINK_KINDS[kind];
  return (
    <Dialog title={title} cancel="close-links">
      <div class="buttons link-kinds">
        {Object.entries(LINK_KINDS).map(([name, { label }]) => (
          <Button key={name} command="links" value={name} isPressed={name === kind}>{label}</Button>
        ))}
      </div>
      <QrCode text={link} />
      <div class="link-row">
        <input id={`link-${kind}`} type="text" readonly value={link} aria-label={label} />
        <button type="button" class="button" data-copy={link}>{FRIEND_LABELS.copy}</button>
      </div>
      <p class="muted">{note}</p>
      <div class="buttons end">
        <Button command="stop-sharing" kind="quiet">{FRIEND_LABELS.stopSharing}</Button>
        <Button command="close-links" kind="primary">{CONTROL_LABELS.close}</Button>
      </div>
    </Dialog>
  );
}
