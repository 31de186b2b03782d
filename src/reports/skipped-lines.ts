export { type SkippedLine, skippedLines } from '../documents/skipped-lines';
