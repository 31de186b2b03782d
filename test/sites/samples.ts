/** A small site for each tool. Two pages in different folders share text wherever that is hard to get right. */
import { createHash } from 'node:crypto';

const WORDS_PER_LINE = 9;

/** Two lines of words that no other number's paragraph has. The second starts with `indent`. */
export function prose(number: number, indent = '') {
  const letters = createHash('sha512')
    .update(String(number))
    .digest('base64')
    .toLowerCase()
    .replace(/[^a-z]/g, 'e');
  const words = letters.match(/.{4}/g)!;
  const [first, second] = [0, WORDS_PER_LINE].map((start) => words.slice(start, start + WORDS_PER_LINE).join(' '));
  return `Case ${first}\n${indent}${second}.`;
}

const oneLine = (number: number) => prose(number).replace('\n', ' ');
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';
const FENCE = '```';

const rstPage = (name: string) => `${name}
=====

${name === 'One' ? prose(1) : oneLine(1)}

${prose(2)} See :doc:\`other\`, |product|, home_ and [#note]_.

Setting up
----------

${prose(3)}::

    $ make install

.. image:: picture.svg

.. code-block:: python

   first = 1

   second = 2

Details
~~~~~~~

- ${prose(4, '  ')}
- ${prose(5, '  ')}

  ${prose(6, '  ')}

.. note:: ${prose(7, '   ')}

   ${prose(8, '   ')}

Only in ${name}
------------

.. versionadded:: 2.0
   ${prose(9, '   ')}

.. versionchanged:: 2.1

   ${prose(10, '   ')}

Term of ${name}
    ${prose(11, '    ')}

${prose(12)}

    A quotation of ${name}.

.. function:: call_${name}()

   ${prose(13, '   ')}

   :param value: ${prose(14, '      ')}

.. list-table::

   * - ${name}
     - ${prose(15, '       ')}

.. |product| replace:: Product ${name}
.. _home: https://example.com/${name}
.. [#note] The note of ${name}.
`;

const adocPage = (name: string) => `= ${name}
:product: Product ${name}

${name === 'One' ? prose(1) : oneLine(1)}

${prose(2)} See {product} and <<setup>>.footnote:[A note.]

[[setup]]
== Setting up

${prose(3)}

[source,java]
----
first();

second();
----

=== Details

. ${prose(4)}
. ${prose(5)}
+
${prose(6)}

NOTE: ${prose(7)}

== Only in ${name}

[TIP]
====
${prose(8)}

Tip of ${name}.
====

Term of ${name}::
${prose(9)}

|===
|${name} |${oneLine(10)}
|===

ifdef::product[]
${prose(11)}
endif::[]
`;

const frontMatter = (name: string) => (name === 'One' ? '---\ntitle: One\n---\n\n' : '');

const markdownPage = (name: string, own: string) => `${frontMatter(name)}# ${name}

${name === 'One' ? prose(1) : oneLine(1)}

${prose(2)} See [the other](./other.md) and ![a picture](./picture.svg).

${prose(3)} See [home] and a note.[^note]

## Setting up

${prose(4)} Use \`{braces}\` and <kbd>Tab</kbd>.

${FENCE}js
first();

second();
${FENCE}

${prose(5)}

- ${prose(6, '  ')}
- ${prose(7, '  ')}

## Only in ${name}

1.  Step of ${name}.

    ${prose(8, '    ')}

> ${prose(9, '> ')}

| Name | Text |
|---|---|
| ${name} | ${oneLine(10)} |

${own}

[home]: https://example.com/${name}
[^note]: The note of ${name}.
`;

const latexPage = (name: string) => String.raw`\section{${name}}

${name === 'One' ? prose(1) : oneLine(1)}

${prose(2)} See page~\pageref{end}.\footnote{A note.}

\subsection{Setting up}

${prose(3)} % A comment.

\begin{verbatim}
first {

second
\end{verbatim}

\begin{itemize}
  \item ${prose(4, '  ')}
  \item ${prose(5, '  ')}
\end{itemize}

${prose(6)}
\[ ${name} \]

{\bfseries Only in ${name}.

${prose(7)}

End of ${name}.}
`;

/** The second page has the line ends of Windows. */
function twoPages(folder: string, ending: string, page: (name: string) => string) {
  return {
    [`${folder}one${ending}`]: page('One'),
    [`${folder}deep/two${ending}`]: page('Two').replaceAll('\n', '\r\n'),
  };
}

