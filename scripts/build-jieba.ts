/** A step of `npm install`: compiles nodejieba. DupLens runs without it, so a failure is only a warning. */
import { printFailure } from './failure';
import { buildJieba, isJiebaBuilt, JIEBA_ADVICE } from './jieba';

if (!isJiebaBuilt()) {
  console.error('Compiling nodejieba');
  try {
    buildJieba();
  } catch (error) {
    printFailure(error);
    console.error(`nodejieba was not built, so Intl.Segmenter will cut Chinese into words. ${JIEBA_ADVICE}`);
  }
}
