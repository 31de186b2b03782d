/** Installs packages of Debian and the systems derived from it. */
import { findPrograms, runProgram } from './programs';

/** Only root may. A script never asks for a password. */
export function canInstallSystemPackages(): boolean {
  return process.getuid?.() === 0 && findPrograms('apt-get').length > 0;
}

export function installSystemPackages(names: string[]): void {
  console.error(`Installing ${names.join(' and ')} with apt-get`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  runProgram('apt-get', ['update'], { env });
  runProgram('apt-get', ['install', '-y', ...names], { env });
}
