export { Pause } from './pause.tsx';
export { PilotResults, RunFacts } from './results-panels.tsx';
export { Results } from './results.tsx';
export { Title } from './title.tsx';
