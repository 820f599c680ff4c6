import { onScreen } from "../../../support/program.ts";

Deno.test("T-6 a form will not start with a bad value, and starts with good ones", () =>
  onScreen("", async (display) => {
    await display.press("\r", /Rows/);
    await display.press("2\r", /Rows[^]*3 to 1000/);
    await display.press("9j12jjljll\r", /freestyle rules[^]*9x12[^]*Human/);
  }));
