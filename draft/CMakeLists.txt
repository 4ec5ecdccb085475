sharklab_library(draft
  SOURCES bounding.cc draft.cc spec_writer.cc stated_facts.cc
          layout/choice.cc layout/columns.cc layout/kinds.cc layout/layout.cc layout/search.cc
          layout/steps.cc
          statement/chains.cc statement/formula.cc statement/html.cc statement/marks.cc
          statement/phrases.cc statement/placing.cc statement/plain_text.cc statement/statement.cc
          values/facts.cc values/graphs.cc values/numbers.cc values/orders.cc values/texts.cc
  USES sharklab_generators sharklab_syntax)
target_link_libraries(sharklab_draft PRIVATE PkgConfig::gumbo)
