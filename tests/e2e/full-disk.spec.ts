import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { setPin } from '../../electron/kiosk/pin';
import { test } from '../support/app';
import { preparedFolder, scratchFolder } from '../support/folders';
import { touch } from '../support/touch';
import { computerOf } from '../support/household';

test('a kiosk starts on a full disk with its settings and PIN, and the owner’s game is there once there is room', async ({
  open,
}) => {
  const disk = scratchFolder();
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=8m', 'none', disk]).status === 0;
  test.skip(!mounted, 'It mounts a small disk, which takes Linux and root.');
  try {
    const [folder, filler] = [join(disk, 'data'), join(disk, 'filler')];
    const owners = await preparedFolder({
      round: { cards: 'Ts Td 9h 8c', actions: ['stand'] },
      prepare(db) {
        setPin(computerOf(db), '2468');
        computerOf(db).update({ kiosk: { credits: 20_000, venue: 'The Crown' } });
      },
    });
    fs.cpSync(owners, folder, { recursive: true });
    expect(() => fs.writeFileSync(filler, Buffer.alloc(8 << 20))).toThrow(/ENOSPC/);

    const { app, page, button, bankroll, cards, call } = await open(folder, { flags: ['--kiosk'] });
    await expect(page.getByText('The Crown')).toBeVisible();
    await touch(page, button('Touch to play'));
    await expect(bankroll).toHaveText('200');
    await button('Deal').click();
    await expect(cards.nth(2)).toBeVisible();
    expect(await call('kiosk.unlock', { pin: '1357' })).toMatchObject({ code: 'wrong-pin' });

    fs.rmSync(filler);
    // A wrong PIN makes the next try wait.
    await expect.poll(() => call('kiosk.unlock', { pin: '2468' })).toMatchObject({ ok: true });
    await page.evaluate(() => void window.blackjack.call('kiosk.leave'));
    await expect(bankroll).toHaveText('1,010');
    await app.close();
  } finally {
    spawnSync('umount', ['--lazy', disk]);
  }
});
