/** SGF names a row or a column by one of these, so it cannot hold a larger board. */
export const SGF_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function fitsSgf({ rows, columns }: { rows: number; columns: number }): boolean {
  return Math.max(rows, columns) <= SGF_LETTERS.length;
}
