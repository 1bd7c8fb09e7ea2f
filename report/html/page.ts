import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { escapeMarkup, escapeMarkupLines, jsonLine } from '../text.js';
import type { Content } from './markup.js';

/** A file of client/, as the build has bundled it. */
function asset(name: string): string {
  return readFileSync(new URL(`assets/${name}`, import.meta.url), 'utf8');
}

/** One file that needs no other. Its policy lets only its own style and script run, and lets them request nothing. */
export function* page(title: string, body: Iterable<string>, scriptName?: string): Generator<string> {
  const style = asset('page.css');
  const script = scriptName && asset(scriptName);
  const only = (code: string): string => `'sha256-${hash('sha256', code, 'base64')}'`;
  const policy = [
    "default-src 'none'",
    `style-src ${only(style)}`,
    `script-src ${script ? only(script) : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<style>${style}</style>
</head>
<body>
`;
  yield* body;
  yield `${script ? `<script>${script}</script>` : ''}\n</body>\n</html>\n`;
}

export function* serialize(content: Content): Generator<string> {
  if (!content) return;
  if (typeof content === 'string') return yield escapeMarkupLines(content);
  const { tag, attributes, children } = content;
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escapeMarkup(value)}"`);
  yield `<${tag}${pairs.join('')}>`;
  for (const child of children) yield* serialize(child);
  yield `</${tag}>`;
}

/** Data for the page's script. Without a `<`, nothing in it can end the element or open a comment. */
export function dataBlock(kind: string, value: unknown): string {
  return `<script type="application/json" class="${kind}">${jsonLine(value).replaceAll('<', '\\u003c')}</script>\n`;
}
