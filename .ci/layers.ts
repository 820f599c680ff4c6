/** A lint plugin that keeps imports running one way and free of circles, and Deno's own API in `lib/host`. */
import { existsSync, readFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const FRONT_ENDS = "(line|terminal|web|cli)";

/** The roles in `lib`, each with the paths that have it. A file may import from its own role and those before it. */
const ROLES = Object.entries({
  "rules": /^(\w+\.ts$|gomoku\/|anitroc\/)/,
  "records": /^records\//,
  "host": /^host\//,
  "session": /^session\//,
  "model": /^features\/(\w+\/model\b|(services|game_store)\.ts)/,
  "store": /^(store\/|features\/\w+\/store\b)/,
  "view": /^(ui\/\w+\.ts|features\/\w+\/view\b)/,
  "library": /^(library|match|gomocup)\//,
  "commands": /^features\/(\w+\/commands\b|\w+\.ts)/,
  "toolkit": new RegExp(`^ui/${FRONT_ENDS}/`),
  "front end": new RegExp(`^features/\\w+/${FRONT_ENDS}\\b`),
  "app": /^(apps|web)\//,
});

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const OWN_PACKAGE = "@fives/fives";

const nameOf = (path: string): string => relative(ROOT, path).split(sep).join("/");
const rankOf = (name: string): number => ROLES.findIndex(([, paths]) => paths.test(name.slice("lib/".length)));
const frontEndOf = (name: string): string | undefined =>
  new RegExp(`^lib/(?:ui|features/\\w+)/${FRONT_ENDS}\\b`).exec(name)?.[1];

function roleProblem(from: string, to: string): string | undefined {
  const [[area], [otherArea]] = [from.split("/"), to.split("/")];
  if (otherArea !== "lib") return otherArea === area ? undefined : `${area} never imports ${otherArea}.`;
  const [own, other] = [area === "ai" ? 0 : rankOf(from), rankOf(to)];
  if (own >= 0 && other > own) return `The ${ROLES[own][0]} role may not import the ${ROLES[other][0]} role.`;
  if (from.startsWith("lib/ui/") && /^lib\/features\/\w+\//.test(to)) return "A toolkit knows no feature.";
  const [end, otherEnd] = [frontEndOf(from), frontEndOf(to)];
  // Line mode's toolkit sets text for all.
  if (end && otherEnd && end !== otherEnd && !to.startsWith("lib/ui/line/")) return `${end} never imports ${otherEnd}.`;
}

const imports = new Map<string, string[]>();

/** All that a file imports from the project, be it only a type or by `import()`. */
function importsOf(path: string): string[] {
  if (!imports.has(path)) {
    const source = existsSync(path) ? readFileSync(path, "utf8") : "";
    const found = source.matchAll(/(?:^(?:import|export|\}).* from |^import |\bimport\()"(\.[^"]*\.tsx?)"/gm);
    imports.set(path, Array.from(found, ([, specifier]) => resolve(dirname(path), specifier)));
  }
  return imports.get(path)!;
}

/** The shortest chain of imports from one file to another, if there is one. */
function chainOf(first: string, last: string): string | undefined {
  const chains = new Map([[first, nameOf(first)]]);
  for (const [path, chain] of chains) {
    if (path === last) return chain;
    for (const next of importsOf(path)) if (!chains.has(next)) chains.set(next, `${chain} > ${nameOf(next)}`);
  }
}

function importProblem(path: string, specifier: string): string | undefined {
  if (specifier.startsWith(OWN_PACKAGE)) return "Import Fives' own files by their relative paths.";
  if (!specifier.startsWith(".")) return undefined;
  const target = resolve(dirname(path), specifier);
  const circle = chainOf(target, path);
  return roleProblem(nameOf(path), nameOf(target)) ?? (circle && `This import closes a circle: ${circle}.`);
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
        const name = nameOf(path);
        if (!/^(lib|ai)\//.test(name)) return {};
        const check = (node: Deno.lint.Node | null): void => {
          if (!node) return;
          const specifier = constantText(node);
          const message = specifier === undefined
            ? "Name the module in full, so that its role can be checked."
            : importProblem(path, specifier);
          if (message) context.report({ node, message });
        };
        return {
          Program() {
            if (name.startsWith("ai/") || rankOf(name) >= 0) return;
            context.report({ range: [0, 0], message: `${name} has none of the roles in .ci/layers.ts.` });
          },
          ImportDeclaration: ({ source }) => check(source),
          ExportAllDeclaration: ({ source }) => check(source),
          ExportNamedDeclaration: ({ source }) => check(source),
          ImportExpression: ({ source }) => check(source),
          TSImportType: ({ argument }) => check(argument),
          Identifier(node) {
            if (node.name !== "Deno" || !/^lib\/(?!host\/)/.test(name)) return;
            context.report({ node, message: "Only lib/host names Deno." });
          },
        };
      },
    },
  },
};

export default plugin;
