// .ci/web runs these tests outside the checkout, and says where that and its build are.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const { KITE_ROOT, KITE_BUILD_DIR, KITE_TEST_DATA } = process.env;
if (!KITE_ROOT || !KITE_BUILD_DIR) throw new Error('run these tests with .ci/web');

export const inCheckout = (...path) => join(KITE_ROOT, ...path);
export const textOf = (...path) => readFileSync(inCheckout(...path), 'utf8');
export const kiteCommand = join(KITE_BUILD_DIR, 'bin/kite');
export const installed = dirname(fileURLToPath(import.meta.resolve('kite-follow/package.json')));

export const inData = (...path) => join(KITE_TEST_DATA, ...path);
export const needsData = { skip: KITE_TEST_DATA ? false : 'KITE_TEST_DATA is not set' };
