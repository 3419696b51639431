// Which lights are on: what a press does, and when a run is won.
#pragma once

#include <algorithm>

#include "base/bits.hpp"
#include "model/rules.hpp"

namespace lightproof {

class LightPanel {
 public:
  LightPanel() = default;

  // All off. The caller numbers the lights, below `numbers`: by tile, say, or one after another.
  LightPanel(LightRule rule, int lights, size_t numbers)
      : on_(numbers), lights_(lights), dark_(lights), toggles_(rule == LightRule::toggle) {}

  void press(size_t light) {
    const bool was_on = on_[light];
    const bool changes = toggles_ || !was_on;
    on_.flip(light, changes);
    dark_ += was_on ? int{changes} : -1;
  }

  void switch_all_off() {
    std::ranges::fill(on_.words, 0);
    dark_ = lights_;
  }

  bool operator[](size_t light) const { return on_[light]; }
  const Bits& on() const { return on_; }
  int count() const { return lights_ - dark_; }  // of those that are on
  int dark() const { return dark_; }
  bool all_on() const { return dark_ == 0; }
  bool operator==(const LightPanel&) const = default;

 private:
  Bits on_;
  int lights_ = 0;
  int dark_ = 0;
  bool toggles_ = true;
};

}  // namespace lightproof
