"""Emphasis and links, by Python-Markdown, and the stashed spans put back among them."""

import re
from copy import deepcopy
from html import escape
from xml.etree.ElementTree import Element

from lxml import html
from lxml.html import HtmlElement
from lxml.html.builder import E
from markdown import Markdown
from markdown.inlinepatterns import ReferenceInlineProcessor, SimpleTagInlineProcessor

from livechalk.lecture import Lecture
from livechalk.markup import limits, links
from livechalk.markup.cjk import HAN
from livechalk.markup.outline import BARE
from livechalk.markup.source import Source, reporter
from livechalk.markup.spans import Scanner
from livechalk.markup.stash import Stash
from livechalk.markup.tags import BLOCK_TAG

# The scanner has already dealt with these.
SCANNED = ("backtick", "escape", "autolink", "automail", "html", "entity")
# Words are required, which leaves regular expressions such as ^[a-z] alone.
FOOTNOTE_IN_PLACE = rf"(\^)\[(?=[^\[\]]*?(?:\s[^\]]|[{HAN}]))([^\[\]]++)\]"
OWN_BLOCKS = ("x-block", "x-code", "x-container", "x-contents", "x-footnote")
# Blocks, the author's HTML and emphasis each nest, and a list takes two elements a level.
TOO_DEEP = "/".join("*" * 4 * limits.NESTING)


class Reference(ReferenceInlineProcessor):
    RE_LINK = re.compile(r"\[([^\[\]]*)\]")  # with no space before it: `[1] [2]` is two links


def new_markdown() -> Markdown:
    markdown = Markdown(
        output_format="html",
        extensions=["tables", "pymdownx.tilde", "pymdownx.mark"],
        extension_configs={
            "pymdownx.tilde": {"subscript": False, "smart_delete": False, "punctuation": False},
            "pymdownx.mark": {"smart_mark": False, "punctuation": False},
        },
    )
    patterns = markdown.inlinePatterns
    for name in SCANNED:
        patterns.deregister(name)
    patterns.register(Reference(r"(?<!!)\[", markdown), "reference", 170)
    patterns.register(SimpleTagInlineProcessor(FOOTNOTE_IN_PLACE, "x-footnote"), "footnote", 110)
    return markdown


def render(root: Element, markdown: Markdown, stash: Stash) -> HtmlElement:
    """The finished tree for a tree of blocks whose prose is still Markdown."""
    check_sizes(root)
    for listing in root.iterfind(".//div[@class='chart wide']//ul"):
        listing.set("loose", "")
    markdown.treeprocessors["inline"].run(root)
    check_depth(root, 1, 0)
    markdown.treeprocessors["unescape"].run(root)  # emphasis escapes the _ in **learning_rate**
    for element in root.iter():
        tidy(element, stash)
    tree = to_tree(stash.as_html(re.sub(f"</?{BARE}[^>]*>", "", markdown.serializer(root))))
    wrap_loose_text(tree)
    return tree


def wrap_loose_text(tree: HtmlElement) -> None:
    """Text that follows a block of HTML gets a paragraph, since the page lays out only blocks."""
    paragraph = None
    for child in list(tree):
        if BLOCK_TAG.match(f"<{child.tag!s}>") or child.tag in OWN_BLOCKS:
            paragraph = None
            if child.tail and child.tail.strip():
                paragraph = E.p(child.tail)
                child.tail = None
                child.addnext(paragraph)
        else:
            if paragraph is None:
                child.addprevious(paragraph := E.p())
            paragraph.append(child)


def plain_line(lecture: Lecture, text: str, line: int, tag: str) -> HtmlElement:
    """An element for a title that is not Markdown, but may hold maths and code."""
    source, stash = Source([], reporter(lecture)), Stash()
    source.line = line
    markup = stash.as_html(escape(Scanner(source, stash).scan(text, wraps=False)))
    element = to_tree(f"<body>{markup}</body>")
    element.tag = tag
    return element


def check_sizes(root: Element) -> None:
    line = 1
    for element in root.iter():
        line = int(element.get("data-line", line))
        if len(element.text or "") > limits.PARAGRAPH_CHARACTERS:
            size = f"{limits.PARAGRAPH_CHARACTERS:,} characters"
            raise limits.Unreadable(line, f"this paragraph is over {size}; split it with blank lines")
        limits.check_nesting(bracket_depth(element.text or ""), line)


def bracket_depth(text: str) -> int:
    """How deep pairs of brackets nest. Python-Markdown reads the inside of each pair again."""
    deepest_within = [0]
    for bracket in re.findall(r"[\[\]]", text):
        if bracket == "[":
            deepest_within.append(0)
        elif len(deepest_within) > 1:
            depth = deepest_within.pop() + 1
            deepest_within[-1] = max(deepest_within[-1], depth)
    return max(deepest_within)


def check_depth(element: Element, line: int, depth: int) -> None:
    """Emphasis nests too. Blocks, which have lines of their own, were checked as they were read."""
    if "data-line" in element.attrib:
        line, depth = int(element.attrib["data-line"]), 0
    limits.check_nesting(depth, line)
    for child in element:
        check_depth(child, line, depth + 1)


def tidy(element: Element, stash: Stash) -> None:
    if target := stash.find(element.get("href") or element.get("src") or ""):
        element.attrib |= target.attributes
    for name, value in list(element.items()):
        element.set(name, stash.as_text(value))
    if element.tag == "img" and "|" in element.attrib["alt"]:
        element.attrib["alt"], size = links.take_size(links.OBSIDIAN_SIZE, element.attrib["alt"])
        element.attrib |= size
    elif element.tag in ("ul", "ol") and element.attrib.pop("loose", None) is None:
        for paragraph in element.iterfind("li/p"):
            paragraph.tag, paragraph.tail = BARE, None


def to_tree(body: str) -> HtmlElement:
    tree = deepcopy(html.document_fromstring(body)[0])
    tree.tag = "div"
    if too_deep := tree.xpath(TOO_DEEP):  # past 255 levels the HTML parser would drop text silently
        raise limits.nested_too_deeply(int(too_deep[0].get("data-line", 1)))
    for address in list(tree.iter("x-address")):
        if next(address.iterancestors("a"), None) is None:
            address.tag = "a"
        else:
            address.drop_tag()
    for code in tree.xpath(".//div[@class='table-scroll']//code"):
        code.text = code.text and code.text.replace("\\|", "|")
    return tree
