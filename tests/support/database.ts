// What storage needs of a browser, for unit tests. Like one over plain HTTP, it has no locks.
import 'fake-indexeddb/auto';
import { vi } from 'vitest';

vi.stubGlobal('navigator', {});
