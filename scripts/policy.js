// The site's Content-Security-Policy. Pages hold their scripts and styles inline, so it names each
// by its hash, and has to be written again with every build.
import { createHash } from 'node:crypto';

function hashesOf(tag, pages) {
  const blocks = pages.flatMap((html) => [
    ...html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, 'gs')),
  ]);
  const hashes = blocks.map(
    ([, text]) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`,
  );
  return [...new Set(hashes)].join(' ');
}

/** The policy for these pages' text, as a directive of nginx. */
export function policyFor(pages) {
  const policy = [
    "default-src 'none'",
    // This allows compiling WebAssembly, and not `eval`.
    `script-src 'wasm-unsafe-eval' ${hashesOf('script', pages)}`,
    `style-src ${hashesOf('style', pages)}`,
    'worker-src blob:',
    'img-src data:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return `add_header Content-Security-Policy "${policy.join('; ')}" always;\n`;
}
