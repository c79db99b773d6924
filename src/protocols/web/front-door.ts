import express, { type Request, type Router } from 'express';
import { html } from 'hono/html';
import type { Markup } from './pages.ts';
import { documentOf, page, showPage, turnAway, wantsPage } from './pages.ts';

export interface Refusal {
  status: number;
  why: string;
}

export interface FrontDoorOptions {
  /** The folder that the browser's screen was built into. */
  screenFolder: string;
  hasTrials: boolean;
  refusalOf(request: Request): Refusal | undefined;
}

const NOTICE =
  'This is a table at The Tipsy Gnome. To sit down, open your whole invitation in a browser, or give it to "tipsy-gnome join" in a terminal.';

// xterm.js styles its own rows, and the layout engine is WebAssembly.
const SCREEN_LOADS =
  "script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; connect-src 'self' data:";

function frontPage(hasTrials: boolean): Markup {
  const trials = html`<p><a href="trials">The trials</a> are open to all: short errands, scored for how you behave.</p>`;
  return page('Welcome', html`<h1>The Tipsy Gnome</h1><p>${NOTICE}</p>${hasTrials && trials}`);
}

function screenPage(): Markup {
  return documentOf(
    'At the table',
    html`<link rel="stylesheet" href="screen/seat.css"><script type="module" src="screen/seat.js"></script>`,
    html`<main id="screen"></main><p id="notice" role="status">Finding your chair…</p><noscript>The game needs JavaScript.</noscript>`,
  );
}

/** The host's front page, and the screen that an invitation opens. That runs in the browser, and comes in by `join`'s line. */
export function frontDoor({ screenFolder, hasTrials, refusalOf }: FrontDoorOptions): Router {
  return express
    .Router()
    .get(['/', '/join'], (request, response) => {
      if (!wantsPage(response))
        return response
          .type('text')
          .send(`${NOTICE}\n${hasTrials ? 'Its trials are open to all, at /trials.\n' : ''}`);
      if (request.query.token === undefined) return showPage(response, frontPage(hasTrials));
      const refusal = refusalOf(request);
      if (refusal) return turnAway(response, refusal.status, refusal.why);
      return showPage(response, screenPage(), 200, SCREEN_LOADS);
    })
    .get('/join/admission', (request, response) => {
      const { status = 200, why = 'Come in.' } = refusalOf(request) ?? {};
      turnAway(response, status, why);
    })
    .use('/screen', express.static(screenFolder, { index: false }));
}
