import { entry } from '../../engine/id.ts';
import { ABILITIES, abilityModifier, proficiencyBonus, SKILLS, skillBonus } from '../../engine/skills.ts';
import { conditionsOf, type View } from '../../engine/view.ts';
import { capitalise, listOf } from '../../language/template.ts';
import { inventoryText, mannersOf } from '../../rules/common/describe.ts';
import { ACCENT, pad, paragraph, type Row } from '../rows.ts';

const SKILL_WIDTH = 25;
const SKILL_COLUMNS = 3;

const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);

export function sheetRows(view: View, part: string, width: number): Row[] {
  const { self, stage, round } = view;
  const { name, description, sheet } = entry(stage.cast, self.id);
  const skills = SKILLS.filter((skill) => skill !== 'Wisdom').toSorted();
  const depth = Math.ceil(skills.length / SKILL_COLUMNS);
  const skillRows = Array.from({ length: depth }, (_, row) =>
    skills
      .filter((_, index) => index % depth === row)
      .map((skill) => {
        const bold = sheet.proficient.includes(skill);
        return {
          text: pad(`${bold ? '●' : '○'} ${signed(skillBonus(sheet, skill))} ${skill}`, SKILL_WIDTH),
          bold,
          dim: !bold,
        };
      }),
  );
  const manners = mannersOf({ conditions: conditionsOf(self, round), watching: self.watching?.target }, view);
  return [
    [
      { text: capitalise(name), bold: true, colour: ACCENT },
      {
        text: ` · level ${sheet.level}${part === self.id ? '' : ` ${part}`} · proficiency ${signed(proficiencyBonus(sheet.level))}`,
      },
    ],
    ...paragraph({ text: description, italic: true }, width),
    [],
    ABILITIES.flatMap(
      (ability): Row => [
        { text: `${ability} `, bold: true },
        { text: pad(`${sheet.abilities[ability]} ${signed(abilityModifier(sheet.abilities[ability]))}`, 8) },
      ],
    ),
    [],
    ...skillRows,
    [],
    ...paragraph(
      { text: `${inventoryText(view)}${manners.length > 0 ? ` You are ${listOf(manners)}.` : ''}` },
      width,
    ),
  ];
}
