import type { VerbId } from '../../engine/intent.ts';

/** A verb of the rules, or a way of putting one that carries part of its meaning. */
export type Sense =
  | Exclude<VerbId, 'write' | 'propose' | 'object' | 'agree'>
  | 'talk'
  | 'shout'
  | 'leave'
  | 'tip'
  | 'put'
  | 'lock'
  | 'plant'
  | 'dose'
  | 'blackmail'
  | 'hush'
  | 'dissuade'
  | 'peace'
  | 'send'
  | 'con'
  | 'bribe'
  | 'approach'
  | 'settle'
  | 'gesture'
  | 'perform';

/** A `*` stands for any words. The longest phrase that fits wins, so "pick the lock" is not "pick up". */
export const PHRASES: Record<Sense, string> = {
  look: 'look|l|x|examine|view|see|study|gaze at|glance|peer|peek|admire|describe|survey|check out|take * look|have * look|look * over|check|eye|stare|read|scan|peruse|smell|sniff|exits|steal * glance|steal * look|steal * peek|sneak * look|sneak * peek|sneak * glance|scope|case the|take in|squint|take * peek|take * gander|have * gander|have * peek|ogle|regard',
  inventory:
    'inventory|inv|i|items|check my pockets|check my bag|check my inventory|check my purse|check my items|check my stuff|check my gear|check inventory|check pockets|show * inventory|open * inventory|look in my pockets|look in my bag|search my pockets|empty my pockets|count my *|stats|sheet|character sheet|show * sheet|check * sheet|view * sheet|open * sheet|show * stats|check * stats|status',
  who: 'who|list people|list characters|list everyone|people|roster|map',
  journal:
    'journal|j|notes|quest|goal|objective|clues|show * notes|show * journal|read * notes|read * journal|check * notes|check * journal|open * journal|open * notes|review * notes|look at * notes|look at * journal|view * journal|remind me * goal|remind me * quest|recap',
  help: 'help|h|commands|hint|instructions|options|show * commands|list commands|need help',
  say: 'say|reply|answer|respond|remark|mention|state|greet|thank|compliment|introduce|apologize|apologise|joke|insult',
  shout: 'shout|yell|scream|announce|exclaim|declare|call out|cry',
  talk: 'talk|speak|chat|converse|strike up *|start * conversation|make small talk|hit up|hit * up|break the ice|catch up|shoot the breeze|have * word|have * chat',
  whisper: 'whisper|murmur|mutter',
  ask: 'ask|question|inquire|enquire|interrogate|query|quiz|interview|pick * brain|pick * brains|grill|pump|press * about|press * for|find out what|find out about|sound out|sound * out',
  tell: 'tell|inform|warn|report|let * know|tip off|tip * off|reveal|confess|explain',
  move: 'go|walk|move|head|run|enter|visit|step|wander|travel|stroll|return|descend|climb|follow|join|make my way|sneak to|sneak into|sneak down|sneak up|sneak over|creep to|slip into|cross|come|mosey|tiptoe|amble|saunter|stride|hurry|dash|rush|nip|pop|shuffle|venture|proceed|creep|duck into',
  approach: 'approach|get closer|explore|sidle up|pass by|walk by|walk past',
  leave:
    'leave|exit|flee|escape|depart|go home|get out|walk out|run away|sneak out|slip out|slip away|head out|make * getaway',
  take: 'take|get|grab|pick up|pick * up|collect|fetch|gather|borrow|pick|reach for|retrieve|seize|help myself to|snag|scoop up',
  drop: 'drop|discard|put down|put * down|set down|set * down|put back|put * back|throw away|throw * away|let go|get rid|replace|ditch|dump|abandon',
  put: 'put|set * on|place|slip|stick|tuck|pour',
  give: 'give|hand|offer|pass|present|donate|lend|sell|toss|slide|gift|return * to',
  tip: 'tip|pay|leave * tip',
  bribe: 'bribe|pay off|pay * off|buy off|buy * off|grease * palm',
  settle:
    'sit|stand|chill|lounge|lean|relax|settle|warm|take * seat|have * seat|grab * seat|find * seat|pull up|hang around|hang out|sit down',
  gesture:
    'wink|nod|smile|grin|smirk|shrug|bow|curtsy|wave|laugh|chuckle|sigh|yawn|frown|salute|hug|clap|applaud|toast|challenge|tip * hat|tip * cap|doff|raise * glass|raise * mug|raise * eyebrow|shake * hand|shake hands|high five|pay * compliment|pay * respects|pay * visit',
  perform:
    'sing|recite|spill|feign|faint|knock over|tell * joke|tell * story|tell * tale|crack * joke|play * song|play * tune|play * lute|pretend * drunk|pretend * sick|pretend * faint|pretend * choke|pretend * trip|act * drunk|fake|knock * over|spin * yarn|spin * tale',
  use: 'use|bang|clang|ring|beat on|rattle|douse|extinguish|snuff|blow out|blow * out|put out|put * out|turn off|turn * off|dim|light|kill the light|kill the lights',
  lock: 'lock|close|shut|relock',
  dose: 'drug|spike|dose|poison|sedate|lace',
  plant: 'plant',
  order:
    'order|buy|drink|purchase|serve|sip|have|treat|get * drunk|stand * drink|stand * round|stand * pint|quaff',
  wait: 'wait|z|rest|idle|linger|stay|do nothing|pass * turn|skip|end * turn|pass time|pass the time|kill time|bide|sit tight|hold on|stand still|sit and wait|sit back|sit quietly|kill * time|take * rest|take * break|take * breather|take * nap|short rest|long rest|kick back|nurse|twiddle|let * pass|dawdle|loiter',
  steal:
    'steal|swipe|pocket|snatch|nick|pinch|pilfer|filch|lift|palm|rob|nab|pickpocket|pick * pocket|pick * pockets|make off with|sleight of hand|thieve|yoink|purloin|relieve * of|liberate|burgle',
  hide: 'hide|stash|conceal|duck|crouch|lurk|sneak|stealth|blend|take cover|lie low|lay low|melt into|slip into the shadows|slip into shadows|vanish|disappear|stay hidden|stay out of sight|get out of sight|crawl under|bury|make myself scarce|keep * profile|keep out of sight|keep my head down|skulk',
  unlock:
    'unlock|open|pick * lock|pick * case|lockpick|jimmy|pry|force|crack|break into|break open|thieves tools|jiggle|try * picks|try * lockpicks|try * key|work * lock|tinker|fiddle',
  distract:
    'distract|divert|diversion|distraction|cause * distraction|cause * diversion|cause * scene|cause * commotion|create * distraction|create * diversion|make * distraction|make * diversion|make * scene|make * noise|keep * busy|keep * talking|keep * occupied|draw * attention|get * attention|misdirect|draw * away|draw * eye|stall',
  acrobatics:
    'acrobatics|tumble|flip|backflip|somersault|cartwheel|vault|leap|jump|swing|juggle|dance|handstand|perform|do * flip|do * backflip|do * somersault|do * cartwheel|do * handstand|do * trick|do * dance|climb * wall|scale|go over * wall|show off',
  attack:
    'attack|hit|punch|fight|kick|strike|slap|stab|kill|tackle|shove|smack|brawl|headbutt|whack|bash|assault|wrestle|grapple|beat|knock * out|knock out|start * fight|start * brawl|pick * fight|swing at|throw * punch|throw * chair|throw * stool|throw * bottle|throw * mug|take * swing|sneak attack|deck|clobber|thump|wallop|sucker punch|beat up|beat * up',
  detect:
    'detect|perception|perceive|listen|watch|observe|notice|eavesdrop|spy|monitor|spot|keep * eye|keep watch|keep * lookout|pay attention|stand guard|guard|overhear|keep tabs|stay alert|keep * ears|keep * eyes|look out for',
  search:
    'search|investigate|investigation|inspect|rummage|frisk|appraise|look for|look under|look behind|look inside|look through|look around for|hunt|find|dig|scour|ransack|pat down|pat * down|check for|check * for|go through|poke around|snoop|check * traps|comb|rifle|check behind|check under|check inside|root around|root through',
  insight:
    'insight|size up|size * up|sense|gauge|assess|tell if|tell whether|see if|check if|figure out|work out|read * face|read * expression|read * body language|read * intentions|get * read|judge|get * feel|vibe check|get * measure|suss|weigh up|weigh * up',
  accuse:
    'accuse|blame|denounce|confront|expose|frame|point * finger|call * thief|turn * in|arrest|call * out',
  deceive:
    'deceive|deception|lie|bluff|trick|fool|mislead|pretend|fib|dupe|tell * lie|make up|spread * rumor|spread * rumour',
  con: 'con|swindle|scam|fleece|hustle',
  persuade:
    'persuade|persuasion|convince|charm|coax|beg|plead|urge|flatter|flirt|sweet talk|talk * into|reason with|win * over|befriend|recruit|negotiate|appeal|butter|get * to|seduce|hit on|chat up|chat * up|cozy up|cosy up|schmooze|cajole|implore|suck up',
  intimidate:
    'intimidate|intimidation|threaten|menace|scare|frighten|bully|glare|growl|snarl|pressure|demand|stare down|stare * down|loom|crack * knuckles|strong arm|get in * face',
  blackmail: 'blackmail|extort|shake down|shake * down',
  dissuade: 'dissuade|discourage|talk * out|talk * down',
  hush: 'hush|silence|shush',
  peace: 'reconcile|make peace',
  send: 'send|lure',
  read_minds:
    'read minds|read mind|read * mind|read * minds|read * thoughts|mind read|mindread|telepathy|use telepathy|use mind reading|probe|detect thoughts|cast detect thoughts|hear * thoughts|listen * thoughts|look * mind|peek * mind|peek * thoughts|peer * thoughts|look * thoughts|peer * mind|scan * minds|scan * mind|get inside * head|look inside * head|get into * head',
  see_future:
    'see future|see * future|foresee|foretell|prophesy|prophecy|predict|scry|divine|gaze|vision|future sight|use future sight|cast future sight|have * vision|has * vision|get * vision|look * future|peer * future|peek * future|glimpse|read * future|tell * future|tell * fortune|gaze * future|view * future|show * future|buy * vision|see what will|see what happens|consult * future',
  change_future:
    'change future|change * future|change fate|change * fate|change destiny|alter|rewrite|write|fate|bend fate|twist fate|edit * future|decree|make it so',
};
