/** A lint plugin that keeps imports running one way, and Deno's own API in `lib/host`. */

/**
 * A folder may import only from itself and from those listed before it. Loose files in `lib` hold no logic of a game.
 */
const ORDER = ["gomoku", "anitroc", "records", "host", "play", "store", "match", "gomocup", "line", "tui", "cli"];
const RULES_OF_THE_GAMES = 2;

function rankOf(path: string): number {
  return ORDER.indexOf(/\/lib\/(\w+)\//.exec(path)?.[1] ?? "");
}

const plugin: Deno.lint.Plugin = {
  name: "layers",
  rules: {
    "one-way": {
      create(context) {
        const file = context.filename.replaceAll("\\", "/");
        const area = /\/(lib|ai|tests|bench)\/(?!.*\/(?:tests|bench)\/)/.exec(file)?.[1];
        if (area !== "lib" && area !== "ai") return {};
        return {
          ImportDeclaration(node) {
            const target = new URL(node.source.value, `file:///${file}`).pathname;
            const highest = area === "ai"
              ? RULES_OF_THE_GAMES - 1
              : rankOf(file) < 0
              ? ORDER.indexOf("store")
              : rankOf(file);
            if (rankOf(target) > highest || (area === "lib" && node.source.value.includes("../ai/"))) {
              context.report({ node, message: "This import runs against the layers in docs/design.md." });
            }
          },
          'MemberExpression[object.name="Deno"]'(node: Deno.lint.Node) {
            if (area === "lib" && !file.includes("/lib/host/")) {
              context.report({ node, message: "Only lib/host names Deno." });
            }
          },
        };
      },
    },
  },
};

export default plugin;
