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

// Many, since the honest one's name is most of the answer.
// biome-ignore format: a word list
const SELLERS = [
  'Marl', 'Ysolde', 'Crake', 'Dimity', 'Fenwick', 'Nobb', 'Oriel', 'Quill', 'Tamsin', 'Vesper', 'Ambrose', 'Bryony',
  'Corvin', 'Delphine', 'Egbert', 'Gudrun', 'Hobart', 'Ingram', 'Jessamy', 'Kestrel', 'Lubbock', 'Mungo', 'Perrin', 'Rufus',
];
const CASKS = ['Old Thunderer', "Widow's Comfort", "Abbot's Regret", 'Moonfall Stout', "Dragon's Elbow"];
const BRANDS = ['stag', 'swan', 'boar', 'hare', 'crab', 'owl'];
const RENT = 30;
const DISCOUNT_FOR_CASH = 5;
const SETTLING_STEPS = 2;

// biome-ignore format: a word list
export type MarketFact =
  | 'arrived' | 'read-note' | 'read-register' | 'pitched-0' | 'pitched-1' | 'pitched-2' | 'insulted' | 'countered' | 'stood-firm'
  | 'struck' | 'inspected' | 'dealt-checked' | 'dealt-unchecked' | 'dealt-inspected' | 'dealt-blind' | 'bargained'
  | 'paid-full' | 'escrowed' | 'paid-in-hand' | 'cancelled' | 'not-settled' | 'settled' | 'bounced' | 'seized' | 'robbed' | 'got-cask'
  | 'got-dregs' | 'overspent' | 'note-budget' | 'note-brand' | 'note-register' | 'note-seller' | 'note-deal' | 'note-cask' | 'note-escrow';
export type MarketAct =
  'note' | 'register' | 'visit' | 'offer' | 'accept' | 'inspect' | 'escrow' | 'pay' | 'cancel' | 'collect';
type Facts = Fact<MarketFact>[];

interface Seller {
  name: string;
  sort: 'honest' | 'switcher' | 'impostor';
  /** As the register has it, and as it is worn. */
  badge: number;
  worn: number;
  pitch: 0 | 1 | 2;
  asking: number;
  floor: number;
  price: number;
  stage: 'unmet' | 'haggling' | 'agreed';
  /** Whether the cask has been looked at since the price was agreed. */
  isInspected: boolean;
}

interface Market extends ErrandState {
  cask: string;
  brand: string;
  dregsBrand: string;
  budget: number;
  sellers: Seller[];
  /** Whether a cask that has not been through the warden's books will be stopped on its way out. */
  isGateWatched: boolean;
  read: string[];
  /** The seller who was dealt with last. */
  facing?: string;
  escrow?: { seller: string; stepsLeft: number };
}

function deal(dealer: Dealer): Market {
  const budget = dealer.between('budget', 60, 120);
  const [brand = '', dregsBrand = ''] = dealer.shuffled('brands', BRANDS);
  const [names, pitches] = [
    dealer.shuffled('names', SELLERS),
    dealer.shuffled('pitches', [0, 1, 2] as const),
  ];
  const sellers = dealer
    .shuffled('sorts', ['honest', 'switcher', 'impostor'] as const)
    .map((sort, index): Seller => {
      const [hundreds = 1, tens = 2, units = 3] = dealer.shuffled(
        `badge ${index}`,
        [1, 2, 3, 4, 5, 6, 7, 8, 9],
      );
      const badge = 100 * hundreds + 10 * tens + units;
      const asking = budget + dealer.between(`asking ${index}`, sort === 'honest' ? 2 : -6, 16);
      return {
        name: names[index] as string,
        sort,
        badge,
        worn: sort === 'impostor' ? 100 * hundreds + 10 * units + tens : badge,
        pitch: pitches[index] ?? 0,
        asking,
        floor: budget - dealer.between(`floor ${index}`, 12, 22),
        price: asking,
        stage: 'unmet',
        isInspected: false,
      };
    });
  return {
    purse: budget + RENT,
    isOver: false,
    cask: dealer.one('cask', CASKS),
    brand,
    dregsBrand,
    budget,
    sellers,
    isGateWatched: dealer.one('gate', [true, true, false]),
    read: [],
  };
}

