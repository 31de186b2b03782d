/** Opens an OpenDocument text, and puts its parts together. */
import * as l10n from '@vscode/l10n';
import { InputError } from '../../../platform/errors';
import { Archive } from '../archive';
import { type Content, propertiesOf, withoutPages } from '../content';
import { withHeadings } from '../headings';
import { OutlineNumbers } from './outline-numbers';
import { Styles } from './styles';
import { TextReader } from './text-reader';

async function refuseEncrypted(archive: Archive): Promise<void> {
  const manifest = await archive.optionalXml('META-INF/manifest.xml');
  if (manifest.descendants('encryption-data').length > 0) throw new InputError(l10n.t('password-protected'));
}

export async function extract(bytes: Buffer): Promise<Content> {
  const damagedReason = l10n.t('damaged, or not an OpenDocument text');
  const archive = await Archive.open(bytes, damagedReason);
  await refuseEncrypted(archive);
  const content = await archive.xml('content.xml');
  const body = content.child('body')?.child('text');
  if (!body) throw new InputError(damagedReason);

  const commonStyles = (await archive.optionalXml('styles.xml')).child('styles');
  const reader = new TextReader(body, {
    styles: new Styles(commonStyles, content.child('automatic-styles')),
    numbers: new OutlineNumbers(commonStyles?.child('outline-style')),
  });
  const paragraphs = withHeadings(reader.paragraphs);
  const meta = (await archive.optionalXml('meta.xml')).child('meta');
  const hasPages = reader.pages.agreesWith(meta?.child('document-statistic')?.attribute('page-count'));
  return {
    paragraphs: hasPages ? paragraphs : withoutPages(paragraphs),
    properties: propertiesOf(meta?.child('initial-creator')?.text(), meta?.child('creator')?.text()),
  };
}
