// A set's own bonuses, and power-ups from a file or a link.
import { button, drop, expect, expectAccessible, test } from '../../../tests/support/browser';
import { FLAWED_SET, begin, openStill, paddleOnScreen, pass, screen, stat, written } from './play';

const legend = (page) => page.locator('.level-legend li');
const SHRINK = { letter: 'K', color: 'pink', ticks: 1200, effects: { paddleWidth: 0.5 } };

test('a set plays its own bonuses, and a reload keeps its name, warnings and level', async ({
  page,
}) => {
  await page.goto('arkanoid.html');
  await drop(page, FLAWED_SET, 'Cups');
  await expect(page.getByRole('img', { name: '6 lives' })).toBeVisible();
  await expect(legend(page).filter({ hasText: 'Lengthen' })).toHaveText('Lengthena wider paddle');
  await expectAccessible(page);
  await page.getByRole('switch', { name: 'own bonuses' }).uncheck();
  await expect(legend(page)).toHaveCount(7);

  await page.getByLabel('Start from').selectOption({ index: 1 });
  await page.reload();
  await expect(page.locator('.loaded')).toContainText('Cups · 2 levels');
  await expect(page.locator('.loaded .warnings')).toContainText('no bonus');
  await expect(stat(page, 'level')).toHaveText('2/2');
});

test('a link carries a variant, whose capsule is explained and drawn', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const variant = { capsules: { shrink: 100 }, powerUps: { shrink: SHRINK } };
  await openStill(page, `seed=1&lang=es&variant=${encodeURIComponent(JSON.stringify(variant))}`);
  await expect(legend(page)).toHaveText(['Shrinkpala más estrecha · 20 s']);
  await button(page, 'Copiar enlace').click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain('variant=');
  expect(JSON.parse(new URL(await copied()).searchParams.get('variant'))).toEqual(variant);

  await begin(page, 'INICIAR PARTIDA');
  await pass(page, 100);
  expect((await written(page)).map(({ text }) => text)).toContain('K');
});

test('a bad variant in a link is refused by name', async ({ page }) => {
  await page.goto('arkanoid.html?variant={"powerUps":{"a":{"effects":{"fly":true}}}}');
  await expect(page.getByRole('alert')).toContainText('has no field "fly"');
  await expect(stat(page, 'level')).toHaveText('1/12');
});

test('darkness hides the bricks, and a floor and a narrow paddle show', async ({ page }) => {
  const effects = { ...SHRINK.effects, darkness: true, floor: true };
  await openStill(page);
  await drop(
    page,
    JSON.stringify({
      variant: { powerUps: { night: { effects } }, capsules: {} },
      legend: { n: { color: 'red', powerUp: 'night' } },
      levels: [{ bricks: ['W'.repeat(14), ...Array(20).fill(''), 'n'.repeat(14)] }],
    }),
  );
  const greenAt = (y) =>
    screen(page).evaluate((canvas, top) => {
      window.frame(0);
      const scale = canvas.width / 448;
      return canvas.getContext('2d').getImageData(422 * scale, top * scale, 1, 1).data[1];
    }, y);
  await expect.poll(() => greenAt(8)).toBeGreaterThan(200);
  await begin(page);
  await pass(page, 40);
  await expect.poll(() => greenAt(512.5)).toBeGreaterThan(150);
  expect(await greenAt(8)).toBeLessThan(30);
  const [left, right] = await paddleOnScreen(page);
  expect(right - left).toBeCloseTo(36, -1);
});

test("a page's hook is given whole bricks by name", async ({ page }) => {
  await openStill(page);
  await drop(page, JSON.stringify({ levels: [{ bricks: ['R3#*+'] }] }));
  await expect(page.locator('.loaded')).toBeVisible();
  const names = await page.locator('recreo-arkanoid').evaluate((element) => {
    const seen = new Set();
    element.drawTile = ({ name }) => seen.add(name);
    window.frame(0);
    return [...seen];
  });
  expect(names).toEqual([
    'red',
    'silver 3',
    'gold unbreakable',
    'orange explosive',
    'silver regenerating 3',
  ]);
  expect((await written(page)).map(({ text }) => text)).not.toContain('3');
});
