import { temporaryFolder } from '@fourship/kit/testing/server';
import { testBoards } from '../testing/suite.fixture.ts';

testBoards(async () => ({ data: temporaryFolder() }));
