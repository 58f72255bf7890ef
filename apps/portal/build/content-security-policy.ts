import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const CHARSET = /<meta charset=[^>]*>/;
const INLINE_SCRIPT = /<script\b[^>]*>(.*?)<\/script>/gs;

/** Gives each built page a policy that allows its own files, its inline scripts, and no more. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      // After every other plugin has had its say, so that the hashes are of the final text.
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== 'asset' || !file.fileName.endsWith('.html')) continue;
          const page = Buffer.from(file.source).toString();
          if (!CHARSET.test(page))
            this.error(`${file.fileName} needs a <meta charset> for its policy to follow.`);
          // A policy governs only what comes after it.
          const tag = `<meta http-equiv="Content-Security-Policy" content="${policyFor(page)}" />`;
          file.source = page.replace(CHARSET, (charset) => `${charset}\n    ${tag}`);
        }
      },
    },
  };
}

function policyFor(page: string): string {
  const hashes = [...page.matchAll(INLINE_SCRIPT)].flatMap(([, code]) =>
    code ? [`'sha256-${createHash('sha256').update(code).digest('base64')}'`] : [],
  );
  return [
    "default-src 'none'",
    ["script-src 'self'", ...hashes].join(' '),
    ...['style', 'img', 'manifest', 'worker', 'connect'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
