/**
 * Rows of one number for each of a dealer's terms, found by key. Fresh memory costs more than the arithmetic, so
 * dealers take turns with one buffer, and start again from its top when it is full.
 */
export class TermStore {
  readonly numbers = new Float64Array(1 << 18);
  private readonly rows = new Map<number, number>();
  private owner: object | null = null;

  /** Where the row starts, if it is still there. */
  find(owner: object, key: number): number | undefined {
    if (owner !== this.owner) {
      this.owner = owner;
      this.rows.clear();
    }
    return this.rows.get(key);
  }

  /** Makes room for a row that `find` has just missed. */
  add(key: number, terms: number): number {
    if ((this.rows.size + 1) * terms > this.numbers.length) this.rows.clear();
    const start = this.rows.size * terms;
    this.rows.set(key, start);
    return start;
  }
}
