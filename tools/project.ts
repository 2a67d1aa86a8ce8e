import { projectAt, type Project } from '@fourship/build';
import config from '../fourship.config.ts';
import { ROOT } from './paths.ts';

/** This repository, which is a project like any other. */
export const project: Project = projectAt(ROOT, config);
