// Included before a C++ function, whose main uses it; see ../calls.h. It is C++11.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <vector>

#ifdef SHARKLAB_USES_STD
using namespace std;  // NOLINT(google-global-names-in-headers): the site does so
#endif

#ifdef SHARKLAB_NEEDS_ListNode
struct ListNode {
  int val;
  ListNode* next;
  ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
};
#endif

#ifdef SHARKLAB_NEEDS_TreeNode
struct TreeNode {
  int val;
  TreeNode* left;
  TreeNode* right;
  TreeNode(int value = 0, TreeNode* lower = nullptr, TreeNode* higher = nullptr)
      : val(value), left(lower), right(higher) {}
};
#endif

namespace sharklab {

// <ctime> would take names such as `time` and `clock` from the function.
int ReadClock(int clock, long* seconds_and_nanoseconds) __asm__("clock_gettime");

#if __cplusplus >= 201402L
template <typename Lambda>
struct Recursive {
  Lambda lambda;

  template <typename... Arguments>
  decltype(auto) operator()(Arguments&&... arguments) {
    return lambda(*this, static_cast<Arguments&&>(arguments)...);
  }
};

// `Recursion() + lambda` passes that lambda itself as its first argument.
struct Recursion {
  template <typename Lambda>
  Recursive<Lambda> operator+(Lambda lambda) const {
    return {lambda};
  }
};
#endif

class Call {
 public:
  Call() {
    char block[4096];
    for (size_t count; (count = std::fread(block, 1, sizeof block, stdin)) > 0;)
      input_.append(block, count);
    at_ = input_.c_str();
  }

  template <typename Written>
  typename std::decay<Written>::type Next() {
    typename std::decay<Written>::type value{};
    Read(value);
    return value;
  }

  void Start() { nanoseconds_ -= Now(); }
  void Stop() { nanoseconds_ += Now(); }

  // These four are for a class that is driven by a list of calls.
  void OpenCalls() {
    Read(methods_);
    Expect('[');
    Expect('[');
    output_ = "[null";
  }
  bool OpenNextCall() {
    Expect(']');
    const bool goes_on = ++method_ < methods_.size();
    Expect(goes_on ? '[' : ']');
    output_ += goes_on ? ',' : ']';
    return goes_on;
  }
  bool Names(const char* method) const { return methods_[method_] == method; }
  void RefuseMethod() const { Refuse("there is no method " + methods_[method_]); }

  void Finish() {
    if (Peek() != '\0') Refuse("the input has more values than the function has parameters");
    const std::string line =
        "\n@sharklab-returned " + std::to_string(nanoseconds_) + " " + output_ + "\n";
    std::fwrite(line.data(), 1, line.size(), stdout);
  }

  void Write(std::nullptr_t /*nothing*/) { output_ += "null"; }
  void Write(bool truth) { output_ += truth ? "true" : "false"; }
  void Write(char character) { Write(std::string(1, character)); }
  void Write(const std::string& text) {
    output_ += '"';
    for (const char c : text) {
      if (c == '"' || c == '\\') output_ += '\\';
      static_cast<unsigned char>(c) < ' ' ? Format("\\u%04x", c) : void(output_ += c);
    }
    output_ += '"';
  }
  template <typename Number>
  typename std::enable_if<std::is_arithmetic<Number>::value>::type Write(Number number) {
    std::is_integral<Number>::value ? void(output_ += std::to_string(number))
                                    : Format("%#.12g", static_cast<double>(number));
  }
  template <typename Item>
  void Write(const std::vector<Item>& items) {
    output_ += '[';
    for (size_t index = 0; index < items.size(); ++index) {
      if (index > 0) output_ += ',';
      Write(items[index]);
    }
    output_ += ']';
  }
  // Level by level for a tree, with null for a missing child.
  template <typename Node>
  void Write(Node* first) {
    constexpr size_t kMostNodes = 5000000;
    std::vector<Node*> nodes = {first};
    for (size_t index = 0; index < nodes.size(); ++index) {
      for (Node** link : nodes[index] ? LinksOf(nodes[index], 0) : std::vector<Node**>())
        nodes.push_back(*link);
      if (nodes.size() > kMostNodes) Refuse("the nodes that were returned have a cycle");
    }
    while (!nodes.empty() && !nodes.back()) nodes.pop_back();
    output_ += '[';
    for (size_t index = 0; index < nodes.size(); ++index) {
      if (index > 0) output_ += ',';
      nodes[index] ? Write(nodes[index]->val) : Write(nullptr);
    }
    output_ += ']';
  }

