export { Pause } from './pause.tsx';
export { PilotResults, RunFacts, RunScore } from './results-panels.tsx';
export { Results } from './results.tsx';
export { Title } from './title.tsx';
