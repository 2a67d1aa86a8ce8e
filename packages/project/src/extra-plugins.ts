/** The rest of Fourship's own plugins, by id. A new project's README offers each, and `--full` starts with them all. */
export const EXTRA_PLUGINS: Readonly<Record<string, string>> = {
  arsenal: 'More hulls, weapons and aimed guns',
  boards: 'Daily and weekly leaderboards',
  career: 'Goals, unlocks, paints and a codex',
  debrief: 'A plot of the run and awards, in the results',
  heat: 'Ten levels of difficulty',
  links: 'Cards that arm the line between pilots',
  objectives: 'Optional objectives in a run',
  'phone-pads': 'Phones as pads',
  pings: 'Pings and a wheel of phrases',
  relics: 'Cards that change a rule',
  sectors: 'Four more places, with terrain and bosses',
  share: 'Links to any moment of a run',
};
