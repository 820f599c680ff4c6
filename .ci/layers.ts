/** A lint plugin that keeps imports running one way, and Deno's own API in `lib/host`. */
import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** The folders of `lib`. Each, with the folders inside it, may import from itself and from those before it. */
const LAYERS = [
  "gomoku",
  "anitroc",
  "records",
  "host",
  "play",
  "store",
  "present",
  "library",
  "match",
  "gomocup",
  "plain",
  "tui",
  "web",
  "cli",
];
/** The last layer that `ai` may import: it knows the rules of the games, and no more. */
const LAST_FOR_AI = "anitroc";
/** The last layer that a file directly in `lib` may import. Any layer may import such a file. */
const LAST_FOR_LOOSE_FILES = "store";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const OWN_PACKAGE = "@fives/fives";

/** Where a file is: its top-level folder and, in `lib`, the folder below that. */
interface Place {
  readonly area: string;
  readonly layer?: string;
}

function placeOf(path: string): Place {
  const [area, ...rest] = relative(ROOT, path).split(sep);
  return { area, layer: area === "lib" && rest.length > 1 ? rest[0] : undefined };
}

function importProblem(path: string, specifier: string): string | undefined {
  if (specifier.startsWith(OWN_PACKAGE)) return "Import Fives' own files by their relative paths.";
  if (!specifier.startsWith(".")) return undefined;
  const [from, to] = [placeOf(path), placeOf(resolve(dirname(path), specifier))];
  if (to.area !== "lib") return to.area === from.area ? undefined : `${from.area} never imports ${to.area}.`;
  if (to.layer === undefined) return undefined;
  const last = from.area === "ai" ? LAST_FOR_AI : from.layer ?? LAST_FOR_LOOSE_FILES;
  const allowed = LAYERS.slice(0, LAYERS.indexOf(last) + 1);
  if (allowed.includes(to.layer) || to.layer === from.layer) return undefined;
  return `Importing lib/${to.layer} here runs against the layers in docs/design.md.`;
}

/** The specifier, unless it is worked out as the program runs. */
function constantText(node: Deno.lint.Node): string | undefined {
  if (node.type === "TSLiteralType") return constantText(node.literal);
  if (node.type === "TemplateLiteral" && node.expressions.length === 0) return node.quasis[0].cooked;
  return node.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

const plugin: Deno.lint.Plugin = {
  name: "layers",
  rules: {
    "one-way": {
      create(context) {
        const path = resolve(ROOT, context.filename);
        const { area, layer } = placeOf(path);
        if (area !== "lib" && area !== "ai") return {};
        const check = (node: Deno.lint.Node | null): void => {
          if (!node) return;
          const specifier = constantText(node);
          const message = specifier === undefined
            ? "Name the module in full, so that its layer can be checked."
            : importProblem(path, specifier);
          if (message) context.report({ node, message });
        };
        return {
          Program() {
            if (layer === undefined || LAYERS.includes(layer)) return;
            context.report({ range: [0, 0], message: `lib/${layer} has no place among the layers in .ci/layers.ts.` });
          },
          ImportDeclaration: ({ source }) => check(source),
          ExportAllDeclaration: ({ source }) => check(source),
          ExportNamedDeclaration: ({ source }) => check(source),
          ImportExpression: ({ source }) => check(source),
          TSImportType: ({ argument }) => check(argument),
          Identifier(node) {
            if (node.name !== "Deno" || area !== "lib" || layer === "host") return;
            context.report({ node, message: "Only lib/host names Deno." });
          },
        };
      },
    },
  },
};

export default plugin;
