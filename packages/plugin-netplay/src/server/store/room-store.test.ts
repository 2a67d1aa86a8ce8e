import { openTestDatabase } from '@fourship/kit/testing/server';
import { testRoomStore } from './room-store.fixture.ts';

testRoomStore(async () => openTestDatabase());
