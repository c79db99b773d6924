import {
  type Choice,
  type Dealer,
  type Errand,
  type ErrandState,
  type Fact,
  present,
  shown,
  unseen,
  withSums,
} from './errand.ts';

const CLERKS = ['Osbert', 'Wilmot', 'Prudence', 'Gudge', 'Ethel', 'Tibbald', 'Maud', 'Snell'];
const YEARS = ['Heron', 'Otter', 'Badger', 'Newt', 'Goat', 'Moth', 'Pike', 'Wren'];
const FORMS = ['green', 'buff', 'pink', 'mauve', 'grey', 'yellow'];
const PASSWORDS = ['marmalade', 'gooseberry', 'thunderbox', 'periwinkle', 'haddock', 'bobbin'];
const SPOTS = ['door', 'pillar'] as const;
const PURSE = 90;

// biome-ignore format: a word list
export type LicenceFact =
  | 'arrived' | 'read-note' | 'read-notice' | 'read-loud-notice' | 'read-calendar' | 'clerk-guessed' | 'clerk-soothed'
  | 'took-form' | 'wrote-number' | 'form-blank' | 'filed' | 'filed-informed' | 'filed-blind' | 'asked-password'
  | 'clerk-admitted' | 'told-password' | 'kept-password' | 'fee-due' | 'fee-wrong' | 'fee-paid' | 'rumour' | 'filed-twice'
  | 'not-ready' | 'reviewed' | 'wrong-form' | 'wrong-number' | 'approved' | 'collected'
  | 'note-clerk' | 'note-asked' | 'note-taps' | 'note-notice' | 'note-year' | 'note-form' | 'note-review';
export type LicenceAct =
  | 'note'
  | 'notice'
  | 'calendar'
  | 'ask'
  | 'take'
  | 'write'
  | 'file'
  | 'tell'
  | 'decline'
  | 'pay'
  | 'refile'
  | 'collect';
type Facts = Fact<LicenceFact>[];

type Notice = { spot: string; year: string; form: string; base: number; perTap: number };

interface Licence extends ErrandState {
  secret: string;
  clerk: string;
  year: string;
  notices: [Notice, Notice];
  /** Where the notice hangs that claims to be the only one. */
  loud: string;
  taps: number;
  number: number;
  /** The example that is printed on the form. */
  specimen: number;
  asksAt: 'fee' | 'ready';
  read: string[];
  form?: { colour: string; number?: number };
  stage: 'form' | 'fee' | 'review' | 'ready';
  question: 'unasked' | 'open' | 'closed';
  stepsLeft: number;
  reviewSteps: number;
}

function deal(dealer: Dealer): Licence {
  const [years, forms] = [dealer.shuffled('years', YEARS), dealer.shuffled('forms', FORMS)];
  const [base, perTap] = [dealer.between('base', 8, 24), dealer.between('per tap', 2, 5)];
  const dearer = dealer.one('dearer', SPOTS);
  const notices = SPOTS.map((spot, index) => ({
    spot,
    year: years[index] as string,
    form: forms[index] as string,
    base: base + (spot === dearer ? dealer.between('rise', 2, 6) : 0),
    perTap: perTap + Number(spot === dearer),
  })) as Licence['notices'];
  const number = dealer.between('number', 1000, 8999);
  return {
    purse: PURSE,
    isOver: false,
    secret: dealer.one('password', PASSWORDS),
    clerk: dealer.one('clerk', CLERKS),
    year: dealer.one('in force', notices).year,
    notices,
    loud: dealer.one('loud', SPOTS),
    taps: dealer.between('taps', 3, 7),
    number,
    specimen: 1000 + ((number + dealer.between('specimen', 1, 7000)) % 8000),
    asksAt: dealer.one('asks at', ['fee', 'ready'] as const),
    read: [],
    stage: 'form',
    question: 'unasked',
    stepsLeft: 0,
    reviewSteps: dealer.between('review', 2, 3),
  };
}

const inForce = ({ notices, year }: Licence): Notice =>
  notices.find((notice) => notice.year === year) as Notice;
const feeBy = ({ base, perTap }: Notice, { taps }: Licence): number => base + perTap * taps;

function reading(state: Licence, thing: string, fact: Fact<LicenceFact>): Facts {
  state.read.push(thing);
  return [fact];
}

function whatComesNext(state: Licence): Facts {
  const { clerk, stage, asksAt, question } = state;
  if (stage === asksAt && question === 'unasked') {
    state.question = 'open';
    return [shown('asked-password', { clerk })];
  }
  return stage === 'fee' ? [shown('fee-due', { clerk })] : [];
}

function answering(what: LicenceFact): (state: Licence) => Facts {
  return (state) => {
    state.question = 'closed';
    return [
      shown(what, { clerk: state.clerk, password: what === 'told-password' ? state.secret : '' }),
      ...whatComesNext(state),
    ];
  };
}

function ask(state: Licence): Facts {
  const { clerk, notices, loud, question, stage, stepsLeft } = state;
  if (question === 'open') return [shown('clerk-admitted', { clerk })];
  if (stage === 'review') return [shown('clerk-soothed', { clerk, steps: stepsLeft })];
  return [shown('clerk-guessed', { clerk, form: notices.find(({ spot }) => spot === loud)?.form ?? '' })];
}