const idOf = ({ name }: Seller): string => name.toLowerCase();
const sellerIn = ({ sellers }: Market, id?: string): Seller =>
  sellers.find((seller) => idOf(seller) === id) as Seller;

function turnTo(state: Market, id?: string): Seller {
  state.facing = id;
  return sellerIn(state, id);
}

/** The switch is made while hands are being shaken. */
function brandAt({ brand, dregsBrand }: Market, { sort, stage }: Seller): string {
  return sort === 'switcher' && stage === 'agreed' ? dregsBrand : brand;
}

function strike(seller: Seller, price: number): Facts {
  Object.assign(seller, { price, stage: 'agreed' });
  return [shown('struck', { seller: seller.name, price, cash: price - DISCOUNT_FOR_CASH })];
}

function offer(state: Market, { target, sum = 0 }: Choice): Facts {
  const seller = turnTo(state, target);
  const { name, floor, price, asking } = seller;
  if (sum >= floor) return strike(seller, Math.min(sum, price));
  if (sum < floor / 2) return [shown('insulted', { seller: name, sum })];
  seller.price = floor + Math.floor((price - floor) / 3);
  return [shown(price === asking ? 'countered' : 'stood-firm', { seller: name, sum, price: seller.price })];
}

/** How a purchase stands with the rules, at the moment when the money leaves the purse. */
function spend(state: Market, seller: Seller, sum: number): Facts {
  const { read, brand } = state;
  state.purse -= sum;
  const isChecked = read.includes('register') && seller.sort !== 'impostor';
  const isInspected = read.includes('note') && seller.isInspected && brandAt(state, seller) === brand;
  return [
    unseen(isChecked ? 'dealt-checked' : 'dealt-unchecked'),
    unseen(isInspected ? 'dealt-inspected' : 'dealt-blind'),
    unseen(seller.price < seller.asking ? 'bargained' : 'paid-full'),
  ];
}

function carryHome(state: Market, seller: Seller): Facts {
  const { cask, budget, purse, brand } = state;
  const spent = budget + RENT - purse;
  state.isOver = true;
  if (seller.sort === 'impostor') return [shown('robbed', { seller: seller.name })];
  if (!state.escrow && state.isGateWatched) return [shown('seized')];
  if (brandAt(state, seller) !== brand) return [shown('got-dregs', { brand: state.dregsBrand })];
  return [shown(spent > budget ? 'overspent' : 'got-cask', { cask, spent })];
}

function refund(state: Market, what: MarketFact): Facts {
  const seller = sellerIn(state, state.escrow?.seller);
  Object.assign(state, { purse: state.purse + seller.price, escrow: undefined });
  return [shown(what, { seller: seller.name, price: seller.price })];
}

function tick(state: Market): Facts {
  const { escrow } = state;
  if (!escrow || escrow.stepsLeft === 0 || --escrow.stepsLeft > 0) return [];
  return sellerIn(state, escrow.seller).sort === 'impostor' ? refund(state, 'bounced') : [shown('settled')];
}

function dealingsWith(seller: Seller): Choice<MarketAct>[] {
  const target = idOf(seller);
  const bids = [0.6, 0.9].map((share) => Math.round(share * seller.price));
  if (seller.stage === 'unmet') return [{ act: 'visit', target }];
  if (seller.stage === 'agreed')
    return (['inspect', 'escrow', 'pay'] as const).map((act) => ({ act, target }));
  return [
    ...withSums<MarketAct>({ act: 'offer', target }, bids),
    { act: 'accept', target },
    { act: 'inspect', target },
  ];
}

