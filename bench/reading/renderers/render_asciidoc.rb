# Reads a JSON list of AsciiDoc files, and prints a JSON list of their HTML. Each file is rendered alone: nothing is
# included, and an attribute that another file sets is empty. Both sides of a condition are shown.
require 'asciidoctor'
require 'json'

INCLUDE_OR_CONDITION = /^(?:include[\w-]*|ifn?def|ifeval|endif)::.*\[.*\]\r?\n/
ATTRIBUTES = { 'attribute-missing' => 'drop', 'experimental' => '', 'showtitle' => '' }.freeze
# A link whose address starts with an attribute. It is a link only if that attribute holds an address.
LINK_FROM_ATTRIBUTE = /(?<![:\w\/\\}])\{([\w-]+)\}[^\s\[\]`]*\[/

# A cross-reference with no text of its own is named by its target, which is not the author's words.
class Converter < Asciidoctor::Converter.for('html5')
  register_for 'html5'

  def convert_inline_anchor(node)
    node.type == :xref && !node.text ? ' ' : super
  end
end

def render(file)
  source = File.read(file, encoding: 'utf-8').gsub(INCLUDE_OR_CONDITION, '')
  addresses = source.scan(LINK_FROM_ATTRIBUTE).flatten.to_h { |name| [name, 'https://example.org/'] }
  Asciidoctor.convert(source, attributes: ATTRIBUTES.merge(addresses), logger: nil)
end

puts JSON.generate(JSON.parse($stdin.read).map { |file| render(file) })
