import { createHash } from 'node:crypto';
import type { Response } from 'express';
import { html, raw } from 'hono/html';

// Forms and links only, with no script. Every address is relative, so that a proxy may put them under any path.

export type Markup = ReturnType<typeof html>;

// A new page is under glass for a moment, or the second half of a double click would press whatever is there now.
const STYLE = `
:root { color-scheme: light dark; font: 1.1rem/1.5 Georgia, serif }
body { max-width: 42rem; margin: 1.5rem auto; padding: 0 1rem; overflow-wrap: break-word }
body:has(button)::after { content: ""; position: fixed; inset: 0; animation: lift 0s .7s forwards }
@keyframes lift { to { visibility: hidden } }
h2 { font-size: 1.15rem; margin: 1.4rem 0 .4rem }
p, ul, ol { margin: .5rem 0 }
li, code { overflow-wrap: anywhere }
button, input { font: inherit; padding: .35rem .8rem; margin: .2rem .3rem .2rem 0; max-width: 100%; box-sizing: border-box }
table { border-collapse: collapse }
th, td { text-align: left; padding: .25rem .6rem .25rem 0; border-bottom: 1px solid gray }
.won { color: light-dark(#0a6b2d, #7ddc8f) }
.lost, .unearned, [role=alert] { color: light-dark(#b3261e, #ff9a8f) }
`;

const POLICY = `style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'; form-action 'self'`;

export function documentOf(title: string, head: Markup, body: Markup): Markup {
  return html`<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} - The Tipsy Gnome</title>${head}</head>
<body>${body}</body>
</html>`;
}

export function page(title: string, body: Markup, footer?: Markup): Markup {
  return documentOf(title, html`<style>${raw(STYLE)}</style>`, html`<main>${body}</main>${footer}`);
}

/** `allowed` is whatever the page may load. */
export function showPage(response: Response, markup: Markup, status = 200, allowed: string = POLICY): void {
  const headers = {
    'content-security-policy': `default-src 'none'; ${allowed}; frame-ancestors 'none'`,
    'cache-control': 'no-store',
    // The address of a run or an invitation is the key to it.
    'referrer-policy': 'same-origin',
  };
  response.status(status).set(headers).type('html').send(String(markup));
}

export function wantsPage({ req }: Response): boolean {
  return req.accepts(['text', 'html']) === 'html';
}

/** As a page for a browser, and as text for anything else. */
export function turnAway(response: Response, status: number, why: string): void {
  if (wantsPage(response))
    showPage(response, page('No way in', html`<h1>No way in</h1><p role="alert">${why}</p>`), status);
  else response.status(status).type('text').send(why);
}