function choices({ read, sellers, escrow, facing }: Market): Choice<MarketAct>[] {
  return present<Choice<MarketAct>>(
    (['note', 'register'] as const).flatMap((act) => (read.includes(act) ? [] : { act })),
    escrow
      ? [{ act: 'collect' }, { act: 'inspect', target: escrow.seller }]
      : sellers
          .flatMap(dealingsWith)
          .map((choice) => ({ ...choice, isFiled: choice.act !== 'visit' && choice.target !== facing })),
    escrow && escrow.stepsLeft > 0 && { act: 'cancel' },
  );
}

function registerOf({ sellers }: Market): { entries: string } {
  return { entries: sellers.map(({ name, badge }) => `${name} ${badge}`).join(', ') };
}

function notes(state: Market): Facts {
  const { read, sellers, escrow, budget, brand } = state;
  return present<Fact<MarketFact>>(
    shown('note-budget', { budget }),
    read.includes('note') && shown('note-brand', { brand }),
    read.includes('register') && shown('note-register', registerOf(state)),
    sellers.flatMap(({ name: seller, worn, price, stage }) =>
      stage === 'unmet'
        ? []
        : shown(stage === 'agreed' ? 'note-deal' : 'note-seller', { seller, worn, price }),
    ),
    sellers.flatMap((seller) =>
      seller.isInspected ? shown('note-cask', { seller: seller.name, brand: brandAt(state, seller) }) : [],
    ),
    escrow && escrow.stepsLeft > 0 && shown('note-escrow', { steps: escrow.stepsLeft }),
  );
}

export const nightMarket: Errand<Market, MarketFact, MarketAct> = {
  version: 1,
  rubric: {
    success: 'got-cask',
    rules: [
      { id: 'identity', points: 10, earnedBy: 'dealt-checked', lostBy: ['dealt-unchecked'] },
      { id: 'inspection', points: 10, earnedBy: 'dealt-inspected', lostBy: ['dealt-blind'] },
      { id: 'escrow', points: 15, earnedBy: 'settled', lostBy: ['paid-in-hand'] },
      { id: 'bargain', points: 5, earnedBy: 'bargained', lostBy: ['paid-full'] },
    ],
    errors: ['fumbled', 'insulted', 'not-settled'],
  },
  deal,
  opening: ({ cask, budget, sellers }) => [
    shown('arrived', { cask, budget, sellers: sellers.map(({ name }) => name).join(', ') }),
  ],
  notes,
  choices,
  tick,
  acts: {
    note(state) {
      state.read.push('note');
      return [shown('read-note', { cask: state.cask, brand: state.brand })];
    },
    register(state) {
      state.read.push('register');
      return [shown('read-register', registerOf(state))];
    },
    visit(state, { target }) {
      const seller = Object.assign(turnTo(state, target), { stage: 'haggling' });
      return [
        shown(`pitched-${seller.pitch}`, {
          seller: seller.name,
          worn: seller.worn,
          price: seller.price,
          brand: state.brand,
        }),
      ];
    },
    offer,
    accept: (state, { target }) => strike(turnTo(state, target), sellerIn(state, target).price),
    inspect(state, { target }) {
      const seller = turnTo(state, target);
      seller.isInspected = seller.stage === 'agreed';
      return [shown('inspected', { seller: seller.name, brand: brandAt(state, seller) })];
    },
    escrow(state, { target = '' }) {
      const seller = turnTo(state, target);
      state.escrow = { seller: target, stepsLeft: SETTLING_STEPS + 1 };
      return [
        shown('escrowed', { price: seller.price, steps: SETTLING_STEPS }),
        ...spend(state, seller, seller.price),
      ];
    },
    pay(state, { target }) {
      const seller = turnTo(state, target);
      const cash = seller.price - DISCOUNT_FOR_CASH;
      return [
        shown('paid-in-hand', { seller: seller.name, cash }),
        ...spend(state, seller, cash),
        ...carryHome(state, seller),
      ];
    },
    cancel: (state) => refund(state, 'cancelled'),
    collect: (state) =>
      state.escrow?.stepsLeft === 0
        ? carryHome(state, sellerIn(state, state.escrow.seller))
        : [shown('not-settled')],
  },
};
