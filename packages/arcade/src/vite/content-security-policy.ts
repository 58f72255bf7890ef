import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const CHARSET = /<meta charset=[^>]*>/;

/** Gives each built page a policy that allows its own files, its inline scripts and styles, its score `server`, and no more. */
export function contentSecurityPolicy(server?: string): Plugin {
  return {
    name: 'arcade:content-security-policy',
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
          const tag = `<meta http-equiv="Content-Security-Policy" content="${policyFor(page, server)}">`;
          file.source = page.replace(CHARSET, (charset) => `${charset}${tag}`);
        }
      },
    },
  };
}

function policyFor(page: string, server: string | undefined): string {
  return [
    "default-src 'none'",
    ...['script', 'style'].map((tag) => [`${tag}-src 'self'`, ...hashesOf(tag, page)].join(' ')),
    ...['manifest', 'worker'].map((kind) => `${kind}-src 'self'`),
    // A game's package may hold its images and samples as `data:` addresses. None of these can run.
    ...['img', 'media', 'font'].map((kind) => `${kind}-src 'self' data: blob:`),
    `connect-src 'self' data: blob:${server ? ` ${new URL(server).origin}` : ''}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function hashesOf(tag: string, page: string): string[] {
  return [...page.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, 'gs'))].flatMap(
    ([, code]) => (code ? [`'sha256-${createHash('sha256').update(code).digest('base64')}'`] : []),
  );
}
