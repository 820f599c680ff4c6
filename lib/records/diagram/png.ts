/** Turns an SVG into a PNG. Its Wasm and its font are large, so this is fetched only when a picture is asked for. */
import { initWasm, Resvg } from "npm:@resvg/resvg-wasm@2.6.2";
import "npm:@fontsource/noto-sans@5.3.1/package.json" with { type: "json" };
import type { Note } from "../../failure.ts";

/** In a package the sources have become JavaScript, and packages go by their bare names. */
const packed = (name: string, version: string): string =>
  import.meta.url.endsWith(".js") ? name : `npm:${name}@${version}`;
const SCRIPTS = ["latin", "latin-ext", "cyrillic", "greek", "vietnamese"];
const UNDRAWN = /[^\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\0-\u036f\u2010-\u2027]/u;

const bytesAt = async (specifier: string): Promise<Uint8Array> => (await fetch(import.meta.resolve(specifier))).bytes();
let fonts: Promise<Uint8Array[]> | undefined;

async function load(): Promise<Uint8Array[]> {
  await initWasm(await bytesAt(`${packed("@resvg/resvg-wasm", "2.6.2")}/index_bg.wasm`) as BufferSource);
  const family = packed("@fontsource/noto-sans", "5.3.1");
  return Promise.all(SCRIPTS.map((script) => bytesAt(`${family}/files/noto-sans-${script}-500-normal.woff2`)));
}

export async function pngOf(svg: string, width: number): Promise<{ content: Uint8Array; warnings: Note[] }> {
  const font = { fontBuffers: await (fonts ??= load()), sansSerifFamily: "Noto Sans Medium" };
  return {
    content: new Resvg(svg, { fitTo: { mode: "width", value: width }, font }).render().asPng(),
    warnings: UNDRAWN.test(svg)
      ? ["Some letters are not in the picture's font. An SVG has them, as does a PNG from the browser."]
      : [],
  };
}
