import { type Rules, rulesKey } from '@shared/game/rules';

const TABLES_KEPT = 12;

/** Keeps something for each of a few tables, and drops the least recently used. */
export class ByTable<Kept> {
  private readonly kept = new Map<string, Kept>();

  get(rules: Rules): Kept | undefined {
    const found = this.kept.get(rulesKey(rules));
    return found && this.set(rules, found);
  }

  set(rules: Rules, value: Kept): Kept {
    const key = rulesKey(rules);
    this.kept.delete(key);
    this.kept.set(key, value);
    if (this.kept.size > TABLES_KEPT) this.kept.delete([...this.kept.keys()][0]);
    return value;
  }
}
