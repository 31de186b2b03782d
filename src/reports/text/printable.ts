export { printableLine as printable } from '../../engine/text/printable';
