import { type JSX, React } from "../preact.ts";
import { CONTROL_LABELS } from "../words.ts";
import { LinkButton } from "./controls.tsx";

/** The page of a list that an address asks for, from 1; or nothing if that is no page. */
export function pageIn(query: URLSearchParams): number | undefined {
  const text = query.get("page") ?? "1";
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined;
}

export function Pager({ path, page, hasMore }: { path: string; page: number; hasMore: boolean }): JSX.Element {
  return (
    <div class="buttons end">
      {page > 1 && <LinkButton address={`${path}?page=${page - 1}`}>{CONTROL_LABELS.newer}</LinkButton>}
      {hasMore && <LinkButton address={`${path}?page=${page + 1}`}>{CONTROL_LABELS.older}</LinkButton>}
    </div>
  );
}
