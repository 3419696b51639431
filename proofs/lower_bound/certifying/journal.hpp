// Notes of the cases that are finished, kept beside a certificate as NAME.K-of-M.work.
//
// Each line stands alone, with its level's fingerprint and a checksum, so a line torn by a crash or a full disk is
// simply done again. The checker never sees these files: a wrong line cannot get a false certificate accepted.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <unordered_set>

#include "base/outputs.hpp"
#include "model/level.hpp"
#include "proofs/lower_bound/finished_cases.hpp"

namespace lightproof {

// Looks at the folder only once it is asked, as most levels are solved without it. Then it reads every shard's notes,
// and throws InputError if some are about another level, or if it cannot write.
class Journal : public FinishedCases {
 public:
  Journal(std::filesystem::path certificate, const Level& level, Shard shard, Outputs& outputs)
      : certificate_(std::move(certificate)), level_(level), shard_(shard), outputs_(outputs) {}

  bool holds(int size, const std::string& name) override;
  void record(int size, const std::string& name) override;

 private:
  void open();
  std::string entry(int size, const std::string& name) const;

  std::filesystem::path certificate_;
  const Level& level_;
  Shard shard_;
  Outputs& outputs_;
  std::string fingerprint_;
  std::optional<Output> own_;
  bool recorded_ = false;
  std::unordered_set<std::string> finished_;
};

// The files in a certificate's folder that are named like notes, by the stem of their certificate.
using NotesByName = std::map<std::string, Paths>;
NotesByName notes_beside(const std::filesystem::path& certificate);

// Removes those that hold notes about this level and nothing else.
void discard_notes(const Paths& files, const Level& level);

}  // namespace lightproof
