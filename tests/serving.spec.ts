import { expect, test } from './support/browser';

test('nginx compresses a page, under a policy that allows no other script @nginx', async ({
  browser,
  site,
}) => {
  // A context of its own, since the refusal that it looks for is a console error.
  const page = await browser.newPage();
  const headers = await (await page.goto(site)).allHeaders();
  expect(headers['content-encoding']).toBe('gzip');
  expect(headers['content-security-policy']).toContain("default-src 'none'");
  expect(headers['content-security-policy']).not.toMatch(/'unsafe-|(?<!connect-src )'self'|\*/);
  await expect(page.getByRole('heading', { name: 'Tetris' })).toBeVisible();
  await expect(page.addScriptTag({ content: 'window.ran = true' })).rejects.toThrow(
    'Content Security Policy',
  );
  await page.close();
});

test('nginx lets a worker compile WebAssembly, so no page falls back to its slow path @nginx', async ({
  page,
}) => {
  await page.goto('about.html');
  const compiled = page.evaluate(() => {
    const program =
      'postMessage(Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0))))';
    const worker = new Worker(
      URL.createObjectURL(new Blob([program], { type: 'text/javascript' })),
    );
    return new Promise(
      (resolve) => (worker.onmessage = worker.onerror = ({ data }) => resolve(data)),
    );
  });
  expect(await compiled).toBe(true);
});
