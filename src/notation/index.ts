/**
 * A finished Tag Team game as a short text that players can read and paste into a chat.
 *
 * @packageDocumentation
 */
export { formatRecord, type FormatRecordOptions, type FormattedRecord } from './format.js';
export { parseRecord, type ParsedRecord, type ParseRecordOptions } from './parse.js';
