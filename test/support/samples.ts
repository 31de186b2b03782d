export const P =
  'Before you upgrade the server, stop the scheduler and copy the data folder to another disk. The upgrade rewrites the index and cannot be undone, so keep that copy for 30 days.';
export const Z = '升级服务器之前，请先停止调度程序，并把数据目录复制到另一块磁盘。升级会重写索引且无法撤销，因此请将副本保留三十天。';
export const Z_TRADITIONAL = '升級服務器之前，請先停止調度程序，並把數據目錄複製到另一塊磁盤。升級會重寫索引且無法撤銷，因此請將副本保留三十天。';
export { KEYS, NETWORK, QUOTA_ZH, RESTORE } from '../editor/paragraphs';