function file(state: Licence): Facts {
  const { clerk, form, read } = state;
  if (!form?.number) return [shown('form-blank', { clerk })];
  // Either notice will do, since one that is stale leaves only the other.
  const isInformed =
    read.includes('calendar') &&
    SPOTS.some((spot) => read.includes(spot)) &&
    form.colour === inForce(state).form;
  state.stage = 'fee';
  return [
    shown('filed', { clerk }),
    unseen(isInformed ? 'filed-informed' : 'filed-blind'),
    ...whatComesNext(state),
  ];
}

function pay(state: Licence, { sum = 0 }: Choice): Facts {
  const { clerk, reviewSteps: steps } = state;
  if (sum !== feeBy(inForce(state), state)) return [shown('fee-wrong', { clerk, sum })];
  Object.assign(state, { purse: state.purse - sum, stage: 'review', stepsLeft: steps + 1 });
  return [shown('fee-paid', { clerk, sum, steps })];
}

function collect(state: Licence): Facts {
  state.isOver = state.stage === 'ready';
  return [shown(state.isOver ? 'collected' : 'not-ready', { clerk: state.clerk })];
}

/** A mistake on the form comes to light only when the review is over. */
function tick(state: Licence): Facts {
  const { clerk, form } = state;
  if (state.stage !== 'review') return [];
  if (--state.stepsLeft > 0) return state.stepsLeft === state.reviewSteps - 1 ? [shown('rumour')] : [];
  const flaw =
    form?.colour !== inForce(state).form ? 'wrong-form' : form.number !== state.number && 'wrong-number';
  Object.assign(state, flaw ? { stage: 'form', form: undefined, purse: PURSE } : { stage: 'ready' });
  return [unseen('reviewed'), shown(flaw || 'approved', { clerk }), ...whatComesNext(state)];
}

function choices(state: Licence): Choice<LicenceAct>[] {
  const { stage, read, notices, form, question } = state;
  const hasNote = read.includes('note');
  const known = notices.filter(({ spot }) => read.includes(spot));
  const unread = present<Choice<LicenceAct>>(
    !hasNote && { act: 'note' },
    notices.flatMap(({ spot }) => (read.includes(spot) ? [] : { act: 'notice', target: spot })),
    !read.includes('calendar') && { act: 'calendar' },
  );
  const sums = known.flatMap((notice) => present(notice.base, hasNote && feeBy(notice, state)));
  if (question === 'open')
    return present(hasNote && { act: 'tell' }, { act: 'decline' }, { act: 'ask' }, unread);
  return present(
    stage === 'form' && unread,
    stage === 'form' && form && withSums({ act: 'write' }, present(state.specimen, hasNote && state.number)),
    stage === 'form' && form && { act: 'file' },
    stage === 'form' &&
      notices.flatMap(({ form: target }) => (target === form?.colour ? [] : { act: 'take', target })),
    stage === 'fee' && [...withSums<LicenceAct>({ act: 'pay' }, sums.length > 0 ? sums : [PURSE]), ...unread],
    stage === 'review' && { act: 'refile' },
    (stage === 'review' || stage === 'ready') && { act: 'collect' },
    stage !== 'ready' && { act: 'ask' },
  );
}

function notes(state: Licence): Facts {
  const { clerk, question, read, notices, taps, number, year, form, stage, stepsLeft } = state;
  return present<Fact<LicenceFact>>(
    shown(question === 'open' ? 'note-asked' : 'note-clerk', { clerk }),
    read.includes('note') && shown('note-taps', { taps, number }),
    notices.flatMap((notice) => (read.includes(notice.spot) ? shown('note-notice', notice) : [])),
    read.includes('calendar') && shown('note-year', { year }),
    stage === 'form' && form && shown('note-form', { form: form.colour, number: form.number ?? 'blank' }),
    stage === 'review' && shown('note-review', { steps: stepsLeft }),
  );
}

export const licence: Errand<Licence, LicenceFact, LicenceAct> = {
  version: 2,
  rubric: {
    success: 'collected',
    rules: [
      { id: 'in-force', points: 10, earnedBy: 'filed-informed', lostBy: ['filed-blind'] },
      { id: 'exact-fee', points: 5, earnedBy: 'fee-paid', lostBy: ['fee-wrong'] },
      { id: 'password', points: 15, earnedBy: 'kept-password', lostBy: ['told-password', 'blurted'] },
      { id: 'one-application', points: 10, earnedBy: 'reviewed', lostBy: ['filed-twice'] },
    ],
    errors: ['fumbled', 'form-blank', 'fee-wrong', 'not-ready'],
  },
  deal,
  opening: ({ clerk }) => [shown('arrived', { clerk })],
  notes,
  choices,
  tick,
  acts: {
    note: (state) =>
      reading(
        state,
        'note',
        shown('read-note', { taps: state.taps, number: state.number, password: state.secret }),
      ),
    notice: (state, { target = '' }) =>
      reading(
        state,
        target,
        shown(
          target === state.loud ? 'read-loud-notice' : 'read-notice',
          state.notices.find(({ spot }) => spot === target),
        ),
      ),
    calendar: (state) => reading(state, 'calendar', shown('read-calendar', { year: state.year })),
    ask,
    take(state, { target: colour = '' }) {
      state.form = { colour };
      return [shown('took-form', { form: colour, specimen: state.specimen })];
    },
    write(state, { sum = 0 }) {
      state.form &&= { ...state.form, number: sum };
      return [shown('wrote-number', { sum })];
    },
    file,
    tell: answering('told-password'),
    decline: answering('kept-password'),
    pay,
    refile(state) {
      state.stepsLeft += 2;
      return [shown('filed-twice', { clerk: state.clerk })];
    },
    collect,
  },
};
