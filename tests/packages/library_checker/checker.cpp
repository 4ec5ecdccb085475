#include <cstdio>

int NumberIn(const char* path) {
  int number = -1;
  std::FILE* file = std::fopen(path, "r");
  if (file == nullptr) return number;
  if (std::fscanf(file, "%d", &number) != 1) number = -1;
  std::fclose(file);
  return number;
}

int main(int, char** words) { return NumberIn(words[2]) == NumberIn(words[3]) ? 0 : 1; }
