import { setImmediate } from 'node:timers/promises';

/** Works through a queue that the database keeps, one step at a time, so a restart loses nothing. */
export class Backlog {
  private running: Promise<void> | null = null;
  private paused = false;

  /** @param step does a little, and says whether there was anything to do */
  constructor(private readonly step: () => Promise<boolean>) {}

  /** Resolves when nothing is left, or when paused. */
  catchUp(): Promise<void> {
    return (this.running ??= this.run().finally(() => (this.running = null)));
  }

  /** Resolves once nothing more will be written. */
  async pause(): Promise<void> {
    this.paused = true;
    await this.running?.catch(() => undefined);
  }

  resume(): void {
    this.paused = false;
  }

  private async run(): Promise<void> {
    // The reply to the player leaves first.
    await setImmediate();
    for (let more = true; more && !this.paused;) more = await this.step();
  }
}
