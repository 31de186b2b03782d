export { KEYS, NETWORK, QUOTA_ZH, RESTORE } from '../editor/paragraphs';

/** One paragraph, in English and in Chinese. It has a number and a negation, for tests to change. */
export const P =
  'Before you upgrade the server, stop the scheduler and copy the data folder to another disk. ' +
  'The upgrade rewrites the index and cannot be undone, so keep that copy for 30 days.';
export const Z =
  '升级服务器之前，请先停止调度程序，并把数据目录复制到另一块磁盘。升级会重写索引且无法撤销，因此请将副本保留三十天。';
export const Z_TRADITIONAL =
  '升級服務器之前，請先停止調度程序，並把數據目錄複製到另一塊磁盤。升級會重寫索引且無法撤銷，因此請將副本保留三十天。';

/** The same, in other words. */
export const P_REWORDED =
  'Keep a copy of the data folder on another disk for 30 days, since a server upgrade cannot be reversed ' +
  'once it has rewritten the index. Stop the scheduler first.';
export const Z_REWORDED =
  '由于升级服务器会重写索引，事后无法撤销，务必提前停止调度程序，将数据目录的副本放到别的磁盘上并保留三十天。';
