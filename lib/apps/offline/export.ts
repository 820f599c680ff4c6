/**
 * Makes the files of the static page.
 *
 * @module
 */
// This makes Deno fetch the package, whose Wasm file is copied.
import "npm:@sqlite.org/sqlite-wasm@3.55.0-build1";
import { bundle, type Files, writeSite } from "../../host/deno/static_site.ts";
import { digestOf } from "../../host/digest.ts";
import { pngOf } from "../../records/diagram/png.ts";
import { assetAt } from "../server/assets.ts";
import { shellHtml, STYLESHEETS } from "../web/shell.tsx";

/** They are larger than all the rest together, and few players meet one. */
const PROOFS = /^proofs?-/;
const ICON_SIDES = [180, 192, 512];
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:; connect-src 'self' blob:; base-uri 'none'";
/** In a package the sources have become JavaScript, and packages go by their bare names. */
const IS_PACKED = import.meta.url.endsWith(".js");
const SQLITE = IS_PACKED ? "@sqlite.org/sqlite-wasm" : "npm:@sqlite.org/sqlite-wasm@3.55.0-build1";

const urlOf = (path: string): string => new URL(`../../../${path}.${IS_PACKED ? "js" : "ts"}`, import.meta.url).href;
const imported = (path: string, names = ""): string =>
  `import ${names && `{ ${names} } from `}${JSON.stringify(urlOf(path))};`;
const asset = async (name: string): Promise<string> => (await assetAt(`/page/${name}`))!.text;

async function versionedFiles(): Promise<Files> {
  const icon = await asset("icon.svg");
  const scripts = await bundle({
    "page.js": imported("lib/apps/offline/page"),
    "app.js": `${imported("lib/apps/offline/worker", "serveTabs")}${
      imported("ai/bots", "createBots")
    }serveTabs(createBots());`,
    "proof_worker.js": imported("ai/gomoku/workers/proof_worker"),
    "worker.js": imported("ai/gomoku/workers/worker"),
  }, { [urlOf("lib/host/digest")]: urlOf("lib/host/browser/digest") });
  const icons = ICON_SIDES.map(async (side) => [`icon-${side}.png`, (await pngOf(icon, side)).content]);
  return {
    ...scripts,
    "sqlite3.wasm": await (await fetch(import.meta.resolve(`${SQLITE}/sqlite3.wasm`))).bytes(),
    "styles.css": (await Promise.all(STYLESHEETS.map(asset))).join(""),
    "theme.js": await asset(`theme.ts`),
    "icon.svg": icon,
    ...Object.fromEntries(await Promise.all(icons)),
  };
}

/** Gives the number of bytes written. */
export async function exportSite(path: string): Promise<number> {
  const files = await versionedFiles();
  const folder = `fives-${
    digestOf(Object.values(files).map((content) => digestOf(content).toHex()).join()).toHex().slice(0, 12)
  }`;
  const names = Object.keys(files);
  const manifest = JSON.stringify({ folder, files: names, optional: names.filter((name) => PROOFS.test(name)) });
  const keeper = `${imported("lib/apps/offline/service_worker", "keepFiles")}keepFiles(${manifest});`;
  const icons = ICON_SIDES.map((side) => ({
    src: `${folder}/icon-${side}.png`,
    sizes: `${side}x${side}`,
    type: "image/png",
  }));
  const app = {
    name: "Fives",
    start_url: ".",
    display: "standalone",
    background_color: "#f2f1ec",
    theme_color: "#226b43",
  };
  // The page comes last, so that a host never names files that it lacks.
  return writeSite(path, {
    ...Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content])),
    "manifest.json": JSON.stringify({ ...app, icons }),
    ".nojekyll": "",
    ...await bundle({ "service_worker.js": keeper }),
    "index.html": shellHtml({ folder, policy: POLICY }),
  });
}
