// Stryker's own command takes no arguments of ours, so the game reaches its settings this way.
import { Stryker } from '@stryker-mutator/core';

process.env.GAME = process.argv[2];
await new Stryker({}).runMutationTest();
