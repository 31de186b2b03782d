/** What Word and PowerPoint files have in common: the Open Packaging Conventions (ECMA-376, part 2). */
import { posix } from 'node:path';
import { type Archive, resolvePart } from './archive';
import { type Properties, propertiesOf } from './content';

/** Starts the container in which Office keeps both its old formats and encrypted files. */
const OLE_SIGNATURE = Buffer.from('d0cf11e0', 'hex');

export interface Relationship {
  id?: string;
  /** The last word of its type, such as "slide". */
  kind: string;
  /** Of the part that it leads to. */
  path: string;
}

export function isOldOrEncrypted(bytes: Buffer): boolean {
  return bytes.subarray(0, OLE_SIGNATURE.length).equals(OLE_SIGNATURE);
}

/** The parts that a part refers to. */
export async function relationshipsOf(archive: Archive, part: string): Promise<Relationship[]> {
  const list = await archive.optionalXml(posix.join(posix.dirname(part), '_rels', `${posix.basename(part)}.rels`));
  return list.children('Relationship').map((relationship) => ({
    id: relationship.attribute('Id'),
    kind: posix.basename(relationship.attribute('Type') ?? ''),
    path: resolvePart(part, relationship.attribute('Target') ?? ''),
  }));
}

export async function readProperties(archive: Archive): Promise<Properties | undefined> {
  const core = await archive.optionalXml('docProps/core.xml');
  return propertiesOf(core.child('creator')?.text(), core.child('lastModifiedBy')?.text());
}
