import { createHash } from 'node:crypto';
import express, { type ErrorRequestHandler, type Request, type Response, type Router } from 'express';
import type * as z from 'zod';
import { Rebuff } from '../../match/rebuff.ts';
import type { HostedTrials } from '../../match/trials/hosted-trials.ts';
import { Run } from '../../match/trials/run.ts';
import { MOST_MESSAGE_BYTES } from '../a2a/messages.ts';
import { mistakesIn } from '../tools/tools.ts';
import { actSchema, begin, startSchema } from '../tools/trial-tools.ts';
import { listPage, type Markup, resultPage, STYLE, stepPage, troublePage } from './trial-pages.ts';

const HEADERS = {
  'content-security-policy': `default-src 'none'; style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'; form-action 'self'; frame-ancestors 'none'`,
  'cache-control': 'no-store',
  // A run's address is the key to it.
  'referrer-policy': 'same-origin',
};

function show(response: Response, markup: Markup, status = 200): void {
  response.status(status).set(HEADERS).type('html').send(String(markup));
}

function fieldsOf<Fields>(schema: z.ZodType<Fields>, { body = {} }: Request): Fields {
  const filledIn = Object.entries(body).filter(([, text]) => text !== '');
  const { data, error } = schema.safeParse(Object.fromEntries(filledIn));
  if (error) throw new Rebuff(`That will not do. ${mistakesIn(error)}.`);
  return data;
}

const showTrouble: ErrorRequestHandler = (error, _request, response, _next) => {
  const why = error.type === 'entity.too.large' ? 'A message may be at most 256 KB.' : Rebuff.wordsFor(error);
  show(response, troublePage(why), error.status ?? 500);
};

/** The list of trials, and with `?run=`, one run. Each form is answered with a redirect, so that reloading does nothing. */
export function trialsOnTheWeb(hostedTrials: HostedTrials): Router {
  return express
    .Router()
    .get('/', ({ query }, response) => {
      const run = query.run ? hostedTrials.find(String(query.run)) : undefined;
      show(response, run instanceof Run ? stepPage(run) : run ? resultPage(run) : listPage());
    })
    .post('/', express.urlencoded({ limit: MOST_MESSAGE_BYTES }), (request, response) => {
      const id = request.query.run ? String(request.query.run) : undefined;
      if (id) {
        const { command, step } = fieldsOf(actSchema, request);
        hostedTrials.act(id, command, step ?? undefined);
      }
      response.redirect(303, `?run=${id ?? begin(hostedTrials, fieldsOf(startSchema, request)).id}`);
    })
    .use(showTrouble);
}
