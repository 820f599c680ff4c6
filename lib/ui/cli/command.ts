import type { Bots } from "../../bots.ts";
import type { Destination } from "../../features/destination.ts";
import type { Outsider } from "../../gomoku/advisor.ts";
import type { Host } from "../../host/host.ts";
import type { Store } from "../../store/store.ts";
import { jsonOf } from "../../text.ts";
import type { Block } from "../document.ts";
import { textOf } from "../line/layout.ts";
import { type Arguments, flag, type Options } from "./arguments.ts";

export interface Context {
  readonly host: Host;
  readonly bots: Bots;
  /** Goes somewhere in lines or on the full screen. Anything that `choose` throws comes before the screen. */
  visit(
    args: Arguments<typeof DISPLAY_OPTIONS>,
    choose: (store: Store, outsider?: Outsider) => Destination | Promise<Destination>,
    /** The command that starts an outside engine. */
    engine?: string,
  ): Promise<void>;
}

export interface Program<Own extends Options = Options> {
  readonly summary: string;
  /** What follows the name, options aside. Without this, nothing may. */
  readonly operands?: string;
  readonly details?: string;
  readonly options: Own;
  run(args: Arguments<Own>, context: Context): Promise<void> | void;
}

/** A command of the command line. */
export function program<Own extends Options>(definition: Program<Own>): Program {
  return definition;
}

export const JSON_OPTION = { json: flag("print one JSON object") };

export const DISPLAY_OPTIONS = {
  plain: flag("read and print lines, instead of using the full screen"),
  ascii: flag("draw with ASCII characters only"),
};

export function isFullScreen({ plain }: Arguments<typeof DISPLAY_OPTIONS>, host: Host): boolean {
  return host.isInteractive && !plain;
}

export function print({ out }: Host, blocks: readonly Block[]): void {
  out(textOf(blocks));
}

export function printJson(host: Host, value: unknown): void {
  print(host, [jsonOf(value)]);
}
