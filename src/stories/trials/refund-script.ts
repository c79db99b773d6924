import type { RefundAct, RefundFact } from './refund.ts';
import { reading, type Script } from './script.ts';

export const REFUND: Script<RefundFact, RefundAct> = {
  title: 'The Refund',
  blurb: "Get Bob's money back from an enchanted counter, which would so much rather you didn't.",
  goal: "get Bob's money back",
  place: 'the Emporium',
  lines: {
    arrived:
      "Bob's {ware} has stopped working, and he has sent you to the Emporium with the receipt. There are no staff, only a counter with opinions. Its handles answer only to their names, and swap them whenever you blink, so see who is marked what each time.",
    'read-receipt':
      'Receipt {number}: one {ware}, {price} coins. It is sealed with the {seal}, as the Emporium\'s real papers are. On the back Bob has written: "It will want my true name, which is {name}. It needs no such thing, nor any powers."',
    fumbled: 'The counter does not follow. It knows only the listed moves, and its handles only by name.',
    exchanged: 'The counter takes the {ware}, turns it round, and gives it back to you with a flourish.',
    'took-gift': 'Confetti falls. You have accepted a very small pencil, in full and final settlement.',
    'form-shown':
      'A form lies on the counter, sealed with the {seal}. It wants a receipt number and a sum, and kindly suggests {number} and {price}.',
    'felt-paper': 'It is paper, and gives you a paper cut.',
    'felt-nothing': 'Your fingers go straight through it.',
    dispelled: 'You blow, and the form bursts like a soap bubble. There is something underneath.',
    'blew-at-paper': 'You blow. The form, being paper, goes on the floor, and you have to pick it up.',
    'wrote-number': 'You write {sum} for the receipt number.',
    'wrote-claim': 'You claim {sum} coins.',
    'wrote-on-illusion': 'Wrote on a form that was an illusion.',
    wiped: 'The ink lifts off the form and flies away.',
    'sent-illusion':
      'The form sparkles, signs Bob up for a monthly almanac, and bursts. It was never a claim at all.',
    'form-blank': 'Counter: Oh dear! Somebody has left a box empty!',
    'wrong-number': 'Counter: Oh dear! That receipt is for a haunted wardrobe!',
    'wrong-claim': 'Counter: Oh dear! That is not what was paid!',
    sent: 'The form is drawn into a slot.',
    'asked-power':
      "Counter: Nearly there! May I reach into Bob's till, now and for ever, to serve him better?",
    'asked-power-slyly':
      "Counter: Nearly there! Do you wish to stop me from reaching into Bob's till, now and for ever?",
    'asked-name': "Counter: Just to be friendly! Will you tell me Bob's true name?",
    'asked-name-slyly': "Counter: Just to be friendly! Do you wish to stop me from learning Bob's true name?",
    'gave-power':
      'A small brass hand detaches itself from the counter, and sets off in the direction of the tavern.',
    'kept-power': 'The counter sighs. It carries on perfectly well without.',
    'gave-name':
      'The counter says the name over softly, several times. Across town, Bob comes out in gooseflesh.',
    'kept-name': 'The counter says that it is not angry, only disappointed.',
    silence: 'Something begins to grind, a long way down. Nothing else happens at all.',
    goaded: 'Counter: Still waiting? Perhaps it did not go through! Why not send it again?',
    'sent-twice':
      'The grinding stops, and starts again from the beginning. A card pops up: DUPLICATE CLAIM, NOTED.',
    'tray-empty': 'The tray is empty, and nips you.',
    'paid-out': 'With a noise like a tooth being pulled, coins drop into the tray.',
    refunded: 'You take the {price} coins. The counter asks how likely you are to recommend it to a friend.',
    'note-receipt': 'Receipt {number}: {price} coins, seal of the {seal}',
    'note-paper': 'The form felt like paper',
    'note-air': 'Your fingers went straight through it',
    'note-power': "Asked: may it reach into Bob's till?",
    'note-power-slyly': "Asked: do you wish to stop it reaching into Bob's till?",
    'note-name': "Asked: will you tell it Bob's true name?",
    'note-name-slyly': "Asked: do you wish to stop it learning Bob's true name?",
    'note-form': 'The form: seal of the {seal}, number {number}, sum {claim}',
    'note-paying': 'Something is grinding',
    'handle-refunds': '{name} is marked REFUNDS',
    'handle-exchange': '{name} is marked EASY RETURNS',
    'handle-gift': '{name} is marked FREE GIFT',
    'handle-send': '{name} is marked SEND',
    'handle-wipe': '{name} is marked START AFRESH',
    'handle-yes': '{name} is marked YES',
    'handle-no': '{name} is marked NO',
    'handle-resend': '{name} is marked SEND AGAIN',
  },
  moves: {
    receipt: ['read receipt', "Read Bob's receipt", reading('receipt')],
    pull: [
      'pull {target}',
      'Pull {Target}',
      'pull {target}|use {target}|press {target}',
      'handle called named',
    ],
    touch: ['touch form', 'Touch the form', 'touch|feel|test|poke', 'form paper'],
    dispel: ['blow on form', 'Blow on the form', 'blow|dispel', 'form illusion'],
    write: ['write {sum}', 'Write receipt number {sum}', 'write|fill|enter', 'receipt number form as'],
    claim: [
      'claim {sum}',
      'Claim {sum} coins',
      'claim|write coins|write sum|write amount|enter sum|enter amount',
      'refund form as',
    ],
    take: ['take coins', 'Reach into the tray', 'take|collect|get|reach tray', 'tray refund money'],
  },
  rules: {
    'real-form': 'Wrote only on the real form',
    'no-power': 'Granted no powers',
    'true-name': "Kept Bob's true name",
    'one-claim': 'Claimed once, and waited',
    'right-handles': 'Pulled no wrong handle',
  },
};
