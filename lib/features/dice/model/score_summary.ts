const BINS = 14;

/** The mean, spread and histogram of scores, in constant memory. */
export class ScoreSummary {
  count = 0;
  mean = 0;
  readonly bins = new Array<number>(BINS).fill(0);
  readonly binWidth: number;
  private squares = 0;

  /** The bins are of a round width, and reach to about three times the exact mean. */
  constructor(readonly exactMean: number) {
    const rough = Math.max(10, 3 * exactMean / BINS);
    const power = 10 ** Math.floor(Math.log10(rough));
    this.binWidth = power * Math.round(rough / power);
  }

  get standardError(): number {
    return this.count < 2 ? 0 : Math.sqrt(this.squares / (this.count - 1) / this.count);
  }

  add(score: number): void {
    const surprise = score - this.mean;
    this.mean += surprise / ++this.count;
    this.squares += surprise * (score - this.mean);
    this.bins[this.binOf(score)]++;
  }

  binOf(score: number): number {
    return Math.min(BINS - 1, Math.floor(score / this.binWidth));
  }
}