/** Each page has neighbours of the same names, so that one relative link leads to different files. */
function markdownPages(folder: string, own: (name: string) => string) {
  return {
    ...twoPages(folder, '.md', (name) => markdownPage(name, own(name))),
    [`${folder}other.md`]: '# Other\n',
    [`${folder}deep/other.md`]: '# Other below\n',
    [`${folder}picture.svg`]: PICTURE,
    [`${folder}deep/picture.svg`]: PICTURE.replace('1', '2'),
  };
}

const hugoOwn = (name: string) =>
  `{{< box >}}\n\n${prose(11)}\n\n{{< /box >}}\n\n${name}.\n\n${prose(12)} {{< year >}}`;
const HUGO = {
  'hugo.toml': `disableKinds = ['taxonomy', 'term']\n[markup.goldmark.renderer]\nunsafe = true\n`,
  'layouts/_default/single.html': '{{ .TableOfContents }}{{ .Summary }}{{ .Content }}',
  'layouts/_default/list.html': '{{ range site.RegularPages }}{{ .RelPermalink }}{{ end }}',
  'layouts/shortcodes/box.html': '<pre>{{ .Inner }}</pre>',
  'layouts/shortcodes/year.html': '2020',
  ...markdownPages('content/', hugoOwn),
};

const wayToTop = (name: string) => (name === 'One' ? '' : '../');

const docusaurusOwn = (name: string) => `import Tabs from '@theme/Tabs';
import TabItem from '@theme/TabItem';

export const Who = () => '${name}';

:::tip

${prose(11)}

:::

<Tabs>
  <TabItem value="${name}">

  ${prose(12, '  ')}

  </TabItem>
</Tabs>

${prose(13)} By <Who />.

${name} again.

${prose(14)} See [it](${wayToTop(name)}other.md#other) and ![it](${wayToTop(name)}picture.svg).`;

export const SAMPLES = {
  Sphinx: {
    'conf.py': `project = 'Sample'\n`,
    'index.rst': 'Index\n=====\n\n.. toctree::\n   :glob:\n\n   *\n   deep/*\n',
    ...twoPages('', '.rst', rstPage),
    'other.rst': 'Other\n=====\n',
    'deep/other.rst': 'Other below\n===========\n',
    'picture.svg': PICTURE,
    'deep/picture.svg': PICTURE.replace('1', '2'),
  },
  Asciidoctor: twoPages('', '.adoc', adocPage),
  Antora: {
    'antora.yml': 'name: sample\nversion: ~\n',
    'modules/ROOT/pages/one.adoc': adocPage('One'),
    'modules/more/pages/deep/two.adoc': adocPage('Two'),
  },
  MkDocs: {
    'mkdocs.yml': `site_name: Sample
markdown_extensions:
  - admonition
  - footnotes
  - pymdownx.superfences
  - pymdownx.snippets:
      base_path: !relative $docs_dir
      check_paths: true
`,
    ...markdownPages('docs/', (name) => `!!! note\n    ${prose(11, '    ')}\n\n    Note of ${name}.`),
  },
  VitePress: {
    '.vitepress/config.mjs': 'export default {};\n',
    ...markdownPages('', (name) => `::: tip ${name}\n${prose(11)}\n:::`),
  },
  Docusaurus: {
    'package.json': '{}',
    'docusaurus.config.js': `module.exports = {
  title: 'Sample',
  url: 'https://example.com',
  baseUrl: '/',
  onBrokenLinks: 'ignore',
  presets: [['classic', { blog: false }]],
};
`,
    ...markdownPages('docs/', docusaurusOwn),
  },
  MDX: {
    'package.json': '{ "devDependencies": { "@mdx-js/esbuild": "3" } }',
    ...twoPages('', '.mdx', (name) => markdownPage(name, `${prose(11)} {1 + 1}`).replace(/^---[^]*?---\n\n/, '')),
  },
  Hugo: HUGO,
  HugoWithInclude: {
    ...HUGO,
    'layouts/shortcodes/include.html': '{{ with site.GetPage (.Get 0) }}{{ .RenderShortcodes }}{{ end }}',
    'content/_common/_index.md': '---\nbuild:\n  list: never\n  render: never\n---\n',
  },
  LaTeX: {
    'main.tex': String.raw`\documentclass{article}
\begin{document}
\input{one}
\input{deep/two}
\label{end}
\end{document}
`,
    ...twoPages('', '.tex', latexPage),
  },
} satisfies Record<string, Record<string, string>>;

export type ToolName = keyof typeof SAMPLES;
