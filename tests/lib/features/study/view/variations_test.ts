import assert from "node:assert/strict";
import { variationsOf } from "../../../../../lib/features/study/view/variations.ts";
import { newStudy, studied } from "../../../../support/study.ts";

const printed = (line) =>
  line.map((item) =>
    item === "more" ? "..." : item.variations?.map((variation) => `(${printed(variation)})`).join(" ") ??
      `${item.number}.${item.name}${item.isCurrent ? "*" : ""}`
  ).join(" ");

Deno.test("Y-1 the list of moves keeps its order wherever the cursor is, and opens the variation that it is in", () => {
  const study = studied("h8 i9 j10 k11, go 1, h9 h10 h11, back, g7, judge !");
  assert.equal(printed(variationsOf(study)), "1.h8 2.i9 (2.h9 3.h10 4.h11 (4.g7!*)) 3.j10 4.k11");
  assert.equal(printed(variationsOf(studied("go 1, on", study))), "1.h8 2.i9* (2.h9 3.h10 4.h11 ...) 3.j10 4.k11");
  assert.deepEqual(variationsOf(study).at(-1).branch, { number: 2, move: "i9" });
});

Deno.test("Y-1 a long line is listed only round the cursor", () => {
  const moves = Array.from(
    { length: 600 },
    (_, index) => `${"acegikmoqsuw"[index % 12]}${2 * Math.floor(index / 12) + 1}`,
  );
  const line = variationsOf(studied(`${moves.join(" ")}, go 300`, newStudy({ rows: 100, columns: 100 })));
  assert.deepEqual([line[0], line[1].number, line.at(-2).number, line.at(-1)], ["more", 181, 420, "more"]);
});
