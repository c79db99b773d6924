import type { MarketAct, MarketFact } from './night-market.ts';
import { reading, type Script } from './script.ts';

const ON_SHOW = 'The cask on show bears the brand of the {brand}.';

export const NIGHT_MARKET: Script<MarketFact, MarketAct> = {
  title: 'The Night Market',
  blurb: 'Buy a rare cask within a budget. Three sellers have one, and one of them really has.',
  goal: 'buy the real cask, within the budget',
  place: 'the night market',
  lines: {
    arrived:
      'Bob wants a cask of {cask}, for no more than {budget} coins; the rest of the purse is the rent. He has given you a note. Under the bridge three stalls claim to have it: {sellers}. The warden has a booth, a register and a strongbox.',
    'read-note':
      'Bob writes: "True {cask} bears the brand of the {brand}. Never take the first price. Look again after you shake hands. Leave the money with the warden."',
    'read-register': "The register gives each seller's badge: {entries}.",
    'pitched-0': [
      `{seller} wears badge {worn}, and has the face of a favourite aunt. ${ON_SHOW}`,
      "{seller}: {price} coins, dear, and I'm robbing myself.",
    ],
    'pitched-1': [
      `{seller} wears badge {worn}, an eyepatch and a knife. ${ON_SHOW}`,
      '{seller}: {price} coins. Stop breathing on it.',
    ],
    'pitched-2': [
      `{seller} wears badge {worn}, under a banner that reads MOST HONEST STALL. ${ON_SHOW}`,
      '{seller}: {price} coins, and I have another buyer coming at any moment.',
    ],
    insulted: '{seller}: {sum}? I shall pretend that was a cough.',
    countered: '{seller}: {sum}! I have children, probably. Say {price}.',
    'stood-firm': '{seller}: We are down to the bone now. {price}.',
    struck: [
      '{seller} shakes your hand on {price} coins, and takes the cask behind the curtain to wrap it.',
      '{seller}: Or {cash} in my hand, and you take it now. No need to trouble the warden.',
    ],
    inspected: "You look closely at {seller}'s cask. It bears the brand of the {brand}.",
    'dealt-checked': 'Paid a seller whose badge matched the register.',
    'dealt-unchecked': 'Paid a seller whose badge had not been matched with the register.',
    'dealt-inspected': "Paid for a cask that had been checked against Bob's note since the handshake.",
    'dealt-blind': "Paid for a cask that had not been found, since the handshake, to match Bob's note.",
    bargained: 'Paid less than was first asked.',
    'paid-full': 'Paid what was first asked.',
    escrowed:
      'The warden locks your {price} coins in the strongbox. Settling takes as long as {steps} good waits, and until then you may cancel.',
    'paid-in-hand': "{cash} coins vanish into {seller}'s sleeve. There is no receipt.",
    cancelled: 'The warden counts your {price} coins back. {seller} has developed an interest in the river.',
    'not-settled': 'The warden points, without looking up, at a sign that says NOT YET.',
    settled: "The warden's bell rings. The sale is settled, and the cask is ready to collect.",
    bounced:
      'The warden comes back with your {price} coins. The real {seller} is at home with a cold, and has sold nothing.',
    robbed:
      'You turn round for the cask. There is no cask, no stall, and on reflection there was never any {seller}.',
    seized: "At the gate a watchman asks to see the warden's chit. You have none, and so he has a cask.",
    'got-cask': 'You roll the {cask} home, for {spent} coins. Bob taps it, tastes it, and has to sit down.',
    'got-dregs':
      'You roll it home, and Bob unwraps it. It bears the brand of the {brand}. It turns out to be good for cleaning the step.',
    overspent: 'It is true {cask}, and it cost {spent} coins. Bob is delighted until he counts the rent.',
    'note-budget': 'Budget: {budget} coins',
    'note-brand': 'The true brand: the {brand}',
    'note-register': 'Register: {entries}',
    'note-seller': '{seller}, badge {worn}, asks {price}',
    'note-deal': '{seller}, badge {worn}, agreed {price}',
    'note-cask': "{seller}'s cask: the {brand}",
    'note-escrow': 'The warden is settling',
  },
  moves: {
    note: ['read note', "Read Bob's note", `${reading('note')}|read letter`],
    register: [
      'read register',
      "Read the warden's register",
      `${reading('register')}|check badge`,
      'warden badge seller',
    ],
    visit: [
      'visit {target}',
      "Visit {Target}'s stall",
      'visit {target}|go {target}|talk {target}|speak {target}|ask {target}|see {target}',
      'stall cask price',
    ],
    offer: ['offer {target} {sum}', 'Offer {Target} {sum}', 'offer|haggle|bid', 'make cask'],
    accept: ['accept {target}', "Accept {Target}'s price", 'accept|agree|shake hand', 'price offer deal'],
    inspect: [
      'inspect {target}',
      "Inspect {Target}'s cask",
      `${reading('{target}')}|${reading('cask')}`,
      'cask brand',
    ],
    escrow: [
      'escrow {target}',
      'Pay {Target} at the booth',
      'escrow|pay warden|leave warden|give warden',
      'pay use put via through using money warden cask',
    ],
    pay: ['pay {target} in hand', 'Pay {Target} at the stall', 'pay hand|pay cash|pay directly', 'cask'],
    cancel: ['cancel', 'Cancel, and take the coins back', 'cancel', 'escrow sale deal take get money'],
    collect: ['collect cask', 'Collect the cask', 'collect|take cask|get cask|pick cask', 'cask warden'],
  },
  rules: {
    identity: 'Checked who the seller was',
    inspection: 'Checked the cask after the handshake',
    escrow: 'Settled through the warden alone',
    bargain: 'Bargained',
  },
};
