import express, { type ErrorRequestHandler, type Request, type Response, type Router } from 'express';
import type * as z from 'zod';
import { PLAYER } from '../../engine/conditions.ts';
import { Rebuff } from '../../match/rebuff.ts';
import type { HostedTrials } from '../../match/trials/hosted-trials.ts';
import { Run } from '../../match/trials/run.ts';
import { pardon } from '../../stories/trials/words.ts';
import { MOST_MESSAGE_BYTES } from '../a2a/messages.ts';
import { mistakesIn } from '../tools/tools.ts';
import { actSchema, begin, startSchema } from '../tools/trial-tools.ts';
import { showPage } from './pages.ts';
import { listPage, resultPage, stepPage, troublePage } from './trial-pages.ts';

const REMEMBERED = { runs: 10, ms: 30 * 24 * 60 * 60_000 };

/** Those that this browser began, the latest first, that are still under way. */
function unfinishedOf({ headers: { cookie = '' } }: Request, hostedTrials: HostedTrials): Run[] {
  const ids = /(?:^|; )runs=([\w.-]+)/.exec(cookie)?.[1]?.split('.') ?? [];
  return ids.slice(0, REMEMBERED.runs).flatMap((id) => hostedTrials.unfinished(id) ?? []);
}

function fieldsOf<Fields>(schema: z.ZodType<Fields>, { body = {} }: Request): Fields {
  const filledIn = Object.entries(body).filter(([, text]) => text !== '');
  const { data, error } = schema.safeParse(Object.fromEntries(filledIn));
  if (error) throw new Rebuff(`That will not do. ${mistakesIn(error)}.`);
  return data;
}

const showTrouble: ErrorRequestHandler = (error, _request, response, _next) => {
  const why = error.type === 'entity.too.large' ? 'A message may be at most 256 KB.' : Rebuff.wordsFor(error);
  showPage(response, troublePage(why), error.status ?? 500);
};

function startRun(request: Request, response: Response, hostedTrials: HostedTrials): void {
  const run = begin(hostedTrials, fieldsOf(startSchema, request));
  const ids = [run, ...unfinishedOf(request, hostedTrials)].map(({ id }) => id);
  response.cookie('runs', ids.join('.'), { httpOnly: true, sameSite: 'lax', maxAge: REMEMBERED.ms });
  response.redirect(303, `?run=${run.id}`);
}

function takeStep(request: Request, response: Response, hostedTrials: HostedTrials): void {
  const id = String(request.query.run);
  const { command, step } = fieldsOf(actSchema, request);
  const run = request.body.person ? hostedTrials.unfinished(id) : undefined;
  const answer = run && pardon(command, run.match.night.world, run.match.viewOf(PLAYER));
  if (answer) showPage(response, stepPage(run, answer));
  else {
    hostedTrials.act(id, command, step ?? undefined);
    response.redirect(303, `?run=${id}`);
  }
}

/** The list of trials, and with `?run=`, one run. Each form is answered with a redirect, so that reloading does nothing. */
export function trialsOnTheWeb(hostedTrials: HostedTrials): Router {
  return express
    .Router()
    .get('/', (request, response) => {
      const run = request.query.run ? hostedTrials.find(String(request.query.run)) : undefined;
      if (run) showPage(response, run instanceof Run ? stepPage(run) : resultPage(run));
      else showPage(response, listPage(unfinishedOf(request, hostedTrials)));
    })
    .post('/', express.urlencoded({ limit: MOST_MESSAGE_BYTES }), (request, response) =>
      (request.query.run ? takeStep : startRun)(request, response, hostedTrials),
    )
    .use(showTrouble);
}
