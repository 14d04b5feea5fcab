// Copies each check in checks/ into its example, where JSON holds it as one long line. Run `npx biome format --write examples` after.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const at = (path) => new URL(path, import.meta.url);

for (const fileName of readdirSync(at('checks'))) {
  const [example, goalName] = fileName.split('.');
  const file = JSON.parse(readFileSync(at(`${example}.json`), 'utf8'));
  const goals = file.purpose.success_criteria ?? file.purpose.stages.flatMap(({ criteria }) => criteria);
  const goal = goals.find(({ key }) => key === goalName.replaceAll('-', '_'));
  goal.evaluator_code = readFileSync(at(`checks/${fileName}`), 'utf8');
  writeFileSync(at(`${example}.json`), JSON.stringify(file));
}
