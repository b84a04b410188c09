import {
  button,
  expect,
  expectAccessible,
  seedStorageSample,
  test,
} from '../../../tests/support/browser';
import { heading, movesPlayed, open, PAGE } from './playing';

const slot = (page, name) => page.getByRole('button', { name: RegExp(`^${name}:`) });

async function bind(page, name, key) {
  await slot(page, name).click();
  await page.keyboard.press(key);
}

async function close(page, label) {
  await button(page, label).click();
  await expect(page.getByRole('dialog', { includeHidden: true })).toHaveCount(0);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('takes any key for any command, swaps a clash, and keeps them', async ({ page }) => {
  await open(page, `${PAGE}&rules=guideline`);
  await button(page, 'Change the keys').click();
  await bind(page, 'Hold 2', 'Shift');
  await bind(page, 'Turn left 1', 'Space');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(
    '“Hard drop”, which now has Z',
  );
  await bind(page, 'Move left 1', 'n');
  await bind(page, 'Soft drop 1', 'Escape');
  await bind(page, 'Turn right 1', 'Backspace');
  await expect(slot(page, 'New game 1')).toHaveText('←');
  await close(page, 'Apply');

  await page.reload();
  await expect(page.locator('.key-panel dt')).toHaveText([
    'N',
    '→',
    'X',
    'Space',
    'Esc',
    'Z',
    'C⇧',
    'P↓',
  ]);
  await press(page, 'Enter', 'n', 'Space', 'ArrowUp', 'Escape', 'Shift', 'z', 'p', 'n');
  await expect(heading(page, 'Paused')).toBeVisible();
  expect(await movesPlayed(page)).toEqual(['left', 'rotateCcw', 'softDrop', 'hold', 'hardDrop']);

  for (const [label, first] of [
    ['Cancel', 'N'],
    ['Apply', '←'],
  ]) {
    await button(page, 'Change the keys').click();
    await button(page, 'Reset').click();
    await close(page, label);
    await expect(page.locator('.key-panel dt').first()).toHaveText(first);
  }
});

test('its dialog is accessible', async ({ page }) => {
  await page.goto(PAGE);
  await button(page, 'Change the keys').click();
  await expectAccessible(page);
});

test('opens the stored data of version 3, where Ctrl turns and modifies no other key', async ({
  page,
}) => {
  await seedStorageSample(page, new URL('../samples/storage-3.json', import.meta.url));
  await open(page, 'tetris.html');
  await expect(page.locator('.best-scores b')).toHaveText(['4,200']);
  await press(page, 'Enter');
  await page.locator('recreo-tetris').evaluate((game) => game.restart({ seed: 3 }));
  await press(page, 'Enter', 'Control+j');
  expect(await movesPlayed(page)).toEqual(['rotateCcw', 'left']);
});
