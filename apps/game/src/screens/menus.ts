export { Pause } from './pause.tsx';
export { Results } from './results.tsx';
export { Title } from './title.tsx';
