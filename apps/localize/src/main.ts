import { Project } from './project.js';
import { update } from './update.js';

try {
  const project = new Project();
  await update(project);
  for (const language of project.config.targetLocales) {
    const missing = project.untranslatedIn(language).length;
    console.log(
      `${language}: ${missing} of ${project.messages.length} messages lack a translation`,
    );
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
