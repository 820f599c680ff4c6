import assert from "node:assert/strict";
import { Failure } from "../../lib/failure.ts";
import { describeNote } from "../../lib/ui/notes.ts";

export function assertNear(actual, expected, tolerance = 1e-6) {
  assert(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

/** The action is refused with a message for the user, rather than crashing or going through. */
export function assertFails(action, message, kind) {
  assert.throws(action, (error) => {
    assert(error instanceof Failure, error);
    assert.match(error.message, message);
    if (kind) assert.equal(error.kind, kind);
    return true;
  }, `${message}`);
}

/** Notes as the command line words them. */
export const said = (notes) => notes.map((note) => describeNote(note)).join();
