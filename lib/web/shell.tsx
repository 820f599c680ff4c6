/** The one page, which is served at every address. Its script asks for the screen. */
export function shellHtml(): string {
  return `<!doctype html><title>Fives</title>`;
}
