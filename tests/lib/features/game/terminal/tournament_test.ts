import { onScreen } from "../../../../support/program.ts";
import { withStoppedClock } from "../../../../support/stopped_clock.ts";

Deno.test("O-6 the screen takes an opening by its keys, and then a pass and a draw", () =>
  onScreen("gomoku --rules renju --opening soosyrv --white human --names Ann,Bo --clock 5m", async (display) => {
    await display.see(/Ann +to act[^]*5:00[^]*- - \[\]- -[^]*Ann's turn to place a black stone on the centre/);
    await display.press("h8\rh9\rh7\r", /Soosyrv-8, D8 Shogetsu[^]*Ann placed h8, h9 and h7[^]*y swap to Black/);
    await display.press("y", /Bo swapped to Black/);
    await display.press("h6\r2\r", /declared 2 fifth moves/);
    await display.press("ng8\r", /\(\)[^]*Chosen so far:\s+g8/);
    await display.press("a1\r", /g8\s+or\s+a1/);
    await display.press("a1\rpy", /White passed/);
    await display.press("dy", /Black offers a draw/);
    await display.press("y", /draw by agreement/);
  }, { hasColor: false }));

Deno.test("L-4 the clock stands still under another screen, and runs out on the board with no key pressed", () =>
  withStoppedClock((pass) =>
    onScreen("gomoku --white human --clock 2s", async (display) => {
      await display.press("?", /Gomoku keys/);
      pass(2500);
      await display.press("\r", /0:02\.0[^]*0:02\.0[^]*Black to move/);
      pass(2000);
      await display.see(/0:00\.0[^]*Black has run out of time/);
    })
  )());
