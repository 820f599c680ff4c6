/** A list of 32-bit words that keeps its memory when it is emptied. */
export class WordList {
  length = 0;
  private words = new Int32Array(1024);

  push(word: number): void {
    if (this.length === this.words.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.words);
      this.words = larger;
    }
    this.words[this.length++] = word;
  }

  /** Empties the list. What it returns holds until the next `push`. */
  take(): Int32Array {
    const words = this.words.subarray(0, this.length);
    this.length = 0;
    return words;
  }
}
