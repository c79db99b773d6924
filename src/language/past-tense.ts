const IRREGULAR: Record<string, string> = Object.fromEntries(
  `be:was have:had do:did go:went come:came become:became begin:began bend:bent bet:bet bid:bid bind:bound bite:bit blow:blew
  break:broke bring:brought build:built burst:burst buy:bought cast:cast catch:caught choose:chose cling:clung creep:crept cut:cut
  deal:dealt dig:dug draw:drew drink:drank drive:drove eat:ate fall:fell feed:fed feel:felt fight:fought find:found flee:fled
  fling:flung fly:flew forget:forgot get:got give:gave grind:ground grow:grew hang:hung hear:heard hide:hid hit:hit hold:held
  hurt:hurt keep:kept kneel:knelt know:knew lay:laid lead:led leap:leapt leave:left lend:lent let:let light:lit lose:lost
  make:made meet:met pay:paid put:put read:read ride:rode ring:rang rise:rose run:ran say:said see:saw seek:sought sell:sold
  send:sent set:set shake:shook shoot:shot shut:shut sing:sang sink:sank sit:sat slay:slew sleep:slept slide:slid sling:slung
  slit:slit speak:spoke spend:spent spill:spilt spin:spun spit:spat split:split spread:spread spring:sprang stand:stood
  steal:stole stick:stuck sting:stung strike:struck swear:swore sweep:swept swim:swam swing:swung take:took teach:taught
  tear:tore tell:told think:thought throw:threw thrust:thrust tread:trod wake:woke wear:wore weave:wove weep:wept win:won
  wind:wound wring:wrung write:wrote`
    .split(/\s+/)
    .map((pair) => pair.split(':')),
);

export function pastOf(verb: string): string {
  if (Object.hasOwn(IRREGULAR, verb)) return IRREGULAR[verb] as string;
  if (verb.endsWith('e')) return `${verb}d`;
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ied`;
  return /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(verb) ? `${verb}${verb.at(-1)}ed` : `${verb}ed`;
}

/** A template with each of its verbs put into the past. */
export function inThePast(template: string): string {
  return template.replace(/\[(\w+)\]/g, (_, verb: string) => (verb === 'be' ? '[was]' : pastOf(verb)));
}
