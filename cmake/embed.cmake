# Writes OUTPUT, a C++ file that defines sharklab::embedded::SYMBOL as the bytes of INPUT.
file(READ "${INPUT}" hex HEX)
string(REGEX REPLACE "(................................)" "\\1\"\n\"" hex "${hex}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes "${hex}")
file(SIZE "${INPUT}" size)
file(WRITE "${OUTPUT}" "#include <string_view>
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
namespace sharklab::embedded {
extern const std::string_view ${SYMBOL};
const std::string_view ${SYMBOL}{\"${bytes}\", ${size}};
}
")
