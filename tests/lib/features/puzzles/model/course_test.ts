import assert from "node:assert/strict";
import { currentOf, onward, startCourse, stepped } from "../../../../../lib/features/puzzles/model/course.ts";
import { numberOf, PUZZLES } from "../../../../../lib/features/puzzles/model/list.ts";
import { ratingOf } from "../../../../../lib/features/puzzles/model/rating.ts";
import { Random } from "../../../../../lib/random.ts";
import { NO_PROGRESS } from "../../../../support/puzzles.ts";

const solving = (...indexes) => ({ ...NO_PROGRESS, solved: new Set(indexes.map((index) => PUZZLES.at(index).id)) });
const numberIn = (course) => numberOf(currentOf(course));

Deno.test("V-3 in order, the next puzzle skips the solved ones and goes round", () => {
  const courses = [
    startCourse(solving()),
    startCourse(solving(0, 1)),
    onward(startCourse(solving(0, -1), {}, PUZZLES.length - 1)),
    onward(startCourse(solving(...PUZZLES.keys()), {}, 5)),
    stepped(startCourse(solving(3), {}, 5), -1),
  ];
  assert.deepEqual(courses.map(numberIn), [1, 3, 2, 6, 4]);
});

Deno.test("U-1 the rating finds a player's strength, and the puzzles follow it without repeating", () => {
  const random = new Random(1);
  for (const strength of [700, 1100, 1500]) {
    let course = startCourse(NO_PROGRESS);
    for (let order = 0; order < 60; order++) {
      const { id, rating } = currentOf(course);
      const isWon = random.below(1000) < 1000 / (1 + 10 ** ((rating - strength) / 400));
      const results = new Map(course.progress.results).set(id, { order, rating, isWon });
      course = onward({ ...course, progress: { ...course.progress, results } });
    }
    const { results } = course.progress;
    assert.equal(results.size, 60);
    assert(Math.abs(ratingOf(results) - strength) < 200, `${ratingOf(results)} for ${strength}`);
    assert(Math.abs(currentOf(course).rating - ratingOf(results)) < 100);
  }
});

Deno.test("U-2 missed wins take turns with the listed puzzles, and keep out of another theme", () => {
  const own = ["a", "b"].map((id) => ({ ...PUZZLES[0], id, source: "missed", played: PUZZLES[0].line[1] }));
  const progress = { ...NO_PROGRESS, own };
  const ids = (choice) => onward(onward(startCourse(progress, choice))).seen.map(({ id, played }) => played ? id : "-");
  assert.deepEqual([{}, { theme: PUZZLES[0].theme }, { theme: "missed" }].map((choice) => ids(choice).join("")), [
    "a-b",
    "---",
    "aba",
  ]);
});
