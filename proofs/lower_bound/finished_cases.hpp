// What lets a search resume, and be split among machines.
#pragma once
#include <string>

namespace lightproof {

// Shard `index` of `count`, from 1.
struct Shard {
  int index = 1;
  int count = 1;
};

// The cases, by name, that are known to hold no winner of a size. One thread calls it at a time.
class FinishedCases {
 public:
  virtual ~FinishedCases() = default;
  virtual bool holds(int size, const std::string& name) = 0;
  virtual void record(int size, const std::string& name) = 0;
};

}  // namespace lightproof
