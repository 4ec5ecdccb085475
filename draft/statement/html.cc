#include <gumbo.h>

#include <algorithm>
#include <array>
#include <span>

#include "base/at_scope_end.h"
#include "base/text.h"
#include "draft/statement/plain_text.h"

namespace sharklab::draft {
namespace {

constexpr std::array kBlockTags = {GUMBO_TAG_P,  GUMBO_TAG_DIV, GUMBO_TAG_LI,  GUMBO_TAG_BR,
                                   GUMBO_TAG_TR, GUMBO_TAG_H1,  GUMBO_TAG_H2,  GUMBO_TAG_H3,
                                   GUMBO_TAG_H4, GUMBO_TAG_H5,  GUMBO_TAG_PRE, GUMBO_TAG_SECTION};

std::string_view AttributeOf(const GumboElement& element, const char* name) {
  const GumboAttribute* const attribute = gumbo_get_attribute(&element.attributes, name);
  return attribute == nullptr ? "" : attribute->value;
}

// A saved page has each formula as it was drawn, and its TeX too. Only the TeX is kept.
bool IsHidden(const GumboElement& element) {
  if (element.tag == GUMBO_TAG_SCRIPT) return !AttributeOf(element, "type").starts_with("math/tex");
  const std::string_view classes = AttributeOf(element, "class");
  return element.tag == GUMBO_TAG_STYLE || element.tag == GUMBO_TAG_HEAD ||
         classes.starts_with("MathJax_") || classes == "katex-html" ||
         (classes == "MathJax" && element.tag == GUMBO_TAG_SPAN) ||
         std::string_view(element.original_tag.data, element.original_tag.length)
             .starts_with("<mjx-assistive-mml") ||
         std::string_view(element.original_tag.data, element.original_tag.length)
             .starts_with("<mrow");
}

void AddText(const GumboNode& node, int depth, std::string& text) {
  // No statement is nested more deeply, and the stack must hold it.
  constexpr int kDeepest = 200;
  if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) text += node.v.text.text;
  if (node.type != GUMBO_NODE_ELEMENT || depth > kDeepest || IsHidden(node.v.element)) return;
  const GumboElement& element = node.v.element;
  const bool is_block = std::ranges::count(kBlockTags, element.tag) > 0;
  const bool is_cell = element.tag == GUMBO_TAG_TD || element.tag == GUMBO_TAG_TH;
  const bool is_script = element.tag == GUMBO_TAG_SUP || element.tag == GUMBO_TAG_SUB;
  if (is_block) text += '\n';
  if (is_script) text += element.tag == GUMBO_TAG_SUP ? "^{" : "_{";
  std::string inner;
  for (void* const child : std::span(element.children.data, element.children.length))
    AddText(*static_cast<const GumboNode*>(child), depth + 1, inner);
  text += element.tag == GUMBO_TAG_TR ? Replaced(inner, "\n", "") : inner;
  if (is_script) text += '}';
  if (is_cell) text += '\t';
  if (is_block) text += '\n';
}

}  // namespace

std::string TextOfHtml(const std::string& html) {
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  GumboOutput* const page = gumbo_parse_with_options(&options, html.data(), html.size());
  const AtScopeEnd free_it([&] { gumbo_destroy_output(&options, page); });
  std::string text;
  AddText(*page->root, 0, text);
  return text;
}

}  // namespace sharklab::draft
