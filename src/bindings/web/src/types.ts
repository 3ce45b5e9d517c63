// The package's public types.
export type {
  ErrorCode,
  EventType,
  Gait,
  OrderKind,
  ParameterKind,
  ReasonCode,
  Side,
  SpotVerdict,
  State,
  Way,
} from '../generated/names.js';
export * from './api.js';
export * from './levels.js';
export * from './values.js';