 private:
  static long Now() {
    constexpr int kMonotonicClock = 1;
    long now[2] = {};
    ReadClock(kMonotonicClock, now);
    return now[0] * 1000000000 + now[1];
  }

  static void Refuse(const std::string& why) {
    std::fprintf(stderr, "%s\n", why.c_str());
    std::exit(1);
  }

  template <typename Node>
  static auto LinksOf(Node* node, int /*is tried first*/)
      -> decltype(void(node->left), std::vector<Node**>()) {
    return {&node->left, &node->right};
  }
  template <typename Node>
  static std::vector<Node**> LinksOf(Node* node, long /*is tried second*/) {
    return {&node->next};
  }

  template <typename Value>
  void Format(const char* format, Value value) {
    char text[32];
    output_.append(text, std::snprintf(text, sizeof text, format, value));
    if (output_.back() == '.') output_ += '0';
  }

  // The next character that is no space or comma.
  char Peek() {
    while (*at_ == ',' || (*at_ > '\0' && *at_ <= ' ')) ++at_;
    return *at_;
  }
  bool Take(char sign) { return Peek() == sign && ++at_ != nullptr; }
  void Expect(char sign) {
    if (!Take(sign)) Refuse(std::string("the input does not fit the parameters: expected ") + sign);
  }
  void SkipWord() {
    while (*at_ >= 'a' && *at_ <= 'z') ++at_;
  }

  void Read(bool& truth) {
    truth = Peek() == 't';
    if (!truth) Expect('f');
    SkipWord();
  }
  void Read(char& character) { character = Next<std::string>()[0]; }
  void Read(std::string& text) {
    for (Expect('"'); *at_ != '"' && *at_ != '\0'; ++at_) {
      const bool is_escaped = *at_ == '\\' && at_[1] != '\0';
      const char c = is_escaped ? *++at_ : *at_;
      const size_t control = is_escaped ? std::string("bfnrt").find(c) : std::string::npos;
      text += control == std::string::npos ? c : "\b\f\n\r\t"[control];
    }
    Expect('"');
  }
  template <typename Number>
  typename std::enable_if<std::is_arithmetic<Number>::value>::type Read(Number& number) {
    Peek();
    char* end = nullptr;
    number = std::is_integral<Number>::value ? static_cast<Number>(std::strtoll(at_, &end, 10))
                                             : static_cast<Number>(std::strtod(at_, &end));
    if (end == at_) Refuse("the input does not fit the parameters: expected a number");
    at_ = end;
  }
  template <typename Item>
  void Read(std::vector<Item>& items) {
    for (Expect('['); !Take(']');) items.push_back(Next<Item>());
    // So that a sanitizer sees a step past the end.
    items.shrink_to_fit();
  }
  // Each value fills the earliest link that is still open.
  template <typename Node>
  void Read(Node*& first) {
    std::vector<Node**> links = {&first};
    Expect('[');
    for (size_t index = 0; !Take(']'); ++index) {
      if (index == links.size()) Refuse("the input has a node with no parent");
      if (Peek() == 'n') {
        SkipWord();
        continue;
      }
      *links[index] = new Node(Next<decltype(first->val)>());
      for (Node** link : LinksOf(*links[index], 0)) links.push_back(link);
    }
  }

  std::string input_;
  const char* at_ = nullptr;
  std::string output_;
  std::vector<std::string> methods_;
  size_t method_ = 0;
  long nanoseconds_ = 0;
};

}  // namespace sharklab
